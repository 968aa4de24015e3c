//! Serves a league to the room, without a window.

use super::Globals;

#[derive(clap::Subcommand)]
pub enum HostCommands {}

impl HostCommands {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        match self {}
    }
}
