//! Pairings, and results entered by hand.

use std::path::PathBuf;

use clap::{Subcommand, ValueEnum};
use serde_json::json;

use super::{Globals, output};
use crate::desk::people::{self, Entry, Wanted};
use crate::formats::pairings::{Board, Pairings};
use crate::games::GameResult;
use crate::store::{GameId, LeagueRow, Store};
use crate::words::people as words;

#[derive(Subcommand)]
pub enum PeopleCommands {
    /// Print who plays whom in a league's present round
    Pairings {
        /// The league's name or number
        name: String,
        /// [default: the first with an awaited result]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        round: Option<u32>,
        /// Write a page to print, with room for the results
        #[arg(long, value_name = "FILE.html")]
        out: Option<PathBuf>,
        /// How moves are written. For xiangqi: iccs, wxf or chinese
        #[arg(long, value_name = "NAME")]
        notation: Option<String>,
    },
    /// Enter or correct the result of a game with a person in it
    Result {
        /// The game's id, as `pairings` prints it
        #[arg(value_parser = clap::value_parser!(i64).range(0..))]
        id: i64,
        #[arg(value_enum, ignore_case = true)]
        result: TypedResult,
        /// Why a result is corrected
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TypedResult {
    /// The side that moves first has won; also 1-0
    #[value(aliases = ["1-0", "1–0", "1:0"])]
    First,
    /// Also 0-1
    #[value(aliases = ["0-1", "0–1", "0:1"])]
    Second,
    /// Also 1/2-1/2 or ½-½
    #[value(aliases = ["1/2-1/2", "½-½", "½–½", "½:½", "0.5-0.5", "1/2", "½"])]
    Draw,
    /// Take the result back, so that the game is awaited again
    None,
}

impl PeopleCommands {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        match self {
            PeopleCommands::Pairings { name, round, out, notation } => {
                let league = store.find_league(&name)?;
                let notation = super::arguments::notation(league.settings.game, notation.as_deref())?;
                let wanted = round.map_or(Wanted::Present, Wanted::Round);
                let pairings = people::pairings_in(&store, league.id, wanted, notation)?;
                let Some(file) = out else {
                    return output::report(globals, &pairings.to_json(), &describe(&pairings));
                };
                people::write_pairings(&store, &pairings, &file)?;
                output::report(
                    globals,
                    &json!({ "file": file.to_string_lossy() }),
                    &format!("Wrote {}.", file.display()),
                )
            }
            PeopleCommands::Result { id, result, note } => enter(&store, GameId(id), result, note.as_deref(), globals),
        }
    }
}

fn describe(pairings: &Pairings) -> String {
    let [first, second] = pairings.sides.0;
    let row = |board: &Board| {
        let [first, second] = board.names.0.clone();
        let start = board.start.as_ref().map(|start| start.sentence()).unwrap_or_default();
        [board.number.to_string(), first, second, board.state.to_string(), board.id.to_string(), start]
    };
    let headings = [">Board", &format!("{first} (moves first)"), second, "Result", ">Id", ""];
    let elsewhere = pairings.other_awaited_round.as_ref().map(|other| {
        format!(
            "In other rounds: {}. --round {} shows the first.",
            words::awaited(pairings.awaited_elsewhere),
            other.round
        )
    });
    let parts = [
        Some(format!("{}: {}", pairings.league, pairings.round.title)),
        Some(output::columns(headings, pairings.boards.iter().map(row))),
        words::byes_sentence(&pairings.byes),
        elsewhere,
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("\n\n")
}

fn enter(store: &Store, id: GameId, typed: TypedResult, note: Option<&str>, globals: &Globals) -> anyhow::Result<()> {
    let result = match typed {
        TypedResult::First => Some(GameResult::First),
        TypedResult::Second => Some(GameResult::Second),
        TypedResult::Draw => Some(GameResult::Draw),
        TypedResult::None => None,
    };
    let entry = match result {
        Some(result) => people::enter_result(store, id, result, note)?,
        None => people::take_back(store, id, note)?,
    };
    let game = result.map(|_| store.game_row(id)).transpose()?.map(|game| game.line);
    let mut news = vec![match &game {
        Some(game) => format!("Game {}: {} {} {}.", id.0, game.first, game.result.score(), game.second),
        None => format!("Game {} has no result.", id.0),
    }];
    match entry {
        Entry::New => {}
        Entry::Same => news.push("It stood so already, and nothing has changed.".into()),
        Entry::Corrected { before, consequences } => {
            news.push(format!("This is a correction: until now it stood {}.", before.score()));
            news.extend(consequences.iter().map(ToString::to_string));
        }
    }
    let league = store.league_row(id.league())?;
    news.extend(ways_on(store, &league)?);
    let mut document = game.map_or(json!({ "id": id.0, "result": null }), |game| json!(game));
    document["news"] = json!(news);
    document["finished"] = league.is_finished().into();
    output::report(globals, &document, &news.join("\n"))
}

/// What the organizer can do next.
pub fn ways_on(store: &Store, league: &LeagueRow) -> anyhow::Result<Vec<String>> {
    let number = league.id.0;
    let step = match store.club_of_event(league.id)? {
        _ if league.waits_for_people => None,
        Some(club) => {
            let name = store.club(club)?.settings.name;
            Some(format!("`ringside season play {}` goes on with the season.", shell_words::quote(&name)))
        }
        None if league.is_finished() => {
            Some(format!("The league is finished; `ringside standings {number}` prints its table."))
        }
        None if store.is_being_played(league.id) => Some("The bots' games are being played.".into()),
        None => Some(format!("The bots have games to play; `ringside resume {number}` plays them.")),
    };
    Ok(step.into_iter().chain(awaited_advice(league)).collect())
}

pub fn awaited_advice(league: &LeagueRow) -> Option<String> {
    (league.awaited > 0).then(|| {
        format!(
            "{}. `ringside pairings {}` lists the games, and `ringside result ID first|second|draw` enters a result.",
            words::awaited(league.awaited),
            league.id.0
        )
    })
}
