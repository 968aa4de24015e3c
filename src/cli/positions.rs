//! `positions`: saved test positions.

use super::Globals;

#[derive(clap::Subcommand)]
pub enum Positions {}

impl Positions {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        anyhow::bail!("this command does not exist yet")
    }
}
