//! A person plays at this machine, and the game is stored.
