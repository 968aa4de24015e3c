use std::fmt::{Display, Formatter, Result};

use super::linked;
use crate::games::checkers::{Cause, Checkers, Choices, Task};
use crate::games::{Game, Side};

/// What chooses the variant of a message.
fn tag(side: Side) -> &'static str {
    Checkers.side_tag(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoPieceLeft(side) => out.write_str(&say!("checkers-no-piece-left", side = tag(*side))),
            Self::NoLegalMove(side) => out.write_str(&say!("checkers-no-legal-move", side = tag(*side))),
            Self::Notation => out.write_str(say!("checkers-notation")),
            Self::EmptySquare(square) => out.write_str(&say!("checkers-empty-square", square)),
            Self::OpponentsPiece { role, square, owner } => {
                out.write_str(&say!("checkers-opponents-piece", role, square, side = tag(*owner)))
            }
            Self::OutOfReach { role, square } => out.write_str(&say!("checkers-out-of-reach", role, square)),
            Self::Ambiguous(choices) => out.write_str(&say!("checkers-ambiguous", choices)),
            Self::CaptureUnfinished(choices) => out.write_str(&say!("checkers-capture-unfinished", choices)),
            Self::CaptureCompulsory(choices) => out.write_str(&say!("checkers-capture-compulsory", choices)),
            Self::Task(task) => task.fmt(out),
        }
    }
}

impl Display for Choices {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let moves = linked(&self.listed, |others, last| say!("checkers-moves-or", others, last));
        match self.more {
            0 => out.write_str(&moves),
            more => out.write_str(&say!("checkers-more-moves", moves, more)),
        }
    }
}

impl Display for Task {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::FirstMove(side) => out.write_str(&say!("checkers-task-first-move", side = tag(*side))),
            Self::CompulsoryCapture => out.write_str(say!("checkers-task-capture")),
            Self::DoubleJump => out.write_str(say!("checkers-task-double-jump")),
            Self::KingBackwards => out.write_str(say!("checkers-task-king-backwards")),
            Self::CrowningCapture => out.write_str(say!("checkers-task-crowning")),
        }
    }
}
