use std::fmt::{Display, Formatter, Result};

use crate::games::checkers::{Cause, Checkers, Choices, Role, Task};
use crate::games::{Game, Side};

fn name(side: Side) -> &'static str {
    Checkers.side_name(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoPieceLeft(side) => write!(out, "{} has no piece left", name(*side)),
            Self::NoLegalMove(side) => write!(out, "{} has no legal move", name(*side)),
            Self::Notation => write!(out, "a move is written like 11-15 or 24x15x6, with squares from 1 to 32"),
            Self::EmptySquare(square) => write!(out, "there is no piece on {square}"),
            Self::OpponentsPiece { role, square, owner } => write!(out, "the {role} on {square} is {}'s", name(*owner)),
            Self::OutOfReach { role, square } => write!(out, "the {role} on {square} cannot move there"),
            Self::Ambiguous(choices) => write!(out, "it is ambiguous, and could be {choices}"),
            Self::CaptureUnfinished(choices) => write!(out, "a capture must be carried to its end, as in {choices}"),
            Self::CaptureCompulsory(choices) => write!(out, "capturing is compulsory, here by {choices}"),
            Self::Task(task) => task.fmt(out),
        }
    }
}

impl Display for Role {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Man => write!(out, "man"),
            Self::King => write!(out, "king"),
        }
    }
}

impl Display for Choices {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Choices { listed, more: 0 } => write!(out, "{}", listed.join(" or ")),
            Choices { listed, more } => write!(out, "{}, or {more} more", listed.join(" or ")),
        }
    }
}

impl Display for Task {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::FirstMove(side) => write!(out, "a first move as {}", name(*side)),
            Self::CompulsoryCapture => write!(out, "a compulsory capture"),
            Self::DoubleJump => write!(out, "a double jump"),
            Self::KingBackwards => write!(out, "a king's move backwards"),
            Self::CrowningCapture => write!(out, "a capture that ends by crowning"),
        }
    }
}
