//! One `[[players]]` table.

use std::path::Path;

use super::document::{Field, Mistake};
use super::{Library, settings};
use crate::formats::{bot_source, text};
use crate::games::Game;
use crate::league::Entrant;
use crate::players::Program;
use crate::players::script::Script;

const KEYS: &[&str] = &["name", "script", "bot", "runtime"];
const ALIASES: &[(&str, &str)] = &[("file", "script"), ("path", "script"), ("source", "script")];

pub fn read(
    entry: Field<'_>,
    game: &'static dyn Game,
    folder: &Path,
    library: Library<'_>,
) -> Result<Entrant, Mistake> {
    let table = entry.table("[[players]]")?;
    let belongs_above =
        |key: &str| settings::KEYS.contains(&key) || game.settings().iter().any(|setting| setting.key == key);
    if let Some(stray) = table.fields().iter().find(|field| !KEYS.contains(&field.key) && belongs_above(field.key)) {
        return Err(stray.mistake(format!("{} is a league setting; move it above the first [[players]]", stray.key)));
    }
    table.allow_only(KEYS, ALIASES)?;
    let source = table.at_most_one(&["script", "bot"])?;
    let source = source.ok_or_else(|| entry.mistake("this player needs a script = \"FILE\" or a bot = \"NAME\""))?;
    let mut entrant = match source.key {
        "script" => {
            let path = text::resolve_path(folder, source.string()?);
            let code = bot_source::read(&path).map_err(|error| source.mistake(error))?;
            Entrant { name: bot_source::name_from(&path), program: Program::Script(Script::new(code)) }
        }
        _ => library(game, source.string()?).map_err(|error| source.mistake(error))?,
    };
    if let Some(field) = table.get("name") {
        entrant.name = field.string()?.to_owned();
    }
    if let Some(field) = table.get("runtime") {
        let Program::Script(script) = &mut entrant.program;
        script.runtime = field.variant()?;
    }
    Ok(entrant)
}
