//! A person plays at this machine.

pub mod commands;
mod my_games;
mod unfinished;

pub use my_games::{Exit, MyGamesPage};
pub use unfinished::Reminder;
