//! Keeps test positions, and scores versions on them.

mod keeping;
mod scorecard;
mod scoring;

pub use keeping::{Wishes, change, find, keep};
pub use scorecard::{Row, Scorecard};
pub use scoring::{USUAL_VERSIONS, forget, score};
