//! The boards that the room can follow: those being played or, with suspense, the one on the projector.

use serde_json::{Value, json};

use super::games::Part;
use super::{Audience, Result};
use crate::desk::night::Hosting;
use crate::formats::html;
use crate::games::Side;
use crate::players::{Clock, TimeControl};
use crate::referee::{Scoresheet, Verdict};
use crate::store::{GameId, LeagueId};
use crate::words::web as words;

const MOST_BOARDS: usize = 8;

/// All that can change a board with no write to the store. It is quick to take.
#[derive(PartialEq)]
pub struct Motion {
    /// Each with its number of turns, and whether it is over.
    running: Vec<(GameId, usize, bool)>,
    on_screen: Option<(GameId, usize)>,
    is_paused: bool,
}

impl Motion {
    pub fn of(hosting: &Hosting) -> Motion {
        let games = hosting.runs().iter().flat_map(|(_, control)| control.live_games());
        let running = games.map(|game| (game.id, game.turn_count(), game.verdict().is_some() || game.is_abandoned()));
        let is_paused = hosting.runs().iter().any(|(_, control)| control.is_paused());
        Motion { running: running.collect(), on_screen: hosting.on_screen(), is_paused }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }
}

impl Audience<'_> {
    pub fn boards(&self) -> Result<Value> {
        let mut boards = Vec::new();
        for (league, part) in [(self.night.league, Part::League), (self.night.ladder, Part::Ladder)] {
            match league {
                Some(league) if self.keeps_secret(league) => boards.extend(self.on_projector(league)?),
                Some(league) => boards.extend(self.being_played(league, part, MOST_BOARDS - boards.len())?),
                None => {}
            }
        }
        Ok(json!({ "boards": boards }))
    }

    fn being_played(&self, league: LeagueId, part: Part, most: usize) -> Result<Vec<Value>> {
        let Some(control) = self.hosting.runs().get(league) else { return Ok(Vec::new()) };
        let games = control.live_games().into_iter().filter(|game| !game.is_abandoned()).take(most);
        games
            .map(|game| {
                // Before the turns, so that a result never comes without the last of them.
                let verdict = game.verdict();
                let sheet = Scoresheet { turns: game.turns_after(0), ..game.opening.clone() };
                board(game.id, part, &sheet, verdict, !control.is_paused())
            })
            .collect()
    }

    fn on_projector(&self, league: LeagueId) -> Result<Option<Value>> {
        let Some((id, turns)) = self.hosting.on_screen().filter(|(id, _)| id.league() == league) else {
            return Ok(None);
        };
        if self.store.games_numbered(league, id.number()..id.number() + 1)?.is_empty() {
            return Ok(None);
        }
        let mut record = self.store.game(id)?.1;
        // While the starting position stands, the room does not know that a game has no turns.
        let is_at_end = turns > 0 && turns >= record.sheet.turns.len();
        record.sheet.turns.truncate(turns);
        board(id, Part::League, &record.sheet, Some(&record.verdict).filter(|_| is_at_end), false).map(Some)
    }
}

fn board(id: GameId, part: Part, sheet: &Scoresheet, verdict: Option<&Verdict>, is_running: bool) -> Result<Value> {
    let detail = verdict.map(|verdict| words::public_detail(&verdict.detail, verdict.reason));
    let mut replay = html::replay_from(sheet, verdict, sheet.turns.len().saturating_sub(1))?;
    replay["detail"] = json!(detail);
    let to_move = sheet.end().filter(|_| verdict.is_none()).map(|position| position.side_to_move());
    let clocks = Side::BOTH.map(|side| time_left(sheet, side));
    Ok(json!({
        "id": id.0,
        "of": part,
        "first": sheet.names[Side::First],
        "second": sheet.names[Side::Second],
        "plies": sheet.turns.len(),
        "toMove": to_move,
        "clocksMs": clocks.iter().any(Option::is_some).then_some(clocks),
        "isRunning": is_running && verdict.is_none(),
        "result": verdict.map(|verdict| verdict.result),
        "detail": detail,
        "replay": replay,
    }))
}

fn time_left(sheet: &Scoresheet, side: Side) -> Option<u64> {
    let control = sheet.time.map(|time| time[side]).filter(|time| matches!(time, TimeControl::Game { .. }))?;
    let after_last_move = sheet.turns.iter().rev().filter(|turn| turn.side == side).find_map(|turn| turn.ms_left);
    Some(after_last_move.unwrap_or(Clock::new(control).remaining.as_millis() as u64))
}
