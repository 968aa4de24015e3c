//! Files that hold one game each.

use std::io::Write;
use std::path::Path;

use super::games::{game_in_format, stored_game};
use super::{Compromises, Export, Exported};
use crate::analysis::variations::Tree;
use crate::formats::paths;
use crate::formats::records::{Heading, OwnFormat, Written};
use crate::referee::Record;
use crate::store::{GameId, LeagueId, Store};

fn write_file(store: &Store, written: Written, file: &Path) -> anyhow::Result<Exported> {
    store.refuse_own_file(file)?;
    paths::write_whole(file, |mut file| file.write_all(&written.bytes))?;
    Ok(Exported { path: file.into(), compromises: Compromises::of(written.compromises) })
}

/// A stored game, with its variations.
pub fn write_game(store: &Store, id: GameId, file: &Path, export: &Export) -> anyhow::Result<Exported> {
    let event = store.league_row(id.league())?.settings.name;
    write_file(store, stored_game(store, id, &event, export)?, file)
}

/// A game that is not stored.
pub fn write_record(
    store: &Store,
    record: &Record,
    tree: Option<&Tree>,
    file: &Path,
    export: &Export,
) -> anyhow::Result<Exported> {
    let ended = jiff::Timestamp::now().as_second();
    let heading = Heading { event: "?", round: "?".into(), ended, ..Heading::default() };
    write_file(store, game_in_format(record, heading, tree, export)?, file)
}

/// Each file is named after its game's number.
pub fn export_into_folder(
    store: &Store,
    id: LeagueId,
    format: &'static OwnFormat,
    folder: &Path,
) -> anyhow::Result<Exported> {
    std::fs::create_dir_all(folder)?;
    let event = store.league_row(id)?.settings.name;
    let mut compromises = Compromises::default();
    store.snapshot(|| {
        store.each_game(id, |game| -> anyhow::Result<()> {
            let number = game.id().number();
            let written = stored_game(store, game.id(), &event, &Export::Own(format))?;
            let file = folder.join(format!("game-{number}.{}", format.ending));
            paths::write_whole(&file, |mut file| file.write_all(&written.bytes))?;
            compromises.add(number, written.compromises);
            Ok(())
        })
    })?;
    Ok(Exported { path: folder.into(), compromises })
}
