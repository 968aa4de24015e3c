//! Reading and changing the variations of a game.
