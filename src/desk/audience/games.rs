//! Finished games, as anyone may see them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Audience, Refusal, Result};
use crate::competition::Seat;
use crate::desk::ladder;
use crate::formats::html;
use crate::formats::json::GameLine;
use crate::league::{MAX_GAMES, same_name};
use crate::referee::{Explanation, Record};
use crate::store::{GameFilter, GameId, GameRow, LeagueId, Search};
use crate::words::web as words;

const PAGE: u32 = 50;

/// Which part of a night a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Part {
    League,
    Ladder,
    #[serde(skip_deserializing)]
    Challenge,
}

#[derive(Debug, Deserialize)]
pub struct GameQuery {
    of: Option<Part>,
    player: Option<String>,
    before: Option<i64>,
}

/// Without what a forfeit quotes of a bot.
pub(super) fn for_anyone(line: GameLine) -> GameLine {
    let detail = Explanation::Sentence(words::public_detail(&line.detail.unpack(), line.reason));
    GameLine { detail: detail.pack(), ..line }
}

pub(super) fn line_of(game: &GameRow, part: Part) -> Value {
    let mut line = json!(for_anyone(game.line.clone()));
    line["number"] = game.id().number().into();
    line["of"] = json!(part);
    line["ended"] = game.ended.into();
    line
}

/// The replay gets the sentence of the line, which is the one that this visitor may read.
pub(super) fn with_replay(mut line: Value, record: &Record) -> Result<Value> {
    let mut replay = html::replay(&record.sheet, Some(&record.verdict))?;
    replay["detail"] = line["detail"].clone();
    line["replay"] = replay;
    Ok(line)
}

impl Audience<'_> {
    pub fn games(&self, query: &GameQuery) -> Result<Value> {
        let seats = |league| {
            let Some(wanted) = &query.player else { return Ok(None) };
            let names = self.store.table(league)?.names;
            Ok(Some((0..names.len()).filter(|&seat| same_name(&names[seat], wanted)).collect()))
        };
        self.page(query, seats, |game, part| Ok(line_of(game, part)))
    }

    /// `seats` says whose games to list in a league, or `None` for everyone's.
    pub(super) fn page(
        &self,
        query: &GameQuery,
        seats: impl FnOnce(LeagueId) -> Result<Option<Vec<Seat>>>,
        describe: impl Fn(&GameRow, Part) -> Result<Value>,
    ) -> Result<Value> {
        let part = query.of.unwrap_or(if self.night.league.is_some() { Part::League } else { Part::Ladder });
        let league = if part == Part::League { self.night.league } else { self.night.ladder };
        let Some(league) = league else { return Ok(json!({ "games": [], "next": null })) };
        let end = league.game(self.first_hidden(league)?.unwrap_or(MAX_GAMES + 1));
        let before = GameId(query.before.unwrap_or(end.0).clamp(league.game(1).0, end.0));
        let mut games = match seats(league)? {
            Some(seats) => self.newest_of(league, &seats, before)?,
            None => {
                let search = Search { league: Some(league), before: Some(before), ..Search::default() };
                self.store.browse(&search, PAGE + 1)?.into_iter().map(|(game, _)| game).collect()
            }
        };
        let has_more = games.len() > PAGE as usize;
        games.truncate(PAGE as usize);
        let next = games.last().filter(|_| has_more).map(|game| game.line.id);
        let lines = games.iter().map(|game| describe(game, part)).collect::<Result<Value>>()?;
        Ok(json!({ "games": lines, "next": next }))
    }

    /// More than a page, if there are so many.
    fn newest_of(&self, league: LeagueId, seats: &[Seat], before: GameId) -> Result<Vec<GameRow>> {
        let mut games = Vec::new();
        for &seat in seats {
            let filter = GameFilter { player: Some(seat), ..GameFilter::default() };
            let Some(newest) = self.store.place_in_league(league, filter, before)?.previous else { continue };
            let count = self.store.place_in_league(league, filter, newest)?.number.unwrap_or(0);
            games.extend(self.store.games_matching(league, filter, count.saturating_sub(PAGE + 1)..count)?);
        }
        games.sort_by_key(|game| Reverse(game.id()));
        games.dedup_by_key(|game| game.id());
        Ok(games)
    }

    /// A game of another league, one that is not played and one that is not shown yet are all refused alike.
    pub(super) fn visible_game(&self, id: GameId) -> Result<(GameRow, Part)> {
        let league = id.league();
        let part = if self.night.league == Some(league) {
            Part::League
        } else if self.night.ladder == Some(league) {
            Part::Ladder
        } else if ladder::challenges(self.store, self.night.id)?.iter().any(|challenge| challenge.league == league) {
            Part::Challenge
        } else {
            return Err(Refusal::NotFound);
        };
        if self.is_hidden(id)? {
            return Err(Refusal::NotFound);
        }
        let game = self.store.games_numbered(league, id.number()..id.number() + 1)?.pop();
        Ok((game.ok_or(Refusal::NotFound)?, part))
    }

    pub fn game_line(&self, id: GameId) -> Result<Value> {
        self.visible_game(id).map(|(game, part)| line_of(&game, part))
    }

    pub fn game(&self, id: GameId) -> Result<Value> {
        let line = self.game_line(id)?;
        with_replay(line, &self.store.game(id)?.1)
    }
}
