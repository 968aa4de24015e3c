//! How some games ended.

use serde::{Deserialize, Serialize};

use crate::games::{GameResult, Side};

/// The index stores these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub first: u32,
    pub draws: u32,
    pub second: u32,
    pub unknown: u32,
}

impl Results {
    pub fn games(self) -> u32 {
        self.first + self.draws + self.second + self.unknown
    }

    pub fn wins(self, side: Side) -> u32 {
        if side == Side::First { self.first } else { self.second }
    }

    /// From 0 to 1, over the games that have a result.
    pub fn score(self, side: Side) -> Option<f64> {
        let finished = self.games() - self.unknown;
        (finished > 0).then(|| (f64::from(self.wins(side)) + f64::from(self.draws) / 2.0) / f64::from(finished))
    }

    pub(super) fn count(&mut self, result: GameResult) {
        match result {
            GameResult::First => self.first += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Second => self.second += 1,
            GameResult::Unknown => self.unknown += 1,
        }
    }
}

impl std::ops::AddAssign for Results {
    fn add_assign(&mut self, other: Results) {
        self.first += other.first;
        self.draws += other.draws;
        self.second += other.second;
        self.unknown += other.unknown;
    }
}
