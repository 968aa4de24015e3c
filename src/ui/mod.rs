//! The window. Tabs draw from state and queue [`command::Command`]s; `actions` alone carries them out.

mod actions;
mod app;
mod arena;
mod backend;
mod background;
mod bench;
mod bots;
mod casual;
mod code_editor;
mod collections;
mod command;
mod competitions;
mod files;
mod following;
mod fonts;
mod header;
mod help;
mod home;
mod job;
mod language_menu;
mod launch;
mod manual;
mod night;
mod notices;
mod people;
mod picture;
mod projector;
mod rankings;
mod run_news;
mod shell;
mod test_positions;
mod theme;
mod trouble;
mod tuning;
mod typing;
mod versions;
mod views;
mod widgets;
mod wording;
mod workbench;

#[cfg(test)]
mod tests;
mod wall;

use backend::Backend;
pub use bench::{time_frames, time_pages};
use command::Command;
pub use launch::open;
pub use picture::save_picture;
use shell::Shell;
