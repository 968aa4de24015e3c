//! The draws that several board games have. These types are a stored format.

use serde::{Deserialize, Serialize};

use crate::games::GameCause;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardCause {
    Repetition {
        times: u32,
    },
    /// Each side has made so many moves without `lacking`.
    NoProgress {
        moves: u32,
        lacking: Progress,
    },
}

/// What a game counts as progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    Capture,
    CaptureOrPawnMove,
    CaptureOrMansMove,
}

impl From<BoardCause> for GameCause {
    fn from(cause: BoardCause) -> GameCause {
        GameCause::Board(cause)
    }
}
