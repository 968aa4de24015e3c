//! What could have been played in Alkkagi, and what was.

mod danger;
mod ranking;
pub mod shot_map;

pub use shot_map::ShotMap;
