//! The window. Tabs draw from state and queue [`command::Command`]s; `actions` alone carries them out.

mod actions;
mod app;
mod arena;
mod backend;
mod background;
mod bench;
mod bots;
mod command;
mod competitions;
mod files;
mod header;
mod help;
mod home;
mod job;
mod launch;
mod notices;
mod picture;
mod projector;
mod rankings;
mod run_news;
mod shell;
mod theme;
mod trouble;
mod typing;
mod views;
mod widgets;
mod wording;

#[cfg(test)]
mod tests;

use backend::Backend;
pub use bench::time_pages;
use command::Command;
pub use launch::open;
use shell::Shell;
