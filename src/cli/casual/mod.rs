//! `play` and `my-games`: a person plays in the terminal.

mod board;
mod my_games;
mod options;
mod terminal;

use anyhow::anyhow;
use clap::{Args, Subcommand};
use serde_json::json;

use super::{Globals, arguments, games, output, play};
use crate::desk::casual::{self, Lineup, Stakes};
use crate::store::casual::UnfinishedId;
use crate::store::{GameId, LeagueId, Store};
use options::CasualOptions;

#[derive(Subcommand)]
pub enum CasualCommands {
    /// Play in the terminal: a casual game, or a league's awaited game
    Play(Box<Play>),
    /// List the games that people have played here, and those that are unfinished
    MyGames(my_games::MyGames),
}

#[derive(Args)]
pub struct Play {
    /// A game's name for a casual game, or the id of a league's awaited game
    #[arg(value_name = "GAME|ID", required_unless_present = "resume", conflicts_with = "resume")]
    what: Option<String>,
    /// Go on with the unfinished game of this number [default: the last that was played]
    #[arg(long, value_name = "N")]
    resume: Option<Option<i64>>,
    /// How moves are written. For xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    #[command(flatten)]
    options: CasualOptions,
}

impl CasualCommands {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        match self {
            CasualCommands::Play(command) => command.run(globals),
            CasualCommands::MyGames(command) => command.run(globals),
        }
    }
}

impl Play {
    fn lineup(self, store: &Store, notation: Option<&str>) -> anyhow::Result<Lineup> {
        let league_game = self.what.as_deref().and_then(|what| what.trim().parse().ok());
        if let (Some(name), None) = (&self.what, league_game) {
            let game = crate::games::find(name);
            if let Err(error) = &game {
                arguments::refuse_if(true, &error.to_string());
            }
            let game = game?;
            // Before the game is stored as unfinished.
            arguments::notation(game, notation)?;
            return Ok(casual::begin(store, self.options.wish(store, game)?)?);
        }
        let refusal = "a league's game and an unfinished game keep their own players, rules and clock";
        arguments::refuse_if(self.options.is_any_given(), refusal);
        if let Some(id) = league_game {
            return Ok(casual::begin_league_game(store, GameId(id))?);
        }
        let id = match self.resume.flatten() {
            Some(number) => UnfinishedId(number),
            None => casual::unfinished(store)?.first().ok_or_else(|| anyhow!("no game is unfinished"))?.id,
        };
        Ok(casual::take_up(store, id)?)
    }

    fn run(mut self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let notation = self.notation.take();
        let lineup = self.lineup(&store, notation.as_deref())?;
        let notation = arguments::notation(lineup.conditions.game, notation.as_deref())?;
        let Lineup { id: awaited, stakes, .. } = lineup;
        let Some(id) = terminal::play(&store, lineup, notation, globals)? else {
            return report_left(&store, stakes, globals);
        };
        match stakes {
            Stakes::League(_) if id == awaited => play_on(&store, id.league()),
            Stakes::League(_) => output::tell("The league no longer awaited this game, so it is kept as a casual one."),
            Stakes::Casual(_) | Stakes::None => {}
        }
        if globals.json {
            return games::print_game(&store, id, globals);
        }
        let verdict = store.game(id)?.1.verdict;
        output::print(&format!("{}  {}", verdict.result.score(), verdict.detail))?;
        output::print(&format!("It is stored as game {0}; `ringside analyze --game {0}` reviews it.", id.0))
    }
}

fn report_left(store: &Store, stakes: Stakes, globals: &Globals) -> anyhow::Result<()> {
    let own = stakes.ticket().map(|ticket| ticket.id);
    let kept = store.unfinished_games()?.iter().find(|game| Some(game.id) == own).map(|game| game.id.0);
    let text = match kept {
        Some(number) => format!("The game is kept; `ringside play --resume {number}` goes on with it."),
        None => "You made no move, so there is no game to keep.".into(),
    };
    output::report(globals, &json!({ "unfinished": kept }), &text)
}

/// The bots' games that the result has made possible. The person's game is stored whatever becomes of them.
fn play_on(store: &Store, league: LeagueId) {
    if !store.is_being_played(league)
        && let Err(error) = play::play(store, league, &play::Pace::default())
    {
        output::tell(&format!("The game is stored, but its league has not gone on: {error}"));
    }
}
