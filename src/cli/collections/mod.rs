//! `collections`, and the commands that search a collection or a league.

mod explore;
mod filter;
mod openings;
mod search;

use clap::Subcommand;
use serde_json::{Value, json};

use super::{Globals, leagues, output};
use crate::desk::collections;
use crate::store::{LeagueRow, Store};

#[derive(Subcommand)]
pub enum CollectionCommands {
    /// List, rename or remove the collections of imported games
    Collections {
        #[command(subcommand)]
        action: Option<Action>,
    },
    /// Find the games of a collection or league by player, event, date, opening, result and position
    Search(search::Search),
    /// Show the moves that were played in a position, and how they scored
    Explore(explore::Explore),
    /// Show how often each opening was played, and how it scored
    Openings(openings::Openings),
}

#[derive(Subcommand)]
pub enum Action {
    /// List them, the newest first
    List,
    /// Give one another name
    Rename { name: String, new_name: String },
    /// Remove one with its games; the files that it came from stay
    Remove {
        name: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

impl CollectionCommands {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        match self {
            CollectionCommands::Collections { action } => action.unwrap_or(Action::List).run(&store, globals),
            CollectionCommands::Search(command) => command.run(&store, globals),
            CollectionCommands::Explore(command) => command.run(&store, globals),
            CollectionCommands::Openings(command) => command.run(&store, globals),
        }
    }
}

fn describe(LeagueRow { id, settings, played, players, .. }: &LeagueRow) -> Value {
    json!({ "id": id.0, "name": settings.name, "game": settings.game.id(), "games": played, "players": players })
}

/// A collection comes before a league of the same name.
fn find_collection(store: &Store, name: &str) -> anyhow::Result<LeagueRow> {
    let found = store.leagues_named(name)?.into_iter().find(LeagueRow::is_collection);
    Ok(found.map_or_else(|| store.find_league(name), Ok)?)
}

impl Action {
    fn run(self, store: &Store, globals: &Globals) -> anyhow::Result<()> {
        match self {
            Action::List => list(store, globals),
            Action::Rename { name, new_name } => {
                let id = find_collection(store, &name)?.id;
                collections::rename(store, id, &new_name)?;
                let renamed = store.league_row(id)?;
                output::report(globals, &describe(&renamed), &format!("Renamed it to {}.", renamed.settings.name))
            }
            Action::Remove { name, yes } => {
                let collection = find_collection(store, &name)?;
                let name = &collection.settings.name;
                let question = format!("Remove \"{name}\" and its {} games?", collection.played);
                leagues::confirm(yes || !collection.is_collection(), &question)?;
                collections::remove(store, collection.id)?;
                output::report(globals, &describe(&collection), &format!("Removed {name}."))
            }
        }
    }
}

fn list(store: &Store, globals: &Globals) -> anyhow::Result<()> {
    output::tell_of_unknown_games(store)?;
    let all = store.collections(u32::MAX)?;
    if globals.json {
        return output::print_json(&Vec::from_iter(all.iter().map(describe)));
    }
    let rows = all.into_iter().map(|LeagueRow { id, settings, played, players, .. }| {
        [id.0.to_string(), settings.name, settings.game.id().into(), played.to_string(), players.to_string()]
    });
    output::print_columns([">Number", "Collection", "Game", ">Games", ">Players"], rows)
}
