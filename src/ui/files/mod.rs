//! What becomes of the files and folders that are picked or dropped.

mod leagues;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
pub use leagues::{ask_about_league, open_league_file};

use super::Command;
use super::backend::CommandSender;
use super::collections::{self, CollectionsCommand};
use crate::desk::{self, Claim, EngineFiling, LeagueFile, PathKind, Source, SourceError};
use crate::formats::{bot_source, records};
use crate::games::Game;
use crate::league::Entrant;
use crate::players::engine;
use crate::players::files::ARCHIVE_ENDINGS;
use crate::store::{LeagueId, Store};

/// One bad file does not keep the others out. One engine alone gets its form, and several are added as they are.
/// All files of games go into one collection.
pub fn open(store: &Store, game: &'static dyn Game, paths: &[PathBuf], command_sender: &CommandSender) {
    let report = |outcome: anyhow::Result<Command>| {
        command_sender.send(outcome.unwrap_or_else(|error| Command::Complain(format!("{error:#}"))));
    };
    let mut engines = Vec::new();
    let mut records = Vec::new();
    let kinds: Vec<PathKind> = paths.iter().map(|path| desk::kind_of(path, Some(game))).collect();
    let has_records = kinds.contains(&PathKind::Records);
    for (path, kind) in paths.iter().zip(kinds) {
        match kind {
            PathKind::FolderOfEntries(game) => report(Ok(Command::AdmitEntries(game, path.clone()))),
            PathKind::FolderOfEngines => {
                engines_in(path).map_or_else(|error| report(Err(error)), |found| engines.extend(found))
            }
            PathKind::LeagueFile => report(open_league_file(store, LeagueFile::new(path), command_sender)),
            PathKind::SavedLeague => report(leagues::open_saved(store, path, command_sender)),
            PathKind::Records => records.push(path.clone()),
            // What lies among files of games is no program to try. The import says why it skips it.
            PathKind::Unknown if has_records => records.push(path.clone()),
            PathKind::Script | PathKind::Program(_) => report(add_player(store, game, path, command_sender)),
            // The engine's form says why a file is none.
            PathKind::Engine | PathKind::Unknown if paths.len() == 1 => {
                report(Ok(Command::DraftEngine(engine::command_for_file(path))))
            }
            PathKind::Engine | PathKind::Unknown => engines.push(path.clone()),
        }
    }
    if has_records {
        let source = collections::Source::Files(records);
        report(Ok(CollectionsCommand::Open { is_one_plain_file: source.is_one_plain_file(), source }.into()));
    }
    if !engines.is_empty() {
        report(Ok(Command::Inform(say!("files-trying-programs", count = engines.len()))));
    }
    for path in &engines {
        let added = add_found_engine(store, game, path, command_sender);
        report(added.with_context(|| say!("files-not-added", name = path.file_name().unwrap_or_default().display())));
    }
}

/// It offers files of games, archives, and files with the `other` endings.
pub fn dialog_for_games(title: &str, other: &[&'static str]) -> rfd::FileDialog {
    let endings = records::endings().chain(ARCHIVE_ENDINGS).chain(other.iter().copied());
    // Old collections have their endings in capitals, and some systems' dialogs tell the two apart.
    let endings: Vec<String> = endings.flat_map(|ending| [ending.into(), ending.to_uppercase()]).collect();
    rfd::FileDialog::new().add_filter(title, &endings)
}

fn add_player(
    store: &Store,
    game: &'static dyn Game,
    path: &Path,
    command_sender: &CommandSender,
) -> anyhow::Result<Command> {
    let (entrant, _) =
        Source::of_file(path, game).identify(|| Ok(store.home().into())).map_err(|error| match error {
            SourceError::Unprepared { why, .. } => {
                anyhow!(say!("files-not-added-because", name = bot_source::name_from(path), why))
            }
            other => anyhow!("{other}"),
        })?;
    let (game, bot) = desk::add_player(store, game, &entrant, path)?;
    command_sender.send(Command::ShowBot(game, bot));
    Ok(Command::BotSaved(bot))
}

/// Enters a file's program into a league, or with `replaces` as the mended version of that player.
pub fn seat_player(store: &Store, id: LeagueId, replaces: Option<&str>, path: &Path) -> anyhow::Result<()> {
    let game = store.league_row(id)?.settings.game;
    let name = bot_source::name_from(path);
    let is_bot = matches!(
        desk::kind_of(path, Some(game)),
        PathKind::Script | PathKind::Program(_) | PathKind::FolderOfEntries(_)
    );
    let source = Source { claim: (!is_bot).then_some(Claim::Engine(None)), ..Source::of_file(path, game) };
    let (found, _) = source.identify(|| Ok(store.home().into())).map_err(|error| match error {
        SourceError::Unprepared { why, .. } => anyhow!("{name}: {why}"),
        SourceError::OtherGame { .. } => anyhow!(say!("files-other-game", name, game = game.title())),
        other => anyhow!("{other}"),
    })?;
    let entrant = Entrant { name, ..found };
    Ok(match replaces {
        Some(player) => desk::mend_from_file(store, id, player, &entrant, path),
        None => desk::enter_from_file(store, id, &entrant, path),
    }?)
}

fn engines_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let found = desk::engines_in(folder).with_context(|| say!("files-folder-unreadable", path = folder.display()))?;
    if found.is_empty() {
        bail!(say!("files-no-program", path = folder.display()));
    }
    Ok(found)
}

fn add_found_engine(
    store: &Store,
    game: &'static dyn Game,
    path: &Path,
    command_sender: &CommandSender,
) -> anyhow::Result<Command> {
    Ok(Command::Inform(match desk::add_engine_file(store, game, path)? {
        EngineFiling::New { name, added: (game, bot) } => {
            command_sender.send(Command::ShowBot(game, bot));
            say!("files-engine-added", name)
        }
        EngineFiling::Known { name } => say!("files-engine-known", name),
    }))
}
