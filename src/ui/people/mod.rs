//! Pairings, and results entered by hand.

pub mod commands;
