//! Findings about players and games. Nothing here draws or stores.

pub mod advantage;
pub mod alkkagi;
pub mod ask;
pub mod check;
pub mod copies;
pub mod judge;
pub mod opening_names;
pub mod privacy;
pub mod review;
pub mod test_positions;
pub mod variations;
