//! Why a game of chess ends, or a move is refused. These types are a stored format.

use serde::{Deserialize, Serialize};

use crate::games::{GameCause, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Checkmated(Side),
    Stalemated(Side),
    NoMatingMaterial,
    /// How a move is written.
    Notation,
    EmptySquare(String),
    OpponentsPiece {
        role: Role,
        square: String,
        owner: Side,
    },
    OutOfReach {
        role: Role,
        square: String,
    },
    LeavesCheck,
    CastlingBlocked,
    NoCastlingRight(Side),
    PromotionMissing,
    PromotionTooEarly,
    SeveralFit {
        role: Role,
        to: String,
    },
    NoneFits {
        role: Role,
        to: String,
    },
}

impl From<Cause> for GameCause {
    fn from(cause: Cause) -> GameCause {
        GameCause::Chess(cause)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl From<shakmaty::Role> for Role {
    fn from(role: shakmaty::Role) -> Role {
        match role {
            shakmaty::Role::Pawn => Role::Pawn,
            shakmaty::Role::Knight => Role::Knight,
            shakmaty::Role::Bishop => Role::Bishop,
            shakmaty::Role::Rook => Role::Rook,
            shakmaty::Role::Queen => Role::Queen,
            shakmaty::Role::King => Role::King,
        }
    }
}
