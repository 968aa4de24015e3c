//! The games of a club night before its final, and how it ends: the ladder, challenges, the final, prizes, the report.

mod challenges;
mod drawing;
mod final_league;
mod prizes;
mod report;
mod rungs;
mod seats;
#[cfg(test)]
mod tests;

pub use challenges::{challenge, challenges};
pub use drawing::advance;
pub use final_league::begin_final;
pub use prizes::{Prize, prize_list};
pub(super) use report::add_to_report;
pub use report::write_report;
pub use rungs::{Rung, rungs};
pub use seats::{entrant_at, entrants_in};

use super::night::NightError;
pub use crate::competition::ladder::{CHALLENGES_AN_HOUR, LadderRefusal};
use crate::league::LeagueError;
use crate::store::StoreError;
pub use crate::store::ladders::Challenge;

pub type Result<T> = std::result::Result<T, LadderError>;

#[derive(Debug, thiserror::Error)]
pub enum LadderError {
    #[error(transparent)]
    Refused(#[from] LadderRefusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    /// It would not be a valid league.
    #[error(transparent)]
    League(#[from] LeagueError),
    #[error(transparent)]
    Night(#[from] NightError),
}
