//! Schedules and standings as functions of results. Nothing here knows any game's rules.

mod crosstable;
mod schedule;
mod standings;

pub use crosstable::{Crosstable, Points, Tally};
pub use schedule::{Fixture, Format, Schedule};
pub use standings::{Standing, TieBreak, rank};

/// A player's place in its league's list, from 0.
pub type Seat = usize;
