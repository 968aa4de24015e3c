//! Plays the games of a tune.
