//! League files and saved leagues. Neither starts a command before the user has seen it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use crate::formats::league_file::{self, Contents, Library};
use crate::games::Game;
use crate::league::Entrant;
use crate::players::Waiter;
use crate::players::oneshot::entry;
use crate::referee::printable;
use crate::runner::{Admission, EntryChecker};
use crate::store::{LeagueId, PlayerCommand, Store, StoreError};
use crate::ui::backend::CommandSender;
use crate::ui::competitions::Change;
use crate::ui::{Command, wording};

/// A league file that is being opened, with the user's answers so far. It is read anew after each.
#[derive(Clone, Default)]
pub struct LeagueFile {
    path: PathBuf,
    /// Whether it starts another league, though it has one already.
    is_fresh: bool,
    agreed_entries: Vec<PathBuf>,
    agreed_commands: Vec<PlayerCommand>,
}

/// Reading a file compiles and tries its entries, so this holds back those that the user has not met.
struct Guarded<'a> {
    checker: EntryChecker<'a>,
    agreed: &'a [PathBuf],
    held_back: RefCell<Vec<PathBuf>>,
}

impl Library for Guarded<'_> {
    fn bot(&self, game: &'static dyn Game, name: &str) -> Result<Entrant, String> {
        self.checker.bot(game, name)
    }

    fn entries(&self, game: &'static dyn Game, folder: &Path) -> Result<Vec<Entrant>, String> {
        let store = self.checker.store;
        let added: Vec<PathBuf> =
            store.bots().map_err(|error| error.to_string())?.into_iter().filter_map(|bot| bot.path).collect();
        let paths = entry::list(folder, store.home())?
            .into_iter()
            .map(|entry| std::path::absolute(&entry.path).unwrap_or(entry.path));
        let unknown: Vec<PathBuf> = paths.filter(|path| !added.contains(path) && !self.agreed.contains(path)).collect();
        if unknown.is_empty() {
            return self.checker.entries(game, folder);
        }
        self.held_back.replace(unknown);
        Err("its entries have not been agreed to".into())
    }

    fn breach(&self, entrants: &[Entrant]) -> Option<(usize, String)> {
        self.checker.breach(entrants)
    }
}

fn ask_to_run(introduction: &str, lines: impl Iterator<Item = String>, then: Command) -> Command {
    let list = lines.collect::<Vec<_>>().join("\n");
    let question = format!("{introduction} Run them only if you trust whoever sent it.\n\n{list}");
    Command::Confirm { question, verb: "Run them", then: then.into() }
}

/// The question that a stored league is waiting for, if any.
pub fn ask_about_league(store: &Store, id: LeagueId) -> Option<Command> {
    let Err(StoreError::NeedsConsent(commands)) = store.league(id) else { return None };
    let name = store.league_row(id).ok()?.settings.name;
    let introduction =
        format!("The league \"{name}\" came from somewhere else. Playing it runs these commands on your computer.");
    Some(ask_to_run(
        &introduction,
        commands.iter().map(ToString::to_string),
        Command::AgreeAndResume(id, commands.clone()),
    ))
}

impl LeagueFile {
    pub fn new(path: &Path) -> LeagueFile {
        LeagueFile { path: path.into(), ..LeagueFile::default() }
    }

    /// Starts its league or club, or asks the next question.
    pub fn open(self, store: &Store, command_sender: &CommandSender) -> anyhow::Result<Command> {
        let on_table = |table: &[Admission]| {
            let left_out: Vec<&str> = table.iter().filter(|entry| !entry.ready).map(|entry| &*entry.name).collect();
            if !left_out.is_empty() {
                command_sender.send(Command::Complain(format!(
                    "Not ready, and left out: {}. Drop their folder here to see why.",
                    left_out.join(", ")
                )));
            }
        };
        let on_progress = |_| command_sender.send(Command::Inform("Compiling and checking the entries…".into()));
        let checker = EntryChecker {
            store,
            waiter: &Waiter::default(),
            checks_anew: false,
            on_progress: &on_progress,
            on_table: &on_table,
        };
        let library = Guarded { checker, agreed: &self.agreed_entries, held_back: RefCell::default() };
        let contents = league_file::read(&self.path, &library, false);
        let held_back = library.held_back.take();
        if !held_back.is_empty() {
            return Ok(self.ask_about_entries(&held_back));
        }
        let contents = contents.map_err(|error| anyhow!("{error}"))?;
        let commands = match &contents {
            Contents::League(league) => store.unknown_commands(league.settings(), league.entrants())?,
            Contents::Club(club) => store.unknown_commands(&club.settings, &club.members)?,
        };
        if !commands.iter().all(|command| self.agreed_commands.iter().any(|agreed| agreed.covers(command))) {
            return Ok(self.ask_about_commands(&commands));
        }
        self.start(store, contents)
    }

    fn name(&self) -> String {
        printable(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    fn ask_about_entries(mut self, entries: &[PathBuf]) -> Command {
        let introduction = format!("Opening {} compiles and runs these programs on your computer.", self.name());
        self.agreed_entries.extend_from_slice(entries);
        ask_to_run(
            &introduction,
            entries.iter().map(|path| printable(&path.to_string_lossy())),
            Command::OpenLeagueFile(self),
        )
    }

    fn ask_about_commands(mut self, commands: &[PlayerCommand]) -> Command {
        let introduction = format!("Playing {} runs these commands on your computer.", self.name());
        self.agreed_commands.extend_from_slice(commands);
        ask_to_run(&introduction, commands.iter().map(ToString::to_string), Command::OpenLeagueFile(self))
    }

    fn start(self, store: &Store, contents: Contents) -> anyhow::Result<Command> {
        Ok(match contents {
            Contents::League(league) => match store.enter_league_file(&league, &self.path, self.is_fresh, false) {
                Err(StoreError::Departed { what, .. }) => {
                    let question =
                        wording::sentence(&format!("{what}. Start another league from this file? The old one stays."));
                    let then = Command::OpenLeagueFile(LeagueFile { is_fresh: true, ..self }).into();
                    Command::Confirm { question, verb: "Start another", then }
                }
                entered => Command::LeagueCreated(entered?),
            },
            Contents::Club(club) => {
                Command::Compete(store.find_club(&club.settings.name).map_or(Change::Found(club), Change::ShowClub))
            }
        })
    }
}

pub fn open_saved(store: &Store, path: &Path, command_sender: &CommandSender) -> anyhow::Result<Command> {
    const MOST_LISTED: usize = 3;
    let merged = store.merge(path)?;
    for league in merged.iter().filter(|league| !league.conflicts.is_empty()) {
        let mut lines: Vec<String> = league
            .conflicts
            .iter()
            .take(MOST_LISTED)
            .map(|conflict| wording::sentence(&conflict.to_string()))
            .collect();
        if league.conflicts.len() > MOST_LISTED {
            lines.push(format!(
                "There are {} more. Each game shows its own rulings.",
                league.conflicts.len() - MOST_LISTED
            ));
        }
        let name = &league.league.settings.name;
        command_sender.send(Command::Complain(format!(
            "This file disagrees with your copy of \"{name}\".\n{}",
            lines.join("\n")
        )));
    }
    let last = merged.last().with_context(|| format!("there is no league in {}", path.display()))?;
    Ok(Command::ShowTable(last.league.id))
}
