//! What the rules of several games say alike.

use std::fmt::{Display, Formatter, Result};

use crate::games::{BoardCause, IllegalAction, Progress, translated_title};

impl Display for BoardCause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Repetition { times } => out.write_str(&say!("rules-repetition", times)),
            Self::NoProgress { moves, lacking } => out.write_str(&match lacking {
                Progress::Capture => say!("rules-no-capture", moves),
                Progress::CaptureOrPawnMove => say!("rules-no-capture-or-pawn-move", moves),
                Progress::CaptureOrMansMove => say!("rules-no-capture-or-mans-move", moves),
            }),
        }
    }
}

impl Display for IllegalAction {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NotAMove { text, hint } => out.write_str(&say!("rules-not-a-move", text, hint)),
            Self::IllegalMove { text, why } => out.write_str(&say!("rules-illegal-move", text, why)),
            Self::Refused(why) => why.fmt(out),
            Self::MoveMissing => out.write_str(say!("rules-move-missing")),
            Self::NoSearch(game) => out.write_str(&say!("rules-no-search", game = translated_title(game))),
            Self::UnreadableState(error) => out.write_str(&say!("rules-unreadable-state", error)),
            Self::ImpossibleState(error) => error.fmt(out),
        }
    }
}
