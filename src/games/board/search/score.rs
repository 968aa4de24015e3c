//! Scores inside the search, where a win is worth less the further it is from the root.

use super::Outcome;

pub const MOST_PLIES: usize = 120;
pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimate {
    Hundredths(i32),
    /// In whole moves.
    WinsIn(u32),
    LosesIn(u32),
}

impl Estimate {
    pub(super) fn of(score: i32) -> Estimate {
        match plies_to_end(score) {
            Some(plies) if score > 0 => Estimate::WinsIn(plies.div_ceil(2)),
            Some(plies) => Estimate::LosesIn(plies.div_ceil(2)),
            None => Estimate::Hundredths(score),
        }
    }
}

pub fn is_decided(score: i32) -> bool {
    score.abs() >= WIN - 2 * MOST_PLIES as i32
}

pub fn plies_to_end(score: i32) -> Option<u32> {
    is_decided(score).then(|| WIN.abs_diff(score.abs()))
}

pub fn of_outcome(outcome: Outcome, ply: usize) -> i32 {
    match outcome {
        Outcome::Lost => ply as i32 - WIN,
        Outcome::Drawn => 0,
    }
}

/// With any win or loss this many plies nearer.
pub fn nearer(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
