//! What only fastchess has: its file of settings, its order of openings, and its lines of output.

pub mod checksum;
pub mod config;
pub mod ratings;
pub mod saving;
pub mod shuffle;
pub mod warnings;
