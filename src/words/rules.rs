//! What the rules of several games say alike.

use std::fmt::{Display, Formatter, Result};

use crate::games::{BoardCause, IllegalAction, Progress};

impl Display for BoardCause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Repetition { times } => write!(out, "the same position has stood {times} times"),
            Self::NoProgress { moves, lacking } => write!(out, "each side has made {moves} moves without {lacking}"),
        }
    }
}

impl Display for Progress {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Capture => write!(out, "a capture"),
            Self::CaptureOrPawnMove => write!(out, "a capture or a pawn move"),
            Self::CaptureOrMansMove => write!(out, "a capture or a man's move"),
        }
    }
}

impl Display for IllegalAction {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NotAMove { text, hint } => write!(out, "\"{text}\" is not a move: {hint}"),
            Self::IllegalMove { text, why } => write!(out, "{text} is illegal: {why}"),
            Self::Refused(why) => why.fmt(out),
            Self::MoveMissing => write!(out, "the action needs a move that is a string, such as one of legalMoves"),
            Self::NoSearch(game) => write!(out, "{game} has no built-in search"),
            Self::UnreadableState(error) => write!(out, "the state cannot be read: {error}"),
            Self::ImpossibleState(error) => error.fmt(out),
        }
    }
}
