//! The variations and comments of games.
