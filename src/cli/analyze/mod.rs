//! `analyze`: the findings of the window's analysis, as text and JSON.

mod engine;

use clap::{ArgGroup, Args};

use super::alkkagi::{position, profile, review};
use crate::cli::Globals;
use crate::games::Side;

use crate::store::GameId;

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true).args(["position", "game", "league"])))]
pub struct Analyze {
    /// Find the best shots in an Alkkagi position: a JSON array of {id, owner, x, y}
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// The side that shoots in that position [default: A]
    #[arg(long, value_name = "A|B", value_parser = side, conflicts_with_all = ["game", "league"])]
    side: Option<Side>,
    /// Review each turn of a stored game
    #[arg(long, value_name = "ID")]
    game: Option<i64>,
    /// The library's engine that reviews a board game
    #[arg(long, value_name = "NAME", conflicts_with_all = ["position", "league"])]
    engine: Option<String>,
    /// The engine's time for each position
    #[arg(long, value_name = "MS", default_value_t = 200, requires = "engine", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    move_time_ms: u64,
    /// Profile a player over this Alkkagi league, given by name or number
    #[arg(long, value_name = "NAME", requires = "player")]
    league: Option<String>,
    /// The player to profile
    #[arg(long, value_name = "NAME", conflicts_with_all = ["position", "game"])]
    player: Option<String>,
}

fn side(letter: &str) -> Result<Side, &'static str> {
    Side::from_letter(letter).ok_or("a side is A or B")
}

impl Analyze {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        match (self.position, self.game, self.league.zip(self.player)) {
            (Some(position), ..) => position::print(&position, self.side.unwrap_or(Side::First), globals),
            (_, Some(id), _) => match self.engine {
                Some(engine) => engine::print(GameId(id), &engine, self.move_time_ms, globals),
                None => review::print(GameId(id), globals),
            },
            (.., Some((league, player))) => profile::print(&league, &player, globals),
            _ => unreachable!("clap requires a subject"),
        }
    }
}
