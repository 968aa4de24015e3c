//! `sim`, with the flags of Bot Brawl's local simulator.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::play::{Pace, play};
use crate::cli::{Globals, arguments, games};
use crate::desk;
use crate::games::PerSide;
use crate::games::alkkagi::{Alkkagi, STONE_COUNT};
use crate::league::{League, Settings};
use crate::players::TimeControl;
use crate::players::script::Runtime;

const SAMPLE_OPPONENT: &str = "Measured";

#[derive(Args)]
pub struct Sim {
    /// The bot that plays A
    #[arg(long, visible_alias = "bot-a", value_name = "FILE")]
    bot: PathBuf,
    /// The bot that plays B, or `sample` for a house bot
    #[arg(long, visible_alias = "bot-b", value_name = "FILE", default_value = "sample")]
    opponent: PathBuf,
    /// Decides the layout and Math.random
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stones a side
    #[arg(long, value_name = "N", default_value_t = STONE_COUNT.default, value_parser = stone_count)]
    stone_count: u32,
    #[arg(long, value_parser = arguments::variant::<Runtime>(), ignore_case = true, default_value = "auto")]
    runtime: Runtime,
    /// The limit for each move [default: 2000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(TimeControl::MOVE_TIME_RANGE))]
    move_time_ms: Option<u64>,
}

fn stone_count(text: &str) -> anyhow::Result<u32> {
    Ok(STONE_COUNT.accept(text.parse()?)?)
}

impl Sim {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let entrant = |path: &Path| match path.to_str() {
            Some("sample") => Ok(super::house_entrant(SAMPLE_OPPONENT)),
            _ => desk::script_entrant(path, self.runtime),
        };
        let game_settings = [(STONE_COUNT.key.to_owned(), self.stone_count)].into();
        let time = self.move_time_ms.map(|ms| TimeControl::PerMove { ms }).unwrap_or_default();
        let settings = Settings { seed: self.seed, time, game_settings, ..Settings::new("", &Alkkagi) };
        let league = League::single_game(settings, PerSide([entrant(&self.bot)?, entrant(&self.opponent)?]))?;
        let store = globals.store()?;
        let id = store.create_league(&league, None)?;
        play(&store, id, &Pace { quiet: true, ..Pace::default() })?;
        games::print_game(&store, id.game(1), globals)
    }
}
