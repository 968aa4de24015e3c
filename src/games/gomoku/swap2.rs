//! Swap2: one player places three stones, and the other chooses a colour or places two more and passes the choice back.
//!
//! Each stone is a turn of its own, so a player can have several turns in a row.

use super::grid::{BLACK, Colour, Point};
use crate::games::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Stone(Point),
    /// The player takes Black.
    Swap,
    /// The second player will place two more stones.
    AddTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    FirstThree,
    SecondChooses,
    TwoMore,
    FirstChooses,
    /// As in any game without Swap2.
    Settled {
        black: Side,
    },
}

impl Stage {
    pub const PLAIN: Stage = Stage::Settled { black: Side::First };

    pub fn player_of(self, colour: Colour) -> Side {
        match self {
            Stage::FirstThree | Stage::FirstChooses => Side::First,
            Stage::SecondChooses | Stage::TwoMore => Side::Second,
            Stage::Settled { black } if colour == BLACK => black,
            Stage::Settled { black } => !black,
        }
    }

    /// What may be done in place of a stone.
    pub fn choices(self) -> &'static [Step] {
        match self {
            Stage::SecondChooses => &[Step::Swap, Step::AddTwo],
            Stage::FirstChooses => &[Step::Swap],
            _ => &[],
        }
    }

    /// `stones` counts those on the board after the step. A stone in answer to a choice takes White.
    pub fn after(self, step: Step, stones: usize) -> Stage {
        match (self, step) {
            (Stage::FirstThree, _) if stones == 3 => Stage::SecondChooses,
            (Stage::SecondChooses, Step::AddTwo) => Stage::TwoMore,
            (Stage::TwoMore, _) if stones == 5 => Stage::FirstChooses,
            (Stage::SecondChooses, Step::Swap) | (Stage::FirstChooses, Step::Stone(_)) => {
                Stage::Settled { black: Side::Second }
            }
            (Stage::SecondChooses | Stage::FirstChooses, _) => Stage::PLAIN,
            _ => self,
        }
    }
}
