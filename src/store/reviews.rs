//! The reviews of games.
