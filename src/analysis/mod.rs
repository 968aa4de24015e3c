//! Findings about players and games. Nothing here draws or stores.

pub mod alkkagi;
pub mod check;
