use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// `First` is the side that opens from the game's usual start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The `playerId` of the bot contract.
    pub fn letter(self) -> &'static str {
        match self {
            Side::First => "A",
            Side::Second => "B",
        }
    }

    pub fn from_letter(letter: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.letter().eq_ignore_ascii_case(letter))
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerSide<T>(pub [T; 2]);

impl<T> PerSide<T> {
    pub fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        PerSide(Side::BOTH.map(make))
    }

    /// The value of `side`, then its opponent's.
    pub fn split(&mut self, side: Side) -> (&mut T, &mut T) {
        let [first, second] = &mut self.0;
        match side {
            Side::First => (first, second),
            Side::Second => (second, first),
        }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
