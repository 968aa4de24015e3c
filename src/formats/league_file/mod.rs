//! The league file. A wrong one is refused whole, with the line at fault.

mod document;
mod engine;
mod players;
mod presets;
mod settings;
mod terms;

#[cfg(test)]
mod tests;

use std::path::Path;

use document::{Mistake, Table};
pub use presets::{PRESETS, Preset};

use super::{bot_source, text};
use crate::games::Game;
use crate::league::{Entrant, League, LeagueError};

const SIZE_LIMIT: usize = 1 << 20;

/// Finds a library bot by its name, or says why not.
pub type Library<'a> = &'a dyn Fn(&'static dyn Game, &str) -> Result<Entrant, String>;

#[derive(Debug, thiserror::Error)]
pub enum LeagueFileError {
    #[error(transparent)]
    Read(#[from] text::ReadError),
    #[error("{place}: {message}")]
    Mistake { place: String, message: String },
}

pub fn read(path: &Path, library: Library<'_>) -> Result<League, LeagueFileError> {
    parse(&text::read(path, SIZE_LIMIT)?, path, library).map_err(|Mistake { line, message }| {
        let line = line.map(|line| format!(", line {line}")).unwrap_or_default();
        LeagueFileError::Mistake { place: format!("{}{line}", path.display()), message }
    })
}

fn parse(text: &str, path: &Path, library: Library<'_>) -> Result<League, Mistake> {
    let document = document::parse(text)?;
    let table = Table::new(text, &document);
    let folder = path.parent().unwrap_or(Path::new(""));
    let settings = settings::read(table, &bot_source::name_from(path), folder)?;
    let entries = table.get("players").map(|field| field.list("[[players]]")).transpose()?.unwrap_or_default();
    let entrants = entries.iter().map(|&entry| players::read(entry, settings.game, folder, library));
    let entrants = entrants.collect::<Result<_, _>>()?;
    League::new(settings, entrants).map_err(|error| {
        let field = match error {
            LeagueError::PlayerName(seat, _) | LeagueError::SameName(seat, _) | LeagueError::Protocol(seat, ..) => {
                Some(entries[seat])
            }
            LeagueError::Games(_) => table.get("games_per_pair"),
            LeagueError::Players(_) => entries.last().copied(),
            _ => None,
        };
        field.map_or(Mistake { line: None, message: error.to_string() }, |field| field.mistake(&error))
    })
}
