//! From an organizer's folder to checked players in the library.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::uploads::{self, Entries, Stamp, Unpacked};
use crate::analysis::check::{self, CheckReport, Finding, Severity};
use crate::analysis::copies::Likeness;
use crate::formats::archive::{self, FOLDER_LIMITS};
use crate::formats::bot_source;
use crate::games::Game;
use crate::league::{MAX_NAME_LENGTH, MAX_PLAYERS, same_name};
use crate::players::oneshot::entry::{Entry, Prepared};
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
    /// With the entries that come after it, so that each pair is in the table once.
    #[serde(skip)]
    pub likenesses: Vec<Likeness>,
}

impl Admission {
    /// The closest first.
    pub fn copies_in(table: &[Admission]) -> Vec<Likeness> {
        let mut found: Vec<Likeness> = table.iter().flat_map(|row| row.likenesses.clone()).collect();
        found.sort_by(Likeness::closest_first);
        found
    }
}

pub struct EntryChecker<'a> {
    pub store: &'a Store,
    pub waiter: &'a Waiter,
    /// Whether a version that has been checked is checked again. A league must find the same players each time.
    pub checks_anew: bool,
    /// Told how many entries there are to check, each time that one is done.
    pub on_progress: &'a (dyn Fn(usize) + Sync),
    pub on_table: &'a dyn Fn(&[Admission]),
}

#[derive(Clone)]
struct Checked {
    stamp: Stamp,
    admission: Admission,
    sources: Vec<String>,
}

/// By each entry's name and path.
type Earlier = HashMap<(String, PathBuf), Checked>;

impl EntryChecker<'_> {
    /// `folder` may be an archive.
    pub fn admit(&self, game: &'static dyn Game, folder: &Path) -> Result<Vec<Admission>, String> {
        self.admit_changed(game, folder, &mut Earlier::new())
    }

    /// Admits the folder, and then whatever changes in it while `is_following`, until the waiter is cancelled.
    pub fn follow(
        &self,
        game: &'static dyn Game,
        folder: &Path,
        is_following: impl Fn() -> bool,
        on_trouble: impl Fn(String),
    ) {
        let mut earlier = Earlier::new();
        let mut stamp = Some(Stamp::of_folder(folder));
        while let Some(known) = stamp {
            if let Err(why) = self.admit_changed(game, folder, &mut earlier) {
                on_trouble(why);
            }
            stamp = uploads::wait_for_change(folder, known, || !is_following(), || self.waiter.is_cancelled());
        }
    }

    fn admit_changed(
        &self,
        game: &'static dyn Game,
        folder: &Path,
        earlier: &mut Earlier,
    ) -> Result<Vec<Admission>, String> {
        let home = self.store.home();
        let &EntryChecker { waiter, checks_anew, on_progress, .. } = self;
        let entries = Entries::at(folder, home)?;
        match entries.list.len() {
            0 => return Err(say!("desk-no-entry", path = folder.display())),
            1..=MAX_PLAYERS => {}
            _ => return Err(say!("desk-too-many-entries", path = folder.display(), most = MAX_PLAYERS)),
        }
        let key = |entry: &Entry| (entry.name.clone(), entry.path.clone());
        let stamped = entries.list.iter().map(|entry| (entry, Stamp::of_entry(&entry.path)));
        let changed: Vec<_> =
            stamped.filter(|(entry, stamp)| earlier.get(&key(entry)).is_none_or(|old| old.stamp != *stamp)).collect();
        let check = |&(entry, stamp): &(&Entry, Stamp)| {
            let origin = if entries.unpacked.is_some() { folder } else { &entry.path };
            let outcome = admit_one(&Store::reopen(home)?, game, entry, origin, checks_anew, waiter);
            on_progress(changed.len());
            outcome.map(|(admission, sources)| (key(entry), Checked { stamp, admission, sources }))
        };
        let checked = changed.par_iter().map(check).collect::<anyhow::Result<Vec<_>>>();
        earlier.extend(checked.map_err(|error| error.to_string())?);
        let present: Vec<_> = entries.list.iter().filter_map(|entry| earlier.remove_entry(&key(entry))).collect();
        let table = with_copies(game, present.iter().map(|(_, checked)| checked.clone()));
        *earlier = present.into_iter().collect();
        (self.on_table)(&table);
        Ok(table)
    }
}

fn with_copies(game: &dyn Game, entries: impl Iterator<Item = Checked>) -> Vec<Admission> {
    let (sources, mut table): (Vec<_>, Vec<_>) =
        entries.map(|checked| ((checked.admission.name.clone(), checked.sources), checked.admission)).unzip();
    for likeness in uploads::find_copies(game, &sources) {
        if let Some(row) = table.iter_mut().find(|row| row.name == likeness.names[0]) {
            row.likenesses.push(likeness);
        }
    }
    table
}

/// With its source texts. `origin` is the user's own file or folder that it came in.
fn admit_one(
    store: &Store,
    game: &'static dyn Game,
    listed: &Entry,
    origin: &Path,
    checks_anew: bool,
    waiter: &Waiter,
) -> anyhow::Result<(Admission, Vec<String>)> {
    let mut name: String = printable(&listed.name).trim().chars().take(MAX_NAME_LENGTH).collect();
    if name.is_empty() || game.house_bots().iter().any(|house| same_name(house.name, &name)) {
        name = format!("{name} (entry)").trim().into();
    }
    let row = Admission { name, language: None, ready: false, why: None, bot: None, likenesses: Vec::new() };
    let is_archive =
        listed.path.symlink_metadata().is_ok_and(|data| data.is_file()) && archive::is_archive(&listed.path);
    let unpacked = match is_archive.then(|| Unpacked::of_archive(&listed.path, FOLDER_LIMITS)).transpose() {
        Ok(unpacked) => unpacked,
        Err(why) => return Ok((Admission { why: Some(why), ..row }, Vec::new())),
    };
    let entry = unpacked.as_ref().map_or(listed, |unpacked| &unpacked.entry);
    let sources = uploads::texts_at(&entry.path);
    let (language, prepared) = match bot_source::typescript_entry(&entry.path) {
        Some(file) => (Some("TypeScript"), Ok(Prepared::Script(file))),
        None => entry.prepare_for(&listed.name, store.home(), waiter),
    };
    let program = prepared.and_then(|prepared| match prepared {
        Prepared::Program(program) => check::find_protocol(game, program, waiter).map_err(|why| why.to_string()),
        Prepared::Script(file) => {
            bot_source::read_entry(&file, &entry.path).map(Program::Script).map_err(|error| error.to_string())
        }
    });
    let program = match program {
        Ok(program) => program,
        Err(why) => return Ok((Admission { language, why: Some(why), ..row }, sources)),
    };
    let filed = store.add_bot(game, &row.name, &program, Some(origin))?;
    let report: CheckReport = match store.bot(filed.bot)?.report.filter(|_| !checks_anew) {
        Some(report) => report,
        None => check::check(game, &program, waiter)?,
    };
    store.save_report(filed.bot, filed.version, &report)?;
    let why = report.objection().map(Finding::with_place);
    Ok((Admission { language, ready: report.worst() != Severity::Fault, why, bot: Some(filed.bot), ..row }, sources))
}
