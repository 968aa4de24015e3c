//! The files that users write and read.

pub mod archive;
pub mod artwork;
pub mod bot_guide;
pub mod bot_source;
pub mod csv;
pub mod diff;
pub mod docs;
pub mod game_files;
mod gomoku;
pub mod html;
pub mod json;
pub mod league_file;
pub mod openings;
pub mod pairings;

pub mod paths;
pub mod records;
pub mod text;
pub mod tuning;
mod xiangqi;

pub use crate::words::suggest;
