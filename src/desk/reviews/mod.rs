//! Reviewing a game, or all of a player's games.
