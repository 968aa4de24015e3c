//! An entrant's own games, with what only it may read.

use serde_json::{Value, json};

use super::games::{GameQuery, Part, line_of, with_replay};
use super::{Audience, Refusal, Result};
use crate::competition::Seat;
use crate::desk::{ladder, uploads};
use crate::formats::json::{self, GameLine};
use crate::games::Side;
use crate::referee::Record;
use crate::store::nights::EntrantId;
use crate::store::{GameId, GameRow, LeagueId};

const MOST_CHALLENGES: usize = 50;
/// A line of a log may itself hold line breaks.
const BETWEEN_LINES: &str = "\n\0";

impl Audience<'_> {
    pub fn own_games(&self, me: EntrantId, query: &GameQuery) -> Result<Value> {
        self.page(query, |league| self.seats_of(me, league).map(Some), |game, part| self.own_line(me, game, part))
    }

    pub fn own_game(&self, me: EntrantId, id: GameId) -> Result<Value> {
        let (record, side) = self.own_record(me, id)?;
        let (game, part) = self.visible_game(id)?;
        let mut document = with_replay(self.own_line(me, &game, part)?, &record)?;
        document["logs"] = self.logs(&game.line, record, side);
        Ok(document)
    }

    pub fn challenges(&self, me: EntrantId) -> Result<Value> {
        let mut all = ladder::challenges(self.store, self.night.id)?;
        all.retain(|challenge| challenge.by == me || challenge.against == Some(me));
        all.sort_by_key(|challenge| std::cmp::Reverse(challenge.league));
        let entrants = self.store.night_entrants(self.night.id)?;
        let describe = |challenge: &ladder::Challenge| -> Result<Value> {
            let is_mine = challenge.by == me;
            let challenger = || entrants.iter().find(|entrant| entrant.id == challenge.by).map(|found| &found.name);
            let opponent = if is_mine { Some(&challenge.opponent) } else { challenger() };
            let game = self.store.games_numbered(challenge.league, 1..2)?.pop();
            let game = game.map(|game| self.own_line(me, &game, Part::Challenge)).transpose()?;
            Ok(json!({ "id": challenge.league.game(1).0, "isMine": is_mine, "opponent": opponent, "game": game }))
        };
        Ok(json!({ "challenges": all.iter().take(MOST_CHALLENGES).map(describe).collect::<Result<Value>>()? }))
    }

    /// A mended player may have had several.
    fn seats_of(&self, me: EntrantId, league: LeagueId) -> Result<Vec<Seat>> {
        let mut seats = Vec::new();
        for seat in 0..self.store.league_row(league)?.players as Seat {
            if ladder::entrant_at(self.store, league, seat)?.is_some_and(|(entrant, _)| entrant == me) {
                seats.push(seat);
            }
        }
        Ok(seats)
    }

    /// With the version that played.
    fn own_side(&self, me: EntrantId, id: GameId) -> Result<Option<(Side, u32)>> {
        let players = ladder::entrants_in(self.store, id)?;
        let if_own =
            |side: Side| players[side].filter(|(entrant, _)| *entrant == me).map(|(_, version)| (side, version));
        Ok(Side::BOTH.into_iter().find_map(if_own))
    }

    pub(super) fn own_record(&self, me: EntrantId, id: GameId) -> Result<(Record, Side)> {
        self.visible_game(id)?;
        let (side, _) = self.own_side(me, id)?.ok_or(Refusal::NotFound)?;
        Ok((self.store.game(id)?.1, side))
    }

    fn own_line(&self, me: EntrantId, game: &GameRow, part: Part) -> Result<Value> {
        let own = self.own_side(me, game.id())?;
        let mut line = line_of(game, part);
        line["side"] = json!(own.map(|(side, _)| side));
        line["version"] = json!(own.map(|(_, version)| version));
        if own.is_some_and(|(side, _)| game.line.result.winner() == Some(!side)) {
            line["detail"] = self.without_paths(&game.line.detail.to_string()).into();
        }
        Ok(line)
    }

    pub(super) fn without_paths(&self, text: &str) -> String {
        uploads::without_private_paths(self.hosting.home(), text)
    }

    /// Those of `side` alone.
    pub(super) fn logs(&self, line: &GameLine, mut record: Record, side: Side) -> Value {
        let turns = record.sheet.turns.iter_mut().map(|turn| (turn.side, &mut turn.log));
        let failed = record.verdict.forfeit.iter_mut().map(|forfeit| (forfeit.side, &mut forfeit.log));
        for (writer, log) in turns.chain(failed) {
            log.retain(|_| writer == side);
            if log.iter().any(|text| text.contains(['/', '\\'])) {
                // In one piece, since each call looks the folders up.
                *log = self.without_paths(&log.join(BETWEEN_LINES)).split(BETWEEN_LINES).map(Into::into).collect();
            }
        }
        let game = json::full_game(line, &record);
        let turns = game["turns"].as_array().into_iter().flatten().chain(game.get("forfeit"));
        let written = (1..).zip(turns).filter(|(_, turn)| turn["log"].as_array().is_some_and(|log| !log.is_empty()));
        let describe = |(number, turn): (u32, &Value)| json!({ "turn": number, "ms": turn["ms"], "log": turn["log"], "marks": turn["marks"] });
        written.map(describe).collect()
    }
}
