//! Why a game of gomoku ends or a move is refused, and what made a foul. These types are a stored format.

use serde::{Deserialize, Serialize};

use super::grid::{Colour, Point};
use super::renju::FoulKind;
use crate::games::GameCause;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Row {
        colour: Colour,
        from: Point,
        to: Point,
    },
    Forbidden {
        point: Point,
        kind: FoulKind,
    },
    BoardFull {
        stones: usize,
    },
    /// How a move is written.
    Notation,
    OffTheBoard {
        size: u8,
    },
    ChoiceNotOpen,
    PointTaken,
    /// With the ends of each row that counts.
    Foul {
        kind: FoulKind,
        rows: Vec<[Point; 2]>,
    },
}

impl From<Cause> for GameCause {
    fn from(cause: Cause) -> GameCause {
        GameCause::Gomoku(cause)
    }
}
