//! Adding players to the library, and checking them.

use std::path::Path;

use anyhow::{Context, bail};

use crate::analysis::check;
use crate::formats::bot_source;
use crate::games::Game;
use crate::league::Entrant;
use crate::players::engine::{self, Engine};
use crate::players::{Program, Waiter};
use crate::store::{self, BotId, Store};

/// A bot of the library, with the game that it is filed under.
pub type Added = (&'static dyn Game, BotId);

pub enum EngineFiling {
    New {
        name: String,
        added: Added,
    },
    /// The library has this very command under this name.
    Known {
        name: String,
    },
}

/// A script that is plainly written for another game than the `chosen` one is filed under that.
pub fn add_player(store: &Store, chosen: &'static dyn Game, entrant: &Entrant, file: &Path) -> store::Result<Added> {
    let game = entrant.program.script().map_or(chosen, |script| bot_source::guess_game(&script.source, Some(chosen)));
    Ok((game, super::following::add(store, game, &entrant.name, &entrant.program, Some(file))?.bot))
}

/// Under the name that it gives itself, for each game that it plays, and for the `chosen` one first.
pub fn add_engine_file(store: &Store, chosen: &'static dyn Game, path: &Path) -> anyhow::Result<EngineFiling> {
    let command = engine::command_for_file(path);
    let mut profile = engine::probe(&command, None, None, &Waiter::default()).map_err(anyhow::Error::msg)?;
    profile.games.sort_by_key(|&played| played != chosen);
    // Two builds of one engine give the same name, and neither may replace the other or what the user has set.
    let namesake = |name: &str| profile.games.iter().find_map(|&game| store.find_bot(Some(game), name).ok());
    for name in [profile.name.clone(), format!("{} ({})", profile.name, bot_source::name_from(path))] {
        let Some(bot) = namesake(&name) else {
            let added = add_engine(store, &profile.games, &name, Engine::new(command, None, profile.protocol))?;
            return Ok(EngineFiling::New { name, added });
        };
        if store.entrant(bot.id)?.program.engine().is_some_and(|engine| engine.command == command) {
            return Ok(EngineFiling::Known { name });
        }
    }
    bail!(say!("desk-engine-name-taken", name = profile.name))
}

/// Adds it for each game, and returns the first.
pub fn add_engine(store: &Store, games: &[&'static dyn Game], name: &str, engine: Engine) -> anyhow::Result<Added> {
    let program = Program::Engine(engine);
    let added = games.iter().map(|&game| Ok((game, store.add_bot(game, name, &program, None)?.bot)));
    added.collect::<anyhow::Result<Vec<_>>>()?.first().copied().context(say!("desk-engine-plays-no-game"))
}

/// Keeps the report with its newest version.
pub fn check_bot(store: &Store, id: BotId) -> anyhow::Result<()> {
    let (bot, program) = store.snapshot(|| store::Result::Ok((store.bot(id)?, store.entrant(id)?.program)))?;
    Ok(store.save_report(id, bot.version, &check::check(bot.game, &program, &Waiter::default())?)?)
}
