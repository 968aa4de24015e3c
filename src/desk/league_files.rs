//! Opening a league file: it is read, its entries are admitted, and only then is it a league, a club or a night.

use std::path::{Path, PathBuf};

use super::admission::EntryChecker;
use super::carrying_on::{Rerun, enter_league_file};
use super::error::{Departure, DeskError, Result};
use super::night;
use super::sources::prepare_source;
use crate::formats::league_file::{self, Contents, Draft};
use crate::league::night::NightPlan;
use crate::league::{Club, Entrant};
use crate::players::oneshot::entry;
use crate::store::nights::NightId;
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
    let (draft, entries) = prepare(draft, checker)?;
    Ok(draft.complete(entries, &[checker.store.home().into()], as_club)?)
}

/// As [`admit_entries`], for a night.
pub(super) fn plan_night(draft: &Draft, checker: &EntryChecker<'_>) -> Result<NightPlan> {
    let (draft, entries) = prepare(draft, checker)?;
    Ok(draft.complete_night(entries, &[checker.store.home().into()])?)
}

fn prepare(draft: &Draft, checker: &EntryChecker<'_>) -> Result<(Draft, Vec<Entrant>)> {
    let store = checker.store;
    let draft = draft.with_programs(|source| prepare_source(source, store.home(), checker.waiter))?;
    let table = draft.folder_of_entries().map(|folder| checker.admit(draft.game(), folder)).transpose();
    let table = table.map_err(|why| draft.mistake_in_entries(why))?.unwrap_or_default();
    let ready = table.into_iter().filter_map(|entry| entry.bot.filter(|_| entry.ready));
    let entrants = ready.map(|bot| Ok(store.entrant(bot)?)).collect::<Result<_>>()?;
    Ok((draft, entrants))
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
    /// Nothing of it is hosted or played yet.
    Night(NightId),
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
    pub fn open(mut self, checker: &EntryChecker<'_>) -> night::Result<Opened> {
        let store = checker.store;
        let draft = read_league_file(store, &self.path)?;
        let entries = self.unmet_entries(store, &draft)?;
        if !entries.is_empty() {
            self.agreed_entries.extend_from_slice(&entries);
            return Ok(Opened::Asks(Question::RunEntries(entries), self));
        }
        if draft.is_night() {
            return self.open_night(store, &plan_night(&draft, checker)?);
        }
        let contents = admit_entries(&draft, checker, false)?;
        let commands = match &contents {
            Contents::League(league) => store.unknown_commands(league.settings(), league.entrants())?,
            Contents::Club(club) => store.unknown_commands(&club.settings, &club.members)?,
        };
        if !self.has_agreed_to(&commands) {
            return Ok(self.ask_about(commands));
        }
        match contents {
            Contents::League(league) => match enter_league_file(store, &league, &self.path, self.rerun) {
                Err(DeskError::Departed(departure)) => Ok(self.ask_for_another(departure)),
                entered => Ok(Opened::League(entered?)),
            },
            Contents::Club(club) => {
                Ok(store.club_named(&club.settings.name)?.map_or(Opened::NewClub(club), Opened::Club))
            }
        }
    }

    fn open_night(self, store: &Store, plan: &NightPlan) -> night::Result<Opened> {
        let commands = store.unknown_commands(&plan.settings, &plan.players)?;
        if !self.has_agreed_to(&commands) {
            return Ok(self.ask_about(commands));
        }
        match night::open_plan(store, plan, &self.path, self.rerun) {
            Err(night::NightError::Desk(DeskError::Departed(departure))) => Ok(self.ask_for_another(departure)),
            opened => opened.map(Opened::Night),
        }
    }

    fn has_agreed_to(&self, commands: &[PlayerCommand]) -> bool {
        commands.iter().all(|command| self.agreed_commands.iter().any(|agreed| agreed.covers(command)))
    }

    fn ask_about(mut self, commands: Vec<PlayerCommand>) -> Opened {
        self.agreed_commands.extend_from_slice(&commands);
        Opened::Asks(Question::RunCommands(commands), self)
    }

    fn ask_for_another(self, departure: Departure) -> Opened {
        Opened::Asks(Question::StartAnother(departure), LeagueFile { rerun: Rerun::Fresh, ..self })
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
