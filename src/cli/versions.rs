//! The `bots` commands that are about versions.

use super::Globals;

#[derive(clap::Subcommand)]
pub enum Versions {}

impl Versions {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        anyhow::bail!("this command does not exist yet")
    }
}
