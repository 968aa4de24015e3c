//! A player with `protocol = "oneshot"` or `protocol = "json"`.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::document::{Field, Mistake, TomlTable};
use super::engine;
use crate::formats::{bot_source, paths};
use crate::league::Entrant;
use crate::players::oneshot::{self, Standalone};
use crate::players::{Program, json};
use crate::protocols::Protocol;

#[derive(Clone, Copy, PartialEq)]
enum Speech {
    Engine(Protocol),
    Oneshot,
    Json,
}

fn speech(table: TomlTable<'_>) -> Result<Option<Speech>, Mistake> {
    let engines = Protocol::VARIANTS.iter().copied().map(Speech::Engine);
    let choices: Vec<Speech> = engines.chain([Speech::Oneshot, Speech::Json]).collect();
    let name = |choice| match choice {
        Speech::Engine(protocol) => protocol.to_string(),
        Speech::Oneshot => oneshot::PROTOCOL.into(),
        Speech::Json => json::PROTOCOL.into(),
    };
    table.get("protocol").map(|field| field.choice(&choices, name)).transpose()
}

/// `None` if the table is for another kind of player. `source` is its `command`, `script` or `bot`.
pub fn read(source: Field<'_>, table: TomlTable<'_>, folder: &Path) -> Result<Option<Entrant>, Mistake> {
    let is_json = match (source.key, speech(table)?) {
        ("command" | "script", Some(Speech::Json)) => true,
        ("command", Some(Speech::Oneshot)) => false,
        _ => return Ok(None),
    };
    let place = table.get("folder").map(|field| field.string()).transpose()?;
    let place = place.map_or(folder.into(), |place| paths::resolve(folder, place));
    let standalone = match source_file(source, &place).filter(|_| is_json) {
        Some(file) => Standalone::unprepared(&file),
        None => Standalone::from_command(engine::words(source, &place)?, &place),
    };
    let standalone = standalone.map_err(|why| source.mistake(why))?;
    let name = bot_source::name_from(standalone.main_file());
    Ok(Some(Entrant::new(name, if is_json { Program::Json(standalone.into()) } else { Program::Oneshot(standalone) })))
}

/// A command that is nothing but a source or a folder is made ready as an entry would be.
fn source_file(source: Field<'_>, folder: &Path) -> Option<PathBuf> {
    let text = source.string().ok().filter(|text| !text.trim().is_empty())?;
    let path = paths::resolve(folder, text);
    let is_one_file = path.is_file() || !text.contains(' ');
    (source.key == "script" || path.is_dir() || (is_one_file && oneshot::is_program_file(&path))).then_some(path)
}

pub fn add_files(program: &mut Standalone, field: Field<'_>, folder: &Path) -> Result<(), Mistake> {
    if program.source_to_prepare().is_some() {
        return Err(field.mistake(say!("files-league-files-beside-source")));
    }
    for item in field.list("[\"book.txt\", \"lib\"]")? {
        let path = paths::resolve(folder, item.string()?);
        *program = program.clone().with_files([path]).map_err(|why| item.mistake(why))?;
    }
    Ok(())
}
