//! The game, and what a league may choose in it.

pub const STANDARD: &str = "standard";
pub const CHESS960: &str = "chess960";

pub struct Chess;
