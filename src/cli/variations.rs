//! `variations`: the lines and comments of a stored game.

use super::Globals;

#[derive(clap::Subcommand)]
pub enum Variations {}

impl Variations {
    pub fn run(self, _globals: &Globals) -> anyhow::Result<()> {
        match self {}
    }
}
