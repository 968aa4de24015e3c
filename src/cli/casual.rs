//! A person plays in the terminal.

use super::Globals;

#[derive(clap::Subcommand)]
pub enum CasualCommands {}

impl CasualCommands {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        match self {}
    }
}
