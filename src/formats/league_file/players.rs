//! One `[[players]]` table.

use std::collections::BTreeMap;
use std::path::Path;

use super::document::{Field, Mistake, TomlTable};
use super::{engine, settings, standalone, terms};
use crate::formats::{bot_source, paths};
use crate::games::Game;
use crate::league::Entrant;
use crate::players::Program;
use crate::referee::{self, OwnBook};

/// Looks up the bot of this game and name, at this version or else its newest. Its error is for the user.
pub type Library<'a> = &'a dyn Fn(&'static dyn Game, &str, Option<u32>) -> Result<Entrant, String>;

const KEYS: &[&str] =
    &["name", "script", "command", "bot", "person", "version", "runtime", "files", "author", "book", "book_depth"];
const PERSON_KEYS: &[&str] = &["name", "person", "time_control", "move_time_ms"];
const ALIASES: &[(&str, &str)] = &[
    ("file", "script"),
    ("path", "script"),
    ("source", "script"),
    ("cmd", "command"),
    ("engine", "command"),
    ("dir", "folder"),
    ("human", "person"),
    ("tc", "time_control"),
];

pub fn read(
    entry: Field<'_>,
    game: &'static dyn Game,
    folder: &Path,
    library: Library<'_>,
) -> Result<Entrant, Mistake> {
    let table = entry.table("[[players]]")?;
    let keys = [KEYS, engine::KEYS, terms::KEYS].concat();
    let belongs_above = |key: &str| {
        [settings::KEYS, super::refereeing::KEYS, super::season::KEYS].concat().contains(&key)
            || game.settings().iter().any(|setting| setting.key == key)
    };
    if let Some(stray) = table.fields().iter().find(|field| !keys.contains(&field.key) && belongs_above(field.key)) {
        return Err(stray.mistake(say!("files-league-above-players", key = stray.key)));
    }
    table.allow_only(&keys, ALIASES)?;
    if let Some(field) = table.get("person")
        && field.boolean()?
    {
        return read_person(field, table);
    }
    let source = table.at_most_one(&["script", "command", "bot"])?;
    let source = source.ok_or_else(|| entry.mistake(say!("files-league-needs-source")))?;
    let mut entrant = match source.key {
        _ if let Some(entrant) = standalone::read(source, table, folder)? => entrant,
        "script" => {
            let path = paths::resolve(folder, source.string()?);
            let script = bot_source::read_script_to_play(&path).map_err(|error| source.mistake(error))?;
            Entrant::new(bot_source::name_from(&path), Program::Script(script))
        }
        "command" => {
            let engine = engine::read(source, table, folder)?;
            Entrant::new(bot_source::name_from(Path::new(&engine.command[0])), Program::Engine(engine))
        }
        _ => {
            let find =
                |field: Field<'_>, version| library(game, source.string()?, version).map_err(|why| field.mistake(why));
            // The newest first, so that a wrong name is not blamed on the version.
            let newest = find(source, None)?;
            table.get("version").map_or(Ok(newest), |field| find(field, Some(field.integer(1..=u32::MAX)?)))?
        }
    };
    entrant.terms = terms::read(table)?;
    for field in table.fields() {
        match (field.key, &mut entrant.program) {
            ("name", _) => entrant.name = field.string()?.to_owned(),
            ("version", _) if source.key != "bot" => {
                return Err(field.mistake(say!("files-league-version-without-bot")));
            }
            ("author", _) => entrant.terms.author = Some(field.string()?.into()),
            ("book", _) => {
                let file = std::path::absolute(paths::resolve(folder, field.string()?))
                    .map_err(|error| field.mistake(error))?;
                referee::open_book(&file).map_err(|why| field.mistake(format!("{}: {why}", file.display())))?;
                entrant.terms.book = Some(OwnBook {
                    file,
                    depth: table.get("book_depth").map_or(Ok(1000), |depth| depth.integer(1..=1000))?,
                });
            }
            ("runtime", Program::Script(script)) => script.runtime = field.variant()?,
            ("runtime", _) => return Err(field.mistake(say!("files-league-runtime-without-script"))),
            ("files", Program::Oneshot(program)) => standalone::add_files(program, field, folder)?,
            ("files", Program::Json(json)) => standalone::add_files(&mut json.standalone, field, folder)?,
            ("files", _) => return Err(field.mistake(say!("files-league-files-without-program"))),
            ("protocol" | "folder", Program::Oneshot(_) | Program::Json(_)) => {}
            ("options", Program::Json(json)) => json.options.extend(read_options(field)?),
            ("options", Program::Script(script)) => {
                *script = script.with_options(&read_options(field)?).map_err(|error| field.mistake(error))?;
            }
            (key, Program::Engine(player)) if engine::KEYS.contains(&key) => engine::apply(player, field, folder)?,
            (key, other) if engine::KEYS.contains(&key) => {
                return Err(field.mistake(say!("files-league-key-for-engines", key, kind = other.kind())));
            }
            _ => {}
        }
    }
    Ok(entrant)
}

fn read_person(flag: Field<'_>, table: TomlTable<'_>) -> Result<Entrant, Mistake> {
    if let Some(stray) = table.fields().iter().find(|field| !PERSON_KEYS.contains(&field.key)) {
        return Err(stray.mistake(say!("files-league-key-for-programs", key = stray.key)));
    }
    let name = table.get("name").ok_or_else(|| flag.mistake(say!("files-league-person-needs-name")))?;
    Ok(Entrant { terms: terms::read(table)?, ..Entrant::person(name.string()?) })
}

fn read_options(field: Field<'_>) -> Result<BTreeMap<String, String>, Mistake> {
    let options = field.table("{ depth = 3 }")?.fields();
    options.iter().map(|option| Ok((option.key.to_owned(), option.scalar()?))).collect()
}
