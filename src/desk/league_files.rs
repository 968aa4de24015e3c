//! Opening a league file: it is read, its entries are admitted, and only then is it a league or a club.

use std::path::{Path, PathBuf};

use super::admission::EntryChecker;
use super::carrying_on::{Rerun, enter_league_file};
use super::error::{Departure, DeskError, Result};
use super::sources::prepare_source;
use crate::formats::league_file::{self, Contents, Draft};
use crate::league::Club;
use crate::players::oneshot::entry;
use crate::store::{BotVersion, ClubId, LeagueId, PlayerCommand, Store};

/// Changes nothing, and runs nothing.
pub fn read_league_file(store: &Store, path: &Path) -> Result<Draft> {
    let library = |game, name: &str, number| {
        store
            .find_bot(Some(game), name)
            .and_then(|bot| store.entrant(BotVersion { bot: bot.id, number }))
            .map_err(|error| error.to_string())
    };
    Ok(league_file::read(path, &library)?)
}

/// Compiles the file's sources. Its entries are also checked and added to the library, and those that are ready take part.
pub fn admit_entries(draft: &Draft, checker: &EntryChecker<'_>, as_club: bool) -> Result<Contents> {
    let store = checker.store;
    let draft = draft.with_programs(|source| prepare_source(source, store.home(), checker.waiter))?;
    let table = draft.folder_of_entries().map(|folder| checker.admit(draft.game(), folder)).transpose();
    let table = table.map_err(|why| draft.mistake_in_entries(why))?.unwrap_or_default();
    let ready = table.into_iter().filter_map(|entry| entry.bot.filter(|_| entry.ready));
    let entrants = ready.map(|bot| Ok(store.entrant(bot)?)).collect::<Result<_>>()?;
    Ok(draft.complete(entrants, &[store.home().into()], as_club)?)
}

/// A league file that may have come from anyone, with the user's answers so far. It is read anew after each.
#[derive(Clone, Default)]
pub struct LeagueFile {
    pub path: PathBuf,
    rerun: Rerun,
    agreed_entries: Vec<PathBuf>,
    agreed_commands: Vec<PlayerCommand>,
}

pub enum Opened {
    League(LeagueId),
    Club(ClubId),
    /// It has not been set up yet.
    NewClub(Box<Club>),
    /// With the file to open if the answer is yes.
    Asks(Question, LeagueFile),
}

pub enum Question {
    /// May these be compiled and run?
    RunEntries(Vec<PathBuf>),
    RunCommands(Vec<PlayerCommand>),
    StartAnother(Departure),
}

impl LeagueFile {
    pub fn new(path: &Path) -> LeagueFile {
        LeagueFile { path: path.into(), ..LeagueFile::default() }
    }

    /// Starts no command before the user has seen it.
    pub fn open(mut self, checker: &EntryChecker<'_>) -> Result<Opened> {
        let store = checker.store;
        let draft = read_league_file(store, &self.path)?;
        let entries = self.unmet_entries(store, &draft)?;
        if !entries.is_empty() {
            self.agreed_entries.extend_from_slice(&entries);
            return Ok(Opened::Asks(Question::RunEntries(entries), self));
        }
        let contents = admit_entries(&draft, checker, false)?;
        let commands = match &contents {
            Contents::League(league) => store.unknown_commands(league.settings(), league.entrants())?,
            Contents::Club(club) => store.unknown_commands(&club.settings, &club.members)?,
        };
        if !commands.iter().all(|command| self.agreed_commands.iter().any(|agreed| agreed.covers(command))) {
            self.agreed_commands.extend_from_slice(&commands);
            return Ok(Opened::Asks(Question::RunCommands(commands), self));
        }
        match contents {
            Contents::League(league) => match enter_league_file(store, &league, &self.path, self.rerun) {
                Err(DeskError::Departed(departure)) => {
                    Ok(Opened::Asks(Question::StartAnother(departure), LeagueFile { rerun: Rerun::Fresh, ..self }))
                }
                entered => entered.map(Opened::League),
            },
            Contents::Club(club) => {
                Ok(store.club_named(&club.settings.name)?.map_or(Opened::NewClub(club), Opened::Club))
            }
        }
    }

    /// Those that are neither in the library nor agreed to.
    fn unmet_entries(&self, store: &Store, draft: &Draft) -> Result<Vec<PathBuf>> {
        let added: Vec<PathBuf> = store.bots()?.into_iter().filter_map(|bot| bot.path).collect();
        let entries = draft.folder_of_entries().map(|folder| entry::list(folder, store.home())).transpose();
        let entries = entries.map_err(|why| draft.mistake_in_entries(why))?.unwrap_or_default();
        let paths = entries.into_iter().map(|entry| std::path::absolute(&entry.path).unwrap_or(entry.path));
        let paths = paths.chain(draft.sources().map(Path::to_owned));
        Ok(paths.filter(|path| !added.contains(path) && !self.agreed_entries.contains(path)).collect())
    }
}
