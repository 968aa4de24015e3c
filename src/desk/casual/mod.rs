//! A person plays at this machine, and the game is stored after each turn.

mod beginning;
mod error;
mod keeping;
mod lineup;
mod my_games;
#[cfg(test)]
mod tests;

pub use beginning::{Opponent, UNNAMED, Wish, begin, begin_league_game, discard, remembered_name, take_back, take_up};
pub use error::CasualError;
pub(super) use keeping::Keeper;
pub use lineup::{Lineup, Stakes};
pub use my_games::{Career, MyGames, my_games, unfinished};

use crate::analysis::judge::{Effort, Judge, Question};
use crate::players::Waiter;
use crate::referee::Scoresheet;

/// What the built-in search would play after the last turn.
pub fn hint(sheet: &Scoresheet, waiter: &Waiter) -> anyhow::Result<Option<String>> {
    let Some(position) = sheet.end() else { return Ok(None) };
    let question = Question { sheet, turns: sheet.turns.len(), position: &*position };
    Ok(Judge::built_in().opinion(question, Effort::Deep, waiter)?.best().map(String::from))
}
