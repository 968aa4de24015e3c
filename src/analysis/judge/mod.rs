//! Whoever says how a position stands: the built-in search, or a player that gives scores.
