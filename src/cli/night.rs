//! What the organizer of a club night does.

use super::Globals;

#[derive(clap::Subcommand)]
pub enum NightCommands {}

impl NightCommands {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        match self {}
    }
}
