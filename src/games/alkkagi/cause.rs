//! Why a game of Alkkagi ends, or a shot is refused. These types are a stored format.

use serde::{Deserialize, Serialize};

use crate::games::{GameCause, IllegalAction, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    NoStonesLeft(Side),
    BothWipedOut,
    Level {
        stones: u32,
        turns: u32,
    },
    Leads {
        leader: Side,
        own: u32,
        other: u32,
        turns: u32,
    },
    Shot(ShotError),
    /// A stored effect that does not fit the board.
    DamagedEffect(String),
}

impl From<Cause> for GameCause {
    fn from(cause: Cause) -> GameCause {
        GameCause::Alkkagi(cause)
    }
}

/// What a player gave is quoted as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShotError {
    Shape,
    Missing {
        key: String,
    },
    NotNumber {
        key: String,
        given: String,
    },
    Angle(f64),
    Power(f64),
    /// Without a `shooter`, any live stone would have done.
    Stone {
        given: String,
        shooter: Option<Side>,
    },
    EmptySlot(usize),
}

impl std::error::Error for ShotError {}

impl From<ShotError> for IllegalAction {
    fn from(error: ShotError) -> Self {
        IllegalAction::Refused(Cause::Shot(error).into())
    }
}
