//! The files that bots follow.
