//! The game. A league has nothing to choose in it.

pub struct Checkers;
