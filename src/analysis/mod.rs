//! Findings about players and games. Nothing here draws or stores.

pub mod alkkagi;
pub mod ask;
pub mod check;
pub mod engine_review;
pub mod privacy;
pub mod test_positions;
