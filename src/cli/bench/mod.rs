//! `bench`: the speed figures that the docs quote.

mod alkkagi;
mod checkers;
mod figures;
mod frames;
mod json_programs;
mod lists;

use serde_json::Map;

use super::{Globals, output};
use figures::Figures;

#[derive(clap::Args)]
pub struct Bench {
    /// Time the window's lists on a million games instead, which takes some minutes
    #[arg(long)]
    lists: bool,
    /// Time the window's frames instead, while a league has every core
    #[arg(long, conflicts_with = "lists")]
    frames: bool,
}

impl Bench {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let parts: &[fn() -> anyhow::Result<Figures>] = if self.lists {
            &[lists::measure]
        } else if self.frames {
            &[frames::measure]
        } else {
            &[alkkagi::measure, || Ok(checkers::measure()), || Ok(json_programs::measure())]
        };
        let mut document = Map::new();
        let mut lines = Vec::new();
        let spinner = output::spinner("Measuring");
        for part in parts {
            let (figures, text) = part()?;
            document.extend(figures.as_object().cloned().unwrap_or_default());
            lines.push(text);
        }
        drop(spinner);
        output::report(globals, &document, &lines.join("\n"))
    }
}
