//! Shots are compared by what comes of them, and never by their decimals.

use std::any::Any;

use crate::games::Position;
use crate::games::alkkagi::Board;

/// How near a quiet shot must leave its stone: about the width of one.
const SAME_PLACE: f64 = 5.0;

pub fn board_of(position: &dyn Position) -> Option<&Board> {
    (position as &dyn Any).downcast_ref()
}

/// Whether `action` removes the stones that `expected` does, and loses no more. If that removes none, the same stone
/// must end in the same place, or else every harmless shot would do.
pub fn does_the_same(board: &Board, expected: &str, action: &str) -> bool {
    let Ok(expected) = board.shot(expected) else { return false };
    let Ok(shot) = board.shot(action) else { return false };
    let side = board.side_to_move();
    let wanted = board.after(expected).stones;
    let reached = board.after(shot).stones;
    if reached.count(side) < wanted.count(side) {
        return false;
    }
    if wanted.live(!side) != board.stones.live(!side) {
        return reached.live(!side) & !wanted.live(!side) == 0;
    }
    let [one, other] = [&wanted, &reached].map(|stones| stones.field.centre(expected.slot()));
    shot.slot() == expected.slot() && libm::hypot(one.x - other.x, one.y - other.y) <= SAME_PLACE
}
