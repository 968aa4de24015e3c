use std::path::PathBuf;

use clap::Subcommand;
use serde_json::{Value, json};

use super::arguments::{self, GameArgument, Speech};
use super::play::{self, Pace};
use super::source::Source;
use super::{Globals, output, standings};
use crate::desk;
use crate::formats::bot_guide;
use crate::games;
use crate::players::script::Runtime;

use crate::store::{Bot, Store};

#[derive(Subcommand)]
pub enum Bots {
    /// Add bots or engines, or new versions of those with the same names
    Add {
        /// Sources of bots, programs of engines, or folders of either
        #[arg(required_unless_present = "command", conflicts_with = "command", value_name = "FILE")]
        files: Vec<PathBuf>,
        /// An engine's command line
        #[arg(last = true, value_name = "COMMAND")]
        command: Vec<String>,
        /// [default: found by trying each]
        #[arg(long, value_parser = arguments::speech(), ignore_case = true)]
        protocol: Option<Speech>,
        /// The bot's name [default: its file's, or the one that an engine gives]
        #[arg(long)]
        name: Option<String>,
        /// [default: each that an engine plays, or the one that a bot seems to be written for]
        #[arg(long, value_parser = arguments::game(), ignore_case = true)]
        game: Option<GameArgument>,
        #[arg(long, value_parser = arguments::variant::<Runtime>(), ignore_case = true, default_value = "auto")]
        runtime: Runtime,
    },
    /// List the library
    List {
        #[arg(long, value_parser = arguments::game(), ignore_case = true)]
        game: Option<GameArgument>,
    },
    /// Give a bot another name; its leagues keep the old one
    Rename {
        name: String,
        new_name: String,
        #[arg(long, value_parser = arguments::game(), ignore_case = true)]
        game: Option<GameArgument>,
    },
    /// Remove a bot; its games stay
    Remove {
        name: String,
        /// On a terminal, do not ask first
        #[arg(long)]
        yes: bool,
        #[arg(long, value_parser = arguments::game(), ignore_case = true)]
        game: Option<GameArgument>,
    },
    /// Play a bot's newest version against an older one, until it is clear which is stronger
    Compare {
        name: String,
        /// The older version's number [default: the one before]
        #[arg(long, value_name = "N")]
        against: Option<u32>,
        #[arg(long, value_parser = arguments::game(), ignore_case = true)]
        game: Option<GameArgument>,
    },
    #[command(flatten)]
    Versions(super::versions::Versions),
    /// Say which file a bot follows, follow another, or choose between the two where they differ
    Follow(super::following::Follow),
    /// Make one JavaScript file that the Bot Brawl site takes
    Bundle(super::bundle::Bundle),
    /// Print or write the types of the bot contract, for TypeScript
    Types(super::bundle::Types),
    /// Write a small program that plays every game, in Python, C++, Java or Rust
    Starter(super::starters::WriteStarter),
    /// Print all that a person or a language model needs to write a bot
    Guide {
        #[arg(long, value_parser = arguments::game(), ignore_case = true, default_value = games::ALL[0].id())]
        game: GameArgument,
    },
}

fn describe(bot: &Bot) -> Value {
    json!({
        "name": bot.name, "game": bot.game.id(), "kind": bot.kind,
        "version": bot.version, "hash": bot.hash, "house": bot.house,
    })
}

impl Bots {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        match self {
            Bots::Add { files, command, protocol, name, game, runtime } => {
                let is_several = files.len() > 1
                    || files.iter().any(|file| file.is_dir() && desk::players_in(file).is_ok_and(|all| all.len() > 1));
                arguments::refuse_if(name.is_some() && is_several, "--name goes with one file only");
                // All are read first, so that one bad path adds nothing.
                let found =
                    Source { file: None, command: &command, protocol, game, globals }.identify_all(&files, runtime)?;
                let store = globals.store()?;
                let mut added = Vec::new();
                for (file, entrant, games) in found {
                    for game in games {
                        let name = name.as_deref().unwrap_or(&entrant.name);
                        let filed = desk::following::add(&store, game, name, &entrant.program, file.as_deref())?;
                        added.push((store.bot(filed.bot)?, filed.is_new));
                    }
                }
                print_added(&added, globals)
            }
            Bots::List { game } => list(&globals.store()?, game, globals),
            Bots::Rename { name, new_name, game } => {
                let store = globals.store()?;
                let id = store.find_bot(game, &name)?.id;
                store.rename_bot(id, &new_name)?;
                output::report(globals, &describe(&store.bot(id)?), &format!("Renamed {name} to {new_name}."))
            }
            Bots::Remove { name, game, yes } => {
                let store = globals.store()?;
                let bot = store.find_bot(game, &name)?;
                let is_script = !std::io::IsTerminal::is_terminal(&std::io::stdin());
                super::leagues::confirm(
                    yes || is_script || bot.house,
                    &format!("Remove {} and its versions from the library?", bot.name),
                )?;
                store.remove_bot(bot.id)?;
                if globals.json {
                    output::print_json(&describe(&bot))
                } else {
                    output::print(&format!("Removed {}.", bot.name))
                }
            }
            Bots::Compare { name, against, game } => {
                let store = globals.store()?;
                let id = desk::compare_versions(&store, super::following::find_bot(&store, game, &name)?.id, against)?;
                play::play(&store, id, &Pace { quiet: true, ..Pace::default() })?;
                standings::print_summary(&store, id, globals)
            }
            Bots::Versions(command) => command.run(globals),
            Bots::Follow(command) => command.run(globals),
            Bots::Bundle(command) => command.run(globals),
            Bots::Types(command) => command.run(globals),
            Bots::Starter(command) => command.run(globals),
            Bots::Guide { game } if globals.json => output::print_json(&json!({ "guide": bot_guide::for_game(game) })),
            Bots::Guide { game } => output::print(bot_guide::for_game(game).trim_end()),
        }
    }
}

fn print_added(added: &[(Bot, bool)], globals: &Globals) -> anyhow::Result<()> {
    if globals.json {
        return output::print_json(&added.iter().map(|(bot, _)| describe(bot)).collect::<Vec<_>>());
    }
    added.iter().try_for_each(|(Bot { name, version, game, .. }, is_new)| match is_new {
        true => output::print(&format!("Added {name}, version {version}, for {}.", game.title())),
        false => output::print(&format!("{name} is unchanged, at version {version}.")),
    })
}

fn list(store: &Store, game: Option<GameArgument>, globals: &Globals) -> anyhow::Result<()> {
    output::tell_of_unknown_games(store)?;
    let bots =
        || Ok::<_, anyhow::Error>(store.bots()?.into_iter().filter(|bot| game.is_none_or(|game| bot.game == game)));
    bots()?.try_for_each(|bot| super::following::catch_up(store, bot.id))?;
    let bots = bots()?;
    if globals.json {
        return output::print_json(&bots.map(|bot| describe(&bot)).collect::<Vec<_>>());
    }
    let rows = bots.map(|bot| {
        let origin = if bot.house { "house bot".into() } else { bot.path.unwrap_or_default().display().to_string() };
        [bot.name, bot.game.id().into(), bot.kind, bot.version.to_string(), origin]
    });
    output::print_columns(["Name", "Game", "Kind", ">Version", "From"], rows)
}
