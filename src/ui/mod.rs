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
mod runs;
mod theme;
mod trouble;
mod typing;
mod views;
mod widgets;
mod wording;

#[cfg(test)]
mod tests;

use crate::store::Bot;
use backend::Backend;
pub use bench::time_pages;
use command::Command;
use runs::Runs;

/// `paths` are treated as if they had been dropped on it.
pub fn open(home: &std::path::Path, paths: Vec<std::path::PathBuf>) -> anyhow::Result<()> {
    crate::system::log::catch(|| launch::open(home, paths)).unwrap_or_else(|panic| {
        if cfg!(any(windows, target_os = "macos")) {
            // After a double click there is no terminal to read it in.
            rfd::MessageDialog::new().set_title("Ringside").set_description(panic.to_string()).show();
        }
        std::panic::resume_unwind(Box::new(panic))
    })
}

/// What every tab may read, and where it leaves what the user asked for.
struct Shell<'a> {
    backend: &'a Backend,
    runs: &'a Runs,
    bots: &'a [Bot],
    commands: Vec<Command>,
}

impl Shell<'_> {
    fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }
}
