//! `analyze`: the findings of the window's analysis, as text and JSON.

mod game;
mod lines;
mod player;

use anyhow::ensure;
use clap::{ArgGroup, Args};

use super::alkkagi;
use super::game_settings::GameSettings;
use super::reviews::{OwnProfile, OwnReview};
use crate::analysis::alkkagi::profile::Profile;
use crate::analysis::review::Unit;
use crate::cli::Globals;
use crate::desk::reviews::player::USUAL_GAMES;
use crate::games::{self, Game, Setup, Side};
use crate::store::reviews::Reviewer;
use crate::store::{GameId, Store};

/// In milliseconds. A review looks at each position of a game, and `--for` at only one.
const REVIEW_MS: u64 = 200;
const POSITION_MS: u64 = 1000;
const USUAL_LINES: u8 = 3;

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true).multiple(true).args(["position", "for_game", "game", "league"])))]
pub struct Analyze {
    /// Find the best actions in a position. In Alkkagi it is a JSON array of {id, owner, x, y}
    #[arg(long, value_name = "P", conflicts_with_all = ["game", "league", "fresh"])]
    position: Option<String>,
    /// The game of that position; a board game without --position is at its start [default: alkkagi]
    #[arg(long = "for", value_name = "GAME", conflicts_with_all = ["game", "league", "fresh"])]
    for_game: Option<String>,
    /// The rule set of that board game
    #[arg(long, value_name = "NAME", requires = "for_game", conflicts_with_all = ["game", "league"])]
    rules: Option<String>,
    #[command(flatten)]
    settings: GameSettings,
    /// How many of the best moves of that board game to follow [default: 3]
    #[arg(long, value_name = "N", requires = "for_game", conflicts_with_all = ["game", "league"], value_parser = clap::value_parser!(u8).range(1..=20))]
    lines: Option<u8>,
    /// The side that shoots in an Alkkagi position [default: A]
    #[arg(long, value_name = "A|B", value_parser = side, conflicts_with_all = ["game", "league"])]
    side: Option<Side>,
    /// Review each turn of a stored game
    #[arg(long, value_name = "ID", conflicts_with = "league")]
    game: Option<i64>,
    /// Say why a player loses in this league, given by name or number
    #[arg(long, value_name = "NAME", requires = "player")]
    league: Option<String>,
    /// That player
    #[arg(long, value_name = "NAME", conflicts_with_all = ["position", "for_game", "game"])]
    player: Option<String>,
    /// How many of its games to review, losses first
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES, conflicts_with_all = ["position", "for_game", "game"])]
    games: u32,
    #[command(flatten)]
    judging: Judging,
    /// How moves are written. For xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

#[derive(Args)]
struct Judging {
    /// The library's engine, script or json bot that judges a board game [default: the built-in judge]
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
    /// Its time for each position, or the search's time with --for [default: 200, and 1000 with --for]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    move_time_ms: Option<u64>,
    /// Review again what has a stored review
    #[arg(long)]
    fresh: bool,
}

fn side(letter: &str) -> Result<Side, &'static str> {
    Side::from_letter(letter).ok_or("a side is A or B")
}

fn own_review(game: &dyn Game) -> Option<OwnReview> {
    (game.id() == "alkkagi").then_some(alkkagi::review::REVIEW)
}

fn own_profile(game: &dyn Game) -> Option<Box<dyn OwnProfile>> {
    (game.id() == "alkkagi").then(|| Box::<Profile>::default() as Box<dyn OwnProfile>)
}

impl Judging {
    fn reviewer(&self, store: &Store, game: &'static dyn Game) -> anyhow::Result<Option<Reviewer>> {
        let Some(engine) = &self.engine else {
            ensure!(self.move_time_ms.is_none(), "--move-time-ms is for a judge that --engine names");
            return Ok(None);
        };
        let title = game.title();
        ensure!(Unit::of(game) != Unit::Stones, "{title} is reviewed without an engine; leave out --engine");
        let version = store.find_version(game, engine)?;
        super::following::catch_up(store, version.bot)?;
        Ok(Some((version, self.move_time_ms.unwrap_or(REVIEW_MS))))
    }
}

impl Analyze {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let notation = self.notation.as_deref();
        match (self.game, self.league.as_ref().zip(self.player.as_ref())) {
            (Some(id), _) => game::print(GameId(id), &self.judging, notation, globals),
            (_, Some((league, player))) => player::print(league, player, self.games, &self.judging, notation, globals),
            _ => self.print_position(globals),
        }
    }

    fn print_position(&self, globals: &Globals) -> anyhow::Result<()> {
        let game = games::find(self.for_game.as_deref().unwrap_or("alkkagi"))?;
        let Judging { engine, move_time_ms, .. } = &self.judging;
        let position = self.position.as_deref();
        let notation = super::arguments::notation(game, self.notation.as_deref())?;
        if game.abilities().has_squares() {
            ensure!(self.side.is_none(), "--side is for Alkkagi; a position of {} says who moves", game.title());
            let lines = self.lines.unwrap_or(USUAL_LINES).into();
            let ms = move_time_ms.unwrap_or(POSITION_MS);
            let settings = self.settings.of(game);
            let setup = Setup {
                seed: 1,
                position: self.position.clone(),
                rules: self.rules.clone(),
                settings,
                ..Setup::default()
            };
            return lines::print(game, setup, engine.as_deref(), lines, ms, notation, globals);
        }
        ensure!(
            engine.is_none() && move_time_ms.is_none() && self.lines.is_none() && self.rules.is_none(),
            "--engine, --move-time-ms, --lines and --rules are for board games; name one, as in --for chess"
        );
        let Some(position) = position else { anyhow::bail!("Alkkagi has no usual start; give --position") };
        alkkagi::position::print(position, self.side.unwrap_or(Side::First), globals)
    }
}
