//! Why a game of checkers ends, or a move is refused. These types are a stored format.

use serde::{Deserialize, Serialize};

use crate::games::{GameCause, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    NoPieceLeft(Side),
    NoLegalMove(Side),
    /// How a move is written.
    Notation,
    EmptySquare(u8),
    OpponentsPiece {
        role: Role,
        square: u8,
        owner: Side,
    },
    OutOfReach {
        role: Role,
        square: u8,
    },
    Ambiguous(Choices),
    CaptureUnfinished(Choices),
    CaptureCompulsory(Choices),
    /// What `check` asks of a one-shot program.
    Task(Task),
}

impl From<Cause> for GameCause {
    fn from(cause: Cause) -> GameCause {
        GameCause::Checkers(cause)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Man,
    King,
}

/// Legal moves to choose from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub listed: Vec<String>,
    /// How many others there are.
    pub more: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    FirstMove(Side),
    CompulsoryCapture,
    DoubleJump,
    KingBackwards,
    CrowningCapture,
}
