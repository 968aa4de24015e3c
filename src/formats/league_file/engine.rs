//! The keys of a player that has a `command`.

use std::path::Path;

use super::document::{Field, Mistake, TomlTable};
use crate::formats::paths;
use crate::players::engine::{self, Engine};
use crate::protocols::Protocol;
use crate::system::paths::real;

pub const KEYS: &[&str] =
    &["protocol", "options", "folder", "rank_base", "piece_letters", "short_fen", "time_unit", "patience_ms"];

pub fn words(command: Field<'_>, league_folder: &Path) -> Result<Vec<String>, Mistake> {
    Ok(match command.string() {
        // A path with spaces needs no second pair of quotes.
        Ok(path) if league_folder.join(path).is_file() => vec![path.to_owned()],
        Ok(path)
            if let Ok(file) = std::path::absolute(paths::resolve(league_folder, path))
                && file.is_file()
                && path.contains(['/', '\\', '.']) =>
        {
            vec![file.to_string_lossy().into_owned()]
        }
        Ok(text) => engine::split_command(text).map_err(|why| command.mistake(why))?,
        Err(_) => {
            let items = command.list("[\"java\", \"-jar\", \"engine.jar\"]")?;
            items.into_iter().map(|word| word.string().map(str::to_owned)).collect::<Result<_, _>>()?
        }
    })
}

pub fn read(command: Field<'_>, table: TomlTable<'_>, league_folder: &Path) -> Result<Engine, Mistake> {
    let words = words(command, league_folder)?;
    let program = words.first().ok_or_else(|| command.mistake(say!("players-empty-command")))?;
    if engine::locate(program, Some(league_folder)).is_none() {
        return Err(command.mistake(say!(
            "files-league-program-missing",
            program,
            hint = paths::hint(&league_folder.join(program))
        )));
    }
    let (words, folder) = engine::anchor(words, league_folder);
    let protocol = table.get("protocol").ok_or_else(|| command.mistake(say!("files-league-needs-protocol")))?;
    Ok(Engine::new(words, folder, protocol.variant::<Protocol>()?))
}

/// Also for an engine from the library, whose settings these override.
pub fn apply(engine: &mut Engine, field: Field<'_>, league_folder: &Path) -> Result<(), Mistake> {
    match field.key {
        "protocol" => engine.protocol = field.variant()?,
        "rank_base" => engine.quirks.rank_base = Some(field.integer(0..=1)?),
        "piece_letters" => engine.quirks.piece_letters = Some(field.variant()?),
        "short_fen" => engine.quirks.short_fen = Some(field.boolean()?),
        "time_unit" => engine.quirks.time_unit = Some(field.variant()?),
        "patience_ms" => engine.quirks.patience_ms = Some(field.integer(1..=3_600_000)?),
        "folder" => {
            let folder = real(&paths::resolve(league_folder, field.string()?)).ok().filter(|path| path.is_dir());
            engine.folder = Some(folder.ok_or_else(|| field.mistake(say!("files-league-no-such-folder")))?);
        }
        _ => {
            for option in field.table("{ Hash = 16 }")?.fields() {
                engine.set_option(option.key.to_owned(), option.scalar()?);
            }
        }
    }
    Ok(())
}
