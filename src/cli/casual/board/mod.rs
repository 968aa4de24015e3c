//! A position as text, and a move as a person types it.

mod alkkagi;
mod squares;

use crate::games::{Game, Position, Side};

/// `near` is the side at the bottom, where that matters.
pub fn draw(game: &dyn Game, position: &dyn Position, near: Side, notation: Option<&str>) -> String {
    match position.as_board() {
        Some(board) => squares::draw(game, board, near, notation),
        None => alkkagi::draw(position).unwrap_or_else(|| position.text()),
    }
}

/// The canonical action, or why it is refused.
pub fn read_move(position: &dyn Position, typed: &str) -> Result<String, String> {
    let action = if position.as_board().is_some() { typed.into() } else { alkkagi::read_shot(typed)? };
    let action = position.duplicate().play(&action).map_err(|error| error.to_string())?.action;
    Ok(action)
}

/// What can be played, or else how a move is written.
pub fn choices(position: &dyn Position, notation: Option<&str>) -> String {
    match position.legal_actions() {
        Some(actions) => Vec::from_iter(actions.iter().map(|action| position.label(action, notation))).join(" "),
        None => alkkagi::HOW_TO_SHOOT.into(),
    }
}
