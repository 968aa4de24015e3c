//! From an organizer's folder to checked players in the library.

use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;

use crate::analysis::check::{self, CheckReport, Finding, Severity};
use crate::formats::bot_source;
use crate::games::Game;
use crate::league::{MAX_NAME_LENGTH, MAX_PLAYERS, same_name};
use crate::players::oneshot::entry::{self, Entry, Prepared};
use crate::players::{Program, Waiter};
use crate::referee::printable;
use crate::store::{BotId, Store};

/// One line of the table of entries. Scripts depend on these names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Admission {
    pub name: String,
    pub language: Option<&'static str>,
    pub ready: bool,
    /// Why it is not ready, or what it got wrong although it is. The first line is the gist.
    pub why: Option<String>,
    #[serde(skip)]
    pub bot: Option<BotId>,
}

pub struct EntryChecker<'a> {
    pub store: &'a Store,
    pub waiter: &'a Waiter,
    /// Whether a version that has been checked is checked again. A league must find the same players each time.
    pub checks_anew: bool,
    /// Told how many entries there are, each time that one is done.
    pub on_progress: &'a (dyn Fn(usize) + Sync),
    pub on_table: &'a dyn Fn(&[Admission]),
}

impl EntryChecker<'_> {
    pub fn admit(&self, game: &'static dyn Game, folder: &Path) -> Result<Vec<Admission>, String> {
        let home = self.store.home();
        let &EntryChecker { waiter, checks_anew, on_progress, .. } = self;
        let entries = entry::list(folder, home)?;
        if entries.len() > MAX_PLAYERS {
            return Err(format!("{} holds more than {MAX_PLAYERS} entries", folder.display()));
        }
        let admit = |entry: &Entry| {
            let admission = admit_one(&Store::reopen(home)?, game, entry, checks_anew, waiter);
            on_progress(entries.len());
            admission
        };
        let table =
            entries.par_iter().map(admit).collect::<anyhow::Result<Vec<_>>>().map_err(|error| error.to_string())?;
        (self.on_table)(&table);
        Ok(table)
    }
}

fn admit_one(
    store: &Store,
    game: &'static dyn Game,
    entry: &Entry,
    checks_anew: bool,
    waiter: &Waiter,
) -> anyhow::Result<Admission> {
    let mut name: String = printable(&entry.name).trim().chars().take(MAX_NAME_LENGTH).collect();
    if name.is_empty() || game.house_bots().iter().any(|house| same_name(house.name, &name)) {
        name = format!("{name} (entry)").trim().into();
    }
    let (language, prepared) = match bot_source::typescript_entry(&entry.path) {
        Some(file) => (Some("TypeScript"), Ok(Prepared::Script(file))),
        None => entry.prepare(store.home(), waiter),
    };
    let program = prepared.and_then(|prepared| match prepared {
        Prepared::Program(program) => check::find_protocol(game, program, waiter).map_err(|why| why.to_string()),
        Prepared::Script(file) => {
            bot_source::read_entry(&file, &entry.path).map(Program::Script).map_err(|error| error.to_string())
        }
    });
    let program = match program {
        Ok(program) => program,
        Err(why) => return Ok(Admission { name, language, ready: false, why: Some(why), bot: None }),
    };
    let filed = store.add_bot(game, &name, &program, Some(&entry.path))?;
    let report: CheckReport = match store.bot(filed.bot)?.report.filter(|_| !checks_anew) {
        Some(report) => report,
        None => check::check(game, &program, waiter)?,
    };
    store.save_report(filed.bot, filed.version, &report)?;
    let why = report.objection().map(Finding::with_place);
    Ok(Admission { name, language, ready: report.worst() != Severity::Fault, why, bot: Some(filed.bot) })
}
