//! Schedules, standings, ratings and seasons, as functions of results. Nothing here knows any game's rules.

mod crosstable;
pub mod curve;
mod cycles;
mod duel;
mod fixture;
pub mod knockout;
pub mod ladder;
mod plan;
pub mod prizes;
mod ratings;
pub mod season;
mod sprt;
pub mod spsa;
mod standings;
pub mod swiss;

pub use crosstable::{Crosstable, Meeting, Points, Tally, Twins};
pub use cycles::{Cycles, Format, OpeningPolicy, Rotation};
pub use duel::{Duel, Estimate};
pub use fixture::Fixture;
pub use plan::{Block, Plan, Round};
pub use ratings::{Rating, ratings};
pub use sprt::{Hypothesis, Model, Sample, Sprt};
pub use standings::{Standing, TieBreak, rank};

/// A player's place in its league's list, from 0.
pub type Seat = usize;
