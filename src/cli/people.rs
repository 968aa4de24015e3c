//! Pairings, and results entered by hand.

use super::Globals;

#[derive(clap::Subcommand)]
pub enum PeopleCommands {}

impl PeopleCommands {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        match self {}
    }
}
