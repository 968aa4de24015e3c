//! What becomes of the files and folders that are picked or dropped.

mod leagues;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
pub use leagues::{LeagueFile, ask_about_league};

use super::Command;
use super::backend::CommandSender;
use crate::formats::{bot_source, records};
use crate::games::{self, Game, PlayerKind};
use crate::league::Entrant;
use crate::players::engine::{self, Engine};
use crate::players::files::{SCRIPT_ENDINGS, ends_in};
use crate::players::oneshot::entry::{self, Entry, Prepared};
use crate::players::script::Script;
use crate::players::{Program, Waiter};
use crate::runner;
use crate::store::{LEAGUE_FILE_ENDING, LeagueId, Store};

/// One bad file does not keep the others out. One engine alone gets its form, and several are added as they are.
pub fn open(store: &Store, game: &'static dyn Game, paths: &[PathBuf], command_sender: &CommandSender) {
    let report = |outcome: anyhow::Result<Command>| {
        command_sender.send(outcome.unwrap_or_else(|error| Command::Complain(format!("{error:#}"))));
    };
    let takes_programs = game.abilities().takes(PlayerKind::Oneshot);
    let mut engines = Vec::new();
    for path in paths {
        if path.is_dir() && (takes_programs || entry::holds_sources(path)) {
            report(Ok(Command::AdmitEntries(
                if takes_programs { game } else { games::first_taking(PlayerKind::Oneshot) },
                path.clone(),
            )));
        } else if path.is_dir() {
            engines_in(path).map_or_else(|error| report(Err(error)), |found| engines.extend(found));
        } else if ends_in(path, &["toml"]) {
            report(LeagueFile::new(path).open(store, command_sender));
        } else if ends_in(path, &[LEAGUE_FILE_ENDING]) {
            report(leagues::open_saved(store, path, command_sender));
        } else if records::is_record_file(path) {
            report(import(store, path, command_sender));
        } else if ends_in(path, &SCRIPT_ENDINGS) {
            report(add_script(store, game, path, command_sender));
        } else if takes_programs {
            report(add_oneshot(store, game, path, command_sender));
        } else if paths.len() == 1 {
            report(Ok(Command::DraftEngine(engine::command_for_file(path))));
        } else {
            engines.push(path.clone());
        }
    }
    if !engines.is_empty() {
        report(Ok(Command::Inform(format!("Trying {}…", super::wording::counted(engines.len() as u64, "program")))));
    }
    for path in &engines {
        let added = add_found_engine(store, game, path, command_sender);
        report(added.with_context(|| format!("{} was not added", path.file_name().unwrap_or_default().display())));
    }
}

/// One game goes on the board, and several open their table.
fn import(store: &Store, path: &Path, command_sender: &CommandSender) -> anyhow::Result<Command> {
    const MOST_LISTED: usize = 5;
    let name = path.file_name().unwrap_or_default().display();
    let outcome = runner::import(store, path, |done, size| {
        command_sender
            .send(Command::ShowProgress(Some((format!("Importing {name}"), (done * 100 / size.max(1)) as u32))));
    });
    command_sender.send(Command::ShowProgress(None));
    let imported = outcome.map_err(|error| anyhow!("{error}"))?;
    if let Some(&(id, ..)) = imported.collections.first() {
        command_sender.send(if store.league_row(id)?.played == 1 {
            Command::ReplayFirst(id)
        } else {
            Command::ShowTable(id)
        });
    }
    let skipped = imported.skipped.iter().take(MOST_LISTED).map(|game| format!("\nLine {}: {}", game.line, game.why));
    let news = format!("Read {name}: {imported}.{}", skipped.collect::<String>());
    Ok(if imported.skipped.is_empty() { Command::Inform(news) } else { Command::Complain(news) })
}

fn add_oneshot(
    store: &Store,
    game: &'static dyn Game,
    path: &Path,
    command_sender: &CommandSender,
) -> anyhow::Result<Command> {
    let entry = Entry { name: bot_source::name_from(path), path: path.into() };
    match entry
        .prepare(store.home(), &Waiter::default())
        .1
        .map_err(|why| anyhow!("{} was not added: {why}", entry.name))?
    {
        Prepared::Program(program) => {
            Ok(Command::BotSaved(store.add_bot(game, &entry.name, &program, Some(path))?.bot))
        }
        Prepared::Script(file) => add_script(store, game, &file, command_sender),
    }
}

/// Enters a file's program into a league, or with `replaces` as the mended version of that player.
pub fn seat_player(store: &Store, id: LeagueId, replaces: Option<&str>, path: &Path) -> anyhow::Result<()> {
    let entrant =
        Entrant::new(bot_source::name_from(path), read_program(store, store.league_row(id)?.settings.game, path)?);
    Ok(match replaces {
        Some(player) => store.mend_from_file(id, player, &entrant, path),
        None => store.enter_from_file(id, &entrant, path),
    }?)
}

fn read_program(store: &Store, game: &'static dyn Game, path: &Path) -> anyhow::Result<Program> {
    let name = bot_source::name_from(path);
    if ends_in(path, &SCRIPT_ENDINGS) {
        Ok(Program::Script(Script::new(bot_source::read(path).map_err(|error| anyhow!("{error}"))?)))
    } else if game.abilities().takes(PlayerKind::Oneshot) {
        let entry = Entry { name, path: path.into() };
        match entry.prepare(store.home(), &Waiter::default()).1.map_err(|why| anyhow!("{}: {why}", entry.name))? {
            Prepared::Program(program) => Ok(program),
            Prepared::Script(file) => read_program(store, game, &file),
        }
    } else {
        let command = engine::command_for_file(path);
        let profile = engine::probe(&command, None, None, &Waiter::default()).map_err(anyhow::Error::msg)?;
        anyhow::ensure!(profile.games.contains(&game), "{name} does not play {}", game.title());
        Ok(Program::Engine(Engine { quirks: profile.quirks, ..Engine::new(command, None, profile.protocol) }))
    }
}

fn add_script(
    store: &Store,
    game: &'static dyn Game,
    path: &Path,
    command_sender: &CommandSender,
) -> anyhow::Result<Command> {
    let source = bot_source::read(path).map_err(|error| anyhow!("{error}"))?;
    let game = bot_source::guess_game(&source, Some(game));
    let bot = store.add_bot(game, &bot_source::name_from(path), &Program::Script(Script::new(source)), Some(path))?.bot;
    command_sender.send(Command::ShowBot(game, bot));
    Ok(Command::BotSaved(bot))
}

fn engines_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder).with_context(|| format!("{} cannot be read", folder.display()))?;
    let mut found: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|path| engine::looks_like_engine(path)).collect();
    if found.is_empty() {
        bail!("there is no program in {}", folder.display());
    }
    found.sort();
    Ok(found)
}

fn add_found_engine(
    store: &Store,
    game: &'static dyn Game,
    path: &Path,
    command_sender: &CommandSender,
) -> anyhow::Result<Command> {
    let command = engine::command_for_file(path);
    let mut profile = engine::probe(&command, None, None, &Waiter::default()).map_err(anyhow::Error::msg)?;
    profile.games.sort_by_key(|&played| played != game);
    // Two builds of one engine give the same name, and neither may replace the other or what the user has set.
    let namesake = |name: &str| profile.games.iter().find_map(|&game| store.find_bot(Some(game), name).ok());
    for name in [profile.name.clone(), format!("{} ({})", profile.name, bot_source::name_from(path))] {
        let Some(bot) = namesake(&name) else {
            let engine = Engine::new(command, None, profile.protocol);
            let (game, bot) = add_engine(store, &profile.games, &name, engine)?;
            command_sender.send(Command::ShowBot(game, bot));
            return Ok(Command::Inform(format!("Added {name}.")));
        };
        if store.entrant(bot.id)?.program.engine().is_some_and(|engine| engine.command == command) {
            return Ok(Command::Inform(format!("The library already has {name}.")));
        }
    }
    bail!("the library has another {}; add this one alone, under a name of its own", profile.name)
}

/// Adds it for each game, and returns the first.
pub fn add_engine(
    store: &Store,
    games: &[&'static dyn Game],
    name: &str,
    engine: Engine,
) -> anyhow::Result<(&'static dyn Game, crate::store::BotId)> {
    let program = Program::Engine(engine);
    let added = games.iter().map(|&game| Ok((game, store.add_bot(game, name, &program, None)?.bot)));
    added.collect::<anyhow::Result<Vec<_>>>()?.first().copied().context("it plays none of Ringside's games")
}
