//! What could have been played in Alkkagi, and what was.

pub mod account;
mod danger;
pub mod profile;
mod ranking;
pub mod review;
pub mod shot_map;

#[cfg(test)]
mod tests;

use std::any::Any;

pub use shot_map::ShotMap;

use crate::games::Position;
use crate::games::alkkagi::Board;
use crate::referee::Scoresheet;

/// The board before each turn and after the last. `None` for another game, or a damaged record.
pub fn boards(sheet: &Scoresheet) -> Option<Vec<Board>> {
    let start: Box<dyn Any> = sheet.start().ok()?;
    let mut board = *start.downcast::<Board>().ok()?;
    let mut boards = vec![board.clone()];
    for turn in &sheet.turns {
        board.replay(&turn.action, turn.effect.as_deref()).ok()?;
        boards.push(board.clone());
    }
    Some(boards)
}
