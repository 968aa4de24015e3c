//! The league file. A wrong one is refused whole, with the line at fault.

mod document;
mod engine;
mod oneshot;
mod players;
mod presets;
mod refereeing;
mod season;
mod settings;
mod terms;

#[cfg(test)]
mod tests;

use std::path::Path;

use document::{Mistake, TomlTable};
pub use presets::{PRESETS, Preset};

use super::{bot_source, paths, text};
use crate::games::Game;
use crate::league::{Club, Entrant, League, LeagueError, MAX_PLAYERS};

const SIZE_LIMIT: usize = 1 << 20;

/// What a league file may name beyond itself. Each error is for the user.
pub trait Library {
    fn bot(&self, game: &'static dyn Game, name: &str) -> Result<Entrant, String>;

    /// Those of a folder's entries that are ready.
    fn entries(&self, game: &'static dyn Game, folder: &Path) -> Result<Vec<Entrant>, String>;

    /// A seat whose own files take in what it must not read.
    fn breach(&self, entrants: &[Entrant]) -> Option<(usize, String)>;
}

#[derive(Debug, thiserror::Error)]
pub enum LeagueFileError {
    #[error(transparent)]
    Read(#[from] text::ReadError),
    #[error("{place}: {message}")]
    Mistake { place: String, message: String },
}

/// A file with `divisions` is a club's.
pub enum Contents {
    League(Box<League>),
    Club(Box<Club>),
}

/// With `as_club`, any file is read as one.
pub fn read(path: &Path, library: &dyn Library, as_club: bool) -> Result<Contents, LeagueFileError> {
    let text = text::read(path, SIZE_LIMIT)?;
    let contents = parse(&text, path, library).and_then(|league| {
        let document = document::parse(&text)?;
        let table = TomlTable::new(&text, &document);
        if !as_club && table.get("divisions").is_none() {
            return Ok(Contents::League(league.into()));
        }
        let preset = table.get("preset").map(|field| field.choice(PRESETS, |preset| preset.name.into())).transpose()?;
        let preset = preset.map_or("", |preset| preset.text);
        let players = league.entrants().len();
        let cycles = league.settings().games_per_pair;
        let (rules, time) = season::read(&[TomlTable::new(preset, &document::parse(preset)?), table], players, cycles)?;
        // A preset's clock for the test does not suit a league that has set its own.
        let has_own_time = table.at_most_one(&["time_control", "move_time_ms"])?.is_some();
        let time = if has_own_time { season::read(&[table], players, cycles)?.1 } else { time };
        Ok(Contents::Club(Club::new(&league, rules, time).into()))
    });
    contents.map_err(|Mistake { line, message }| {
        let line = line.map(|line| format!(", line {line}")).unwrap_or_default();
        LeagueFileError::Mistake { place: format!("{}{line}", path.display()), message }
    })
}

fn parse(text: &str, path: &Path, library: &dyn Library) -> Result<League, Mistake> {
    let document = document::parse(text)?;
    let table = TomlTable::new(text, &document);
    let folder = path.parent().unwrap_or(Path::new(""));
    let settings = settings::read(table, &bot_source::name_from(path), folder)?;
    let mut entries = table.get("players").map(|field| field.list("[[players]]")).transpose()?.unwrap_or_default();
    // Before any of their files is read.
    if let Some(extra) = entries.get(MAX_PLAYERS) {
        return Err(extra.mistake(LeagueError::Players(entries.len())));
    }
    let entrants = entries.iter().map(|&entry| players::read(entry, settings.game, folder, library));
    let mut entrants: Vec<Entrant> = entrants.collect::<Result<_, _>>()?;
    if let Some(field) = table.get("entries") {
        let found = library.entries(settings.game, &paths::resolve(folder, field.string()?));
        entrants.extend(found.map_err(|why| field.mistake(why))?);
        entries.resize(entrants.len(), field);
    }
    if let Some((seat, why)) = library.breach(&entrants).filter(|_| settings.sandbox != Some(false)) {
        return Err(entries[seat].mistake(why));
    }
    League::new(settings, entrants).map_err(|error| {
        let field = match error {
            LeagueError::PlayerName(seat, _) | LeagueError::SameName(seat, _) | LeagueError::Protocol(seat, ..) => {
                Some(entries[seat])
            }
            LeagueError::Games(_) => table.get("games_per_pair"),
            LeagueError::Players(_) => entries.last().copied().or(table.get("entries")),
            _ => None,
        };
        field.map_or(Mistake { line: None, message: error.to_string() }, |field| field.mistake(&error))
    })
}
