//! What the moves of a tree are called, which takes playing them all.

use super::{NodeId, START, Tree};
use crate::games::{Game, Input, Position, PositionError, Side};
use crate::referee::Scoresheet;

/// Whether a move by each side makes one numbered move.
pub fn goes_in_pairs(game: &dyn Game) -> bool {
    game.abilities().input == Input::MovePiece
}

#[derive(Clone, Debug)]
pub struct Label<T> {
    pub text: T,
    pub side: Side,
    pub number: u64,
}

impl<T: Default> Label<T> {
    /// A FEN says which move comes next.
    pub fn of_start(game: &dyn Game, start: &dyn Position) -> Label<T> {
        let next = start.text().split(' ').nth(5).and_then(|number| number.parse().ok()).unwrap_or(1);
        Label { text: T::default(), side: Side::First, number: if goes_in_pairs(game) { next } else { 0 } }
    }

    /// Of the move by `side` that follows this one, and leads to `after`.
    pub fn next(&self, game: &dyn Game, side: Side, after: &dyn Position, text: T) -> Label<T> {
        let number = match after.as_board() {
            _ if goes_in_pairs(game) => self.number.saturating_add(u64::from(self.side == Side::Second)),
            // A placed stone's is the one that it shows on the board, which counts the opening too.
            Some(board) => board.move_numbers().len() as u64,
            None => self.number + 1,
        };
        Label { text, side, number }
    }
}

impl<T> Label<T> {
    /// What follows its number.
    pub fn dots(&self, game: &dyn Game) -> &'static str {
        if goes_in_pairs(game) && self.side == Side::Second { "..." } else { "." }
    }
}

impl Tree {
    /// By id. `write` is given each move and the position before it.
    pub fn labels<T: Clone + Default>(
        &self,
        sheet: &Scoresheet,
        write: impl Fn(NodeId, &dyn Position) -> T,
    ) -> Result<Vec<Label<T>>, PositionError> {
        let start = sheet.start()?;
        let mut labels = vec![Label::of_start(sheet.game, &*start); self.id_limit()];
        let mut waiting = vec![(START, start)];
        while let Some((parent, before)) = waiting.pop() {
            for &id in &self[parent].children {
                let played = &self[id].played;
                let mut after = before.duplicate();
                let replayed = after.replay(&played.action, played.effect.as_deref());
                replayed.map_err(|error| PositionError(say!("variation-fault-unplayable", error)))?;
                labels[id] = labels[parent].next(sheet.game, before.side_to_move(), &*after, write(id, &*before));
                waiting.push((id, after));
            }
        }
        Ok(labels)
    }
}
