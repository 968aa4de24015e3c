//! The position between two shots.

use std::any::Any;

use crate::games::Position;
use crate::games::alkkagi::physics::{Field, StoneSet};
use crate::games::alkkagi::{Board, Shot};
use crate::ui::views::{Intent, Moment};

/// A position that lies still, with a shot to be made in it.
#[derive(Clone, Copy)]
pub struct Rest<'a> {
    pub board: &'a Board,
    /// The shot that the record has next.
    pub played: Option<Shot>,
}

impl<'a> Rest<'a> {
    pub fn at(moment: Moment<'a>) -> Option<Rest<'a>> {
        let board = board_of(moment.position());
        let played = moment.replay.sheet.turns.get(moment.reached()).and_then(|turn| board.shot(&turn.action).ok());
        (is_still(moment) && board.ending().is_none()).then_some(Rest { board, played })
    }

    pub fn movers(self) -> StoneSet {
        self.board.stones.live(self.board.side_to_move())
    }

    pub fn action(self, shot: Shot) -> String {
        shot.to_json(&self.board.stones).to_string()
    }
}

/// All that an analysis depends on: where the stones lie, and which of them may be shot.
pub type Layout = (Field, StoneSet);

pub fn layout_of(board: &Board) -> Layout {
    (board.stones.field.clone(), board.stones.live(board.side_to_move()))
}

pub fn board_of(position: &dyn Position) -> &Board {
    (position as &dyn Any).downcast_ref().expect("this view is given only its own game")
}

/// Whether the stones lie still and will stay so.
pub fn is_still(moment: Moment<'_>) -> bool {
    (moment.is_resting || moment.person_to_move) && moment.reached() == moment.turns_shown()
}

pub fn stop_before_shot(moment: Moment<'_>) -> Intent {
    Intent::Seek(moment.reached() as f64)
}
