//! A ladder: a competition without an end, whose players change their versions while it runs.

mod pairing;
mod refusal;
#[cfg(test)]
mod tests;
mod versions;

pub use pairing::next_batch;
pub use refusal::LadderRefusal;
pub use versions::{LadderGame, Versions};

/// With fewer games than this, a version's rating says little.
pub const PROVISIONAL_GAMES: u32 = 20;
/// With this many, a version plays only when another needs an opponent.
pub const ENOUGH_GAMES: u32 = 60;
/// For each entrant.
pub const CHALLENGES_AN_HOUR: usize = 10;
