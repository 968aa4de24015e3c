//! A league file in two steps. Reading it only reads; whoever has admitted its entries then completes it.

use std::path::{Path, PathBuf};

use super::document::{self, Field, Mistake, TomlTable};
use super::players::{self, Library};
use super::presets::PRESETS;
use super::{host, season, settings};
use crate::analysis::privacy;
use crate::formats::{bot_source, paths, text};
use crate::games::Game;
use crate::league::night::{self, HostTable, NightPlan};
use crate::league::{Club, Entrant, League, LeagueError, MAX_PLAYERS, Settings};
use crate::players::Program;
use crate::players::oneshot::Standalone;

const SIZE_LIMIT: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum LeagueFileError {
    #[error(transparent)]
    Read(#[from] text::ReadError),
    #[error("{}", say!("files-fault-in-file", path = place, why = message))]
    Mistake { place: String, message: String },
}

impl LeagueFileError {
    fn new(path: &Path, Mistake { line, message }: Mistake) -> LeagueFileError {
        let path = path.display();
        let place = line.map_or_else(|| path.to_string(), |line| say!("files-line-of-file", path, line));
        LeagueFileError::Mistake { place, message }
    }
}

/// A file with `divisions` is a club's.
pub enum Contents {
    League(Box<League>),
    Club(Box<Club>),
}

/// All that a league file says. It still lacks the players in its folder of entries, and its sources are not compiled.
#[derive(Clone)]
pub struct Draft {
    path: PathBuf,
    text: String,
    settings: Settings,
    players: Vec<Entrant>,
    entries: Option<PathBuf>,
    host: Option<HostTable>,
}

pub fn read(path: &Path, library: Library<'_>) -> Result<Draft, LeagueFileError> {
    Draft::parse(&text::read(path, SIZE_LIMIT)?, path, library).map_err(|mistake| LeagueFileError::new(path, mistake))
}

fn player_fields(table: TomlTable<'_>) -> Result<Vec<Field<'_>>, Mistake> {
    Ok(table.get("players").map(|field| field.list("[[players]]")).transpose()?.unwrap_or_default())
}

impl Draft {
    pub(super) fn parse(text: &str, path: &Path, library: Library<'_>) -> Result<Draft, Mistake> {
        let document = document::parse(text)?;
        let table = TomlTable::new(text, &document);
        let folder = path.parent().unwrap_or(Path::new(""));
        let settings = settings::read(table, &bot_source::name_from(path), folder)?;
        let fields = player_fields(table)?;
        // Before any of their files is read.
        if let Some(extra) = fields.get(MAX_PLAYERS) {
            return Err(extra.mistake(LeagueError::Players(fields.len())));
        }
        let players = fields.iter().map(|&field| players::read(field, settings.game, folder, library));
        let players = players.collect::<Result<_, _>>()?;
        let entries = table.get("entries").map(Field::string).transpose()?.map(|name| paths::resolve(folder, name));
        let host = table.get("host").map(|field| host::read(field, folder)).transpose()?;
        Ok(Draft { path: path.into(), text: text.into(), settings, players, entries, host })
    }

    /// Whether it has a `[host]` table.
    pub fn is_night(&self) -> bool {
        self.host.is_some()
    }

    pub fn game(&self) -> &'static dyn Game {
        self.settings.game
    }

    pub fn folder_of_entries(&self) -> Option<&Path> {
        self.entries.as_deref()
    }

    /// The files and folders that players name in place of a command.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.players.iter().filter_map(|player| player.program.standalone()?.source_to_prepare())
    }

    /// With what `prepare` makes of each of the [`Draft::sources`].
    pub fn with_programs(
        &self,
        prepare: impl Fn(&Path) -> Result<Standalone, String>,
    ) -> Result<Draft, LeagueFileError> {
        let mut draft = self.clone();
        for (seat, player) in draft.players.iter_mut().enumerate() {
            if let Program::Json(json) = &mut player.program
                && let Some(source) = json.standalone.source_to_prepare()
            {
                let mistake = |why| self.mistake_in_player(seat, format!("{}: {why}", source.display()));
                json.standalone = prepare(source).map_err(mistake)?;
            }
        }
        Ok(draft)
    }

    fn mistake_in_player(&self, seat: usize, message: String) -> LeagueFileError {
        let line = document::parse(&self.text).ok().and_then(|document| {
            player_fields(TomlTable::new(&self.text, &document)).ok()?.get(seat)?.mistake(&message).line
        });
        LeagueFileError::new(&self.path, Mistake { line, message })
    }

    /// With the line that names the folder.
    pub fn mistake_in_entries(&self, message: String) -> LeagueFileError {
        let line = document::parse(&self.text)
            .ok()
            .and_then(|document| TomlTable::new(&self.text, &document).get("entries")?.mistake(&message).line);
        LeagueFileError::new(&self.path, Mistake { line, message })
    }

    /// No player's own files may take in the `private` paths. With `as_club`, any file is a club's.
    pub fn complete(
        &self,
        entries: Vec<Entrant>,
        private: &[PathBuf],
        as_club: bool,
    ) -> Result<Contents, LeagueFileError> {
        let contents = self.league(entries, private).and_then(|league| self.contents(league, as_club));
        contents.map_err(|mistake| LeagueFileError::new(&self.path, mistake))
    }

    /// As [`Draft::complete`], for a night. Any league file can be one, and its players may be too few as yet.
    pub fn complete_night(&self, entries: Vec<Entrant>, private: &[PathBuf]) -> Result<NightPlan, LeagueFileError> {
        self.night(entries, private).map_err(|mistake| LeagueFileError::new(&self.path, mistake))
    }

    pub(super) fn night(&self, entries: Vec<Entrant>, private: &[PathBuf]) -> Result<NightPlan, Mistake> {
        let document = document::parse(&self.text)?;
        let table = TomlTable::new(&self.text, &document);
        if let Some(field) = table.get("divisions") {
            return Err(field.mistake(say!("files-league-night-with-divisions")));
        }
        let host = self.host.clone().unwrap_or_default();
        if let Some(folder) = host.rules.folder.as_ref().filter(|folder| !folder.is_dir())
            && let Some(field) = table.get("host").and_then(|host| host.table("[host]").ok()?.get("folder"))
        {
            return Err(field.mistake(say!(
                "files-league-no-folder",
                path = folder.display(),
                hint = paths::hint(folder)
            )));
        }
        let players = self.with_players(entries, private, |mut players| {
            night::check_players(&self.settings, &players)?;
            players.iter_mut().for_each(|player| player.name = player.name.trim().into());
            Ok(players)
        })?;
        let settings = Settings { name: self.settings.name.trim().into(), ..self.settings.clone() };
        Ok(NightPlan { settings, players, host })
    }

    pub(super) fn league(&self, entries: Vec<Entrant>, private: &[PathBuf]) -> Result<League, Mistake> {
        self.with_players(entries, private, |players| League::new(self.settings.clone(), players))
    }

    /// What `make` objects to is put on its line.
    fn with_players<T>(
        &self,
        entries: Vec<Entrant>,
        private: &[PathBuf],
        make: impl FnOnce(Vec<Entrant>) -> Result<T, LeagueError>,
    ) -> Result<T, Mistake> {
        let document = document::parse(&self.text)?;
        let table = TomlTable::new(&self.text, &document);
        let entrants = [self.players.clone(), entries].concat();
        let mut fields = player_fields(table)?;
        if let Some(field) = table.get("entries") {
            fields.resize(entrants.len(), field);
        }
        if let Some((seat, why)) = privacy::breach(&entrants, private).filter(|_| self.settings.sandbox != Some(false))
        {
            return Err(fields[seat].mistake(why));
        }
        make(entrants).map_err(|error| {
            if let (LeagueError::Players(0 | 1), Some(host)) = (&error, table.get("host")) {
                return host.mistake(say!("files-league-host-instead", error));
            }
            let field = match error {
                LeagueError::PlayerName(seat, _) | LeagueError::SameName(seat, _) | LeagueError::Protocol(seat, ..) => {
                    fields.get(seat).copied()
                }
                LeagueError::Games(_) => table.get("games_per_pair"),
                LeagueError::Players(_) => fields.last().copied().or(table.get("entries")),
                _ => None,
            };
            field.map_or(Mistake { line: None, message: error.to_string() }, |field| field.mistake(&error))
        })
    }

    fn contents(&self, league: League, as_club: bool) -> Result<Contents, Mistake> {
        let document = document::parse(&self.text)?;
        let table = TomlTable::new(&self.text, &document);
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
    }
}
