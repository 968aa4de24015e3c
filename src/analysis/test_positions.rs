//! Positions with a known right answer, and how a player does in them.
