//! An engine's line, as far as it is legal.

use crate::games::{Position, Square};

/// More than the board ever needs.
const LONGEST: usize = 16;

pub struct Step {
    pub label: String,
    pub path: Vec<Square>,
}

pub fn walk(from: &dyn Position, line: &str) -> Vec<Step> {
    let mut position = from.duplicate();
    let step = |text: &str| {
        let board = position.as_board()?;
        let action = board.read_move(text).ok()?;
        let step = Step { label: board.describe(&action), path: board.path_of(&action) };
        position.play(&action).ok().map(|_| step)
    };
    line.split_whitespace().take(LONGEST).map_while(step).collect()
}
