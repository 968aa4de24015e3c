//! The stones that a shot sent out.

use std::any::Any;

use super::captures::Captures;
use crate::games::alkkagi::Board;
use crate::games::{Position, Side};

/// `None` in another game.
pub fn stones_lost(before: &dyn Position, after: &dyn Position) -> Option<Captures> {
    let old: &Board = (before as &dyn Any).downcast_ref()?;
    let new: &Board = (after as &dyn Any).downcast_ref()?;
    let gone = |side: Side| old.stones.count(side).saturating_sub(new.stones.count(side));
    Some(Captures::Stones { won: gone(!before.side_to_move()), lost: gone(before.side_to_move()) })
}
