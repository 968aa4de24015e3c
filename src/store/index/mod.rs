//! What a league's games are searched by: a row of facts for each game, and sorted runs of their positions.
//!
//! A row for each position would cost more than the rest of an import. So positions are gathered outside the store,
//! sorted once, and written as a run of full pages. A new run takes in the older ones that are not much larger, which
//! keeps them few.

mod building;
mod criteria;
mod lookup;
mod postings;
mod results;
mod runs;
mod sorting;

pub use building::{Indexer, StoredGame};
pub use criteria::{Criteria, Facts, OpeningWords};
pub use results::Results;

use crate::games::GameResult;

/// Rises when keys, move codes or the names of openings change. Runs of another edition are made anew.
const EDITION: u32 = 1;

/// The move code of a game's last position.
pub const NO_MOVE: u16 = 0;

/// A position of a game.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub key: u64,
    pub next_move: u16,
}

/// All that the index holds of one game.
pub struct Entry {
    pub facts: Facts,
    /// No two have the same key.
    pub visits: Vec<Visit>,
    /// By the colour of the pieces, which the players may have swapped.
    pub result: GameResult,
}
