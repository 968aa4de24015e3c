//! The flags of a new casual game.

use clap::{Args, ValueEnum};

use crate::cli::arguments;
use crate::cli::game_settings::GameSettings;
use crate::desk::casual::{Opponent, Wish};
use crate::desk::new_seed;
use crate::games::{Game, Setup, Side};
use crate::players::TimeControl;
use crate::players::strength::Strength;
use crate::store::Store;

const USUAL_MOVE_MS: u64 = 2000;
const MOST_MINUTES: f64 = 600.0;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Turn {
    First,
    Second,
}

#[derive(Args, Default, PartialEq)]
pub struct CasualOptions {
    /// Your name, which is remembered [default: the last that was given]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// A bot or an engine of the library, or NAME@N for a version [default: the built-in search]
    #[arg(long, value_name = "BOT")]
    against: Option<String>,
    /// A second person at this keyboard
    #[arg(long, value_name = "NAME", conflicts_with_all = ["against", "strength", "move_time_ms"])]
    against_person: Option<String>,
    /// How well the opponent plays [default: full]
    #[arg(long, value_parser = arguments::variant::<Strength>(), ignore_case = true)]
    strength: Option<Strength>,
    /// Whether you move first or second [default: first]
    #[arg(long, value_enum, ignore_case = true)]
    side: Option<Turn>,
    /// A clock with so many minutes for each side [default: no clock]
    #[arg(long, value_name = "N", value_parser = minutes_as_ms)]
    minutes: Option<u64>,
    /// Seconds that the clock gains with each move
    #[arg(long, value_name = "SECONDS", requires = "minutes", value_parser = clap::value_parser!(u64).range(0..=600))]
    increment: Option<u64>,
    /// Without a clock, the opponent's time for a move [default: 2000]
    #[arg(long, value_name = "N", conflicts_with = "minutes", value_parser = clap::value_parser!(u64).range(10..=600_000))]
    move_time_ms: Option<u64>,
    /// The position to start from [default: the game's own start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// The rule set [default: the game's first]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    /// Picks the start, and all that happens by chance [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    settings: GameSettings,
}

fn minutes_as_ms(text: &str) -> Result<u64, String> {
    let minutes = text.trim().parse::<f64>().ok().filter(|&minutes| minutes > 0.0 && minutes <= MOST_MINUTES);
    let ms = minutes.map(|minutes| (minutes * 60_000.0).ceil() as u64);
    ms.ok_or_else(|| format!("write a number above 0 and up to {MOST_MINUTES}"))
}

impl CasualOptions {
    pub fn is_any_given(&self) -> bool {
        *self != CasualOptions::default()
    }

    pub fn wish(self, store: &Store, game: &'static dyn Game) -> anyhow::Result<Wish> {
        let opponent = match (self.against, self.against_person) {
            (Some(bot), _) => Opponent::Bot(store.find_version(game, &bot)?),
            (None, Some(name)) => Opponent::Person(name),
            (None, None) => Opponent::Search,
        };
        let increment_ms = self.increment.unwrap_or(0) * 1000;
        let setup = Setup {
            seed: self.seed.unwrap_or_else(new_seed),
            position: self.position,
            rules: self.rules,
            settings: self.settings.of(game),
            to_move: None,
        };
        Ok(Wish {
            game,
            setup,
            name: self.name,
            side: if self.side == Some(Turn::Second) { Side::Second } else { Side::First },
            opponent,
            strength: self.strength.unwrap_or_default(),
            clock: self.minutes.map(|base_ms| TimeControl::Game { moves: None, base_ms, increment_ms }),
            move_ms: self.move_time_ms.unwrap_or(USUAL_MOVE_MS),
        })
    }
}
