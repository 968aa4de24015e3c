//! `bench`: the speed figures that the docs quote.

mod alkkagi;
mod checkers;
mod chess_collections;
mod chess_games;
mod figures;
mod frames;
mod json_programs;
mod lists;

use std::path::PathBuf;

use serde_json::{Map, json};

use super::{Globals, output};
use crate::formats::paths;
use crate::league::MAX_GAMES;
use figures::Figures;

#[derive(clap::Args)]
pub struct Bench {
    /// Time the window's lists on a million games instead, which takes some minutes
    #[arg(long)]
    lists: bool,
    /// Time the window's frames instead, while a league has every core
    #[arg(long, conflicts_with = "lists")]
    frames: bool,
    /// Time import, search and the explorer instead, on so many made-up games of chess and on a tenth of them
    #[arg(long, value_name = "GAMES", num_args = 0..=1, default_missing_value = "1000000")]
    #[arg(value_parser = clap::value_parser!(u32).range(10..=i64::from(MAX_GAMES)), conflicts_with_all = ["lists", "frames"])]
    collections: Option<u32>,
    /// Only write those games to a PGN file, for a comparison with other programs
    #[arg(long, value_name = "FILE", requires = "collections")]
    out: Option<PathBuf>,
}

impl Bench {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        if let Some(games) = self.collections {
            let spinner = output::spinner("Measuring");
            let (figures, text) = match self.out {
                None => chess_collections::measure(games)?,
                Some(out) => {
                    paths::write_whole(&out, |file| chess_games::write(games, file))?;
                    (json!({ "file": out.to_string_lossy() }), format!("Wrote {games} games to {}.", out.display()))
                }
            };
            drop(spinner);
            return output::report(globals, &figures, &text);
        }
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
