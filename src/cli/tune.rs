//! `tune`: tunes a bot's parameters.

use super::Globals;

#[derive(clap::Args)]
pub struct Tune {}

impl Tune {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        anyhow::bail!("this command does not exist yet")
    }
}
