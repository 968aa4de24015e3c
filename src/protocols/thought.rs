use std::fmt;

use serde::{Deserialize, Serialize};

/// From the point of view of the side that is thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// In hundredths of the engine's own unit, which in chess is a pawn.
    Centi(i32),
    /// In whole moves; negative if the thinker is mated.
    Mate(i32),
}

impl Score {
    /// XBoard writes a mate in n as this plus n.
    pub(super) const XBOARD_MATE: i32 = 100_000;

    /// UCCI has no word for a mate. Engines count its plies down from one of a few round numbers.
    pub(super) fn of_bare_number(value: i32) -> Score {
        let plies_below = |mate: u32| mate.checked_sub(value.unsigned_abs()).filter(|&plies| plies < 100);
        let plies = [10_000, 30_000, 32_000].into_iter().find_map(plies_below);
        plies.map_or(Score::Centi(value), |plies| Score::Mate(value.signum() * plies.div_ceil(2).max(1) as i32))
    }

    /// Format 1 stored such a mate as its number.
    pub fn with_mate_read(self) -> Score {
        if let Score::Centi(value) = self { Score::of_bare_number(value) } else { self }
    }
}

/// As the opponent sees it.
impl std::ops::Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self {
            Score::Centi(value) => Score::Centi(value.saturating_neg()),
            Score::Mate(moves) => Score::Mate(moves.saturating_neg()),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Score::Centi(value) => write!(formatter, "{:+.2}", f64::from(value) / 100.0),
            Score::Mate(moves) => write!(formatter, "{}M{}", if moves > 0 { '+' } else { '-' }, moves.unsigned_abs()),
        }
    }
}

/// What a score is when the search has not yet found the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bound {
    /// The true score is at least this high.
    Lower,
    Upper,
}

/// What an engine has said of its search so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thought {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<Bound>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u64>,
    /// The expected moves, parted by spaces, in a notation that `read_move` knows. Nobody has checked them.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub line: String,
    /// What UCI calls `seldepth`, `hashfull` and `tbhits`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures: Option<[u64; 3]>,
}

impl Thought {
    pub fn exact_score(&self) -> Option<Score> {
        self.score.filter(|_| self.bound.is_none())
    }

    pub fn for_the_opponent(self) -> Thought {
        let bound = self.bound.map(|bound| if bound == Bound::Lower { Bound::Upper } else { Bound::Lower });
        Thought { score: self.score.map(|score| -score), bound, ..self }
    }
}
