//! A shot that misses its aim.

use std::any::Any;

use crate::games::Position;
use crate::games::alkkagi::Board;

/// `None` if `action` is no legal shot, which the referee should see as it is.
pub fn turn_shot(position: &dyn Position, action: &str, degrees: f64) -> Option<String> {
    let board: &Board = (position as &dyn Any).downcast_ref()?;
    Some(board.shot(action).ok()?.adjusted(degrees, 0.0).to_text(&board.stones))
}
