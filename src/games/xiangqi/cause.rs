//! Why a game of xiangqi ends or a move is refused, and what a move of a cycle did. These types are a stored format.

use serde::{Deserialize, Serialize};

use super::attack::Attack;
use super::board::{Point, Role};
use crate::games::{GameCause, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Checkmated(Side),
    NoLegalMove(Side),
    NothingCrossesRiver,
    PerpetualCheck(Side),
    BothChecked,
    PerpetualChase {
        chaser: Side,
        victim: Role,
        outranks: Option<LesserChase>,
    },
    BothChased,
    /// How a move is written.
    Notation,
    EmptySquare(Point),
    OpponentsPiece {
        role: Role,
        square: Point,
        owner: Side,
    },
    OutOfReach {
        role: Role,
        square: Point,
    },
    GeneralsFace,
    LeavesCheck,
    SeveralFit(Role),
    NoneFits(Role),
    GivesCheck {
        role: Option<Role>,
        square: Point,
    },
    Attacks {
        attacks: Vec<RemarkedAttack>,
        excuse: Option<Excuse>,
    },
    AttacksNothing,
}

impl From<Cause> for GameCause {
    fn from(cause: Cause) -> GameCause {
        GameCause::Xiangqi(cause)
    }
}

/// The other side's chase, which counts for less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LesserChase {
    ByPinnedChariot,
    OnlyUndermining,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RemarkedAttack {
    pub attack: Attack,
    /// Whether it stood already, and the move only robbed its target of protection.
    pub is_undermined: bool,
}

/// Why a threat is no chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Excuse {
    TargetStays,
    StoodBefore,
}
