//! `entries`, and the same table for a league file that names a folder.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use anyhow::{Context, anyhow};
use clap::Args;
use serde_json::json;

use super::arguments::{self, GameArgument};
use super::{Globals, output};
use crate::desk::{Admission, EntryChecker};
use crate::league::Protection;
use crate::players::Waiter;
use crate::referee::printable;
use crate::store::Store;
use crate::words;

#[derive(Args)]
pub struct Entries {
    /// Each file, subfolder or archive in it is one player. It may itself be a .zip or a .tar.gz
    folder: PathBuf,
    #[arg(long, value_parser = arguments::game(), ignore_case = true, default_value = crate::games::first_taking(crate::games::PlayerKind::Oneshot).id())]
    game: GameArgument,
    /// Keep running, and print the table again whenever an entry arrives, changes or goes
    #[arg(long)]
    watch: bool,
}

impl Entries {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        if self.watch {
            return self.follow(globals, &store);
        }
        let table = with_checker(&store, true, &|_| {}, |checker| checker.admit(self.game, &self.folder))
            .map_err(|why| anyhow!(why))?;
        print_table(globals, &table)
    }

    /// Until Ctrl-C, or until nobody reads its output.
    fn follow(&self, globals: &Globals, store: &Store) -> anyhow::Result<()> {
        self.folder.metadata().with_context(|| format!("cannot read the folder {}", self.folder.display()))?;
        let waiter = &Waiter::default();
        let outcome = RefCell::new(Ok(()));
        let tell_of_watching = || output::tell(&format!("Watching {}. Press Ctrl-C to stop.", self.folder.display()));
        let on_table = |table: &[Admission]| match print_table(globals, table) {
            Ok(()) => tell_of_watching(),
            Err(error) => {
                *outcome.borrow_mut() = Err(error);
                waiter.signals.cancelled.store(true, Ordering::Relaxed);
            }
        };
        let on_trouble = |why: String| {
            output::tell(&why);
            tell_of_watching();
        };
        let checker = EntryChecker { store, waiter, checks_anew: true, on_progress: &|_| {}, on_table: &on_table };
        checker.follow(self.game, &self.folder, || true, on_trouble);
        outcome.into_inner()
    }
}

fn print_table(globals: &Globals, table: &[Admission]) -> anyhow::Result<()> {
    let protection = Protection::here();
    let document = json!({ "entries": table, "sandbox": protection, "copies": Admission::copies_in(table) });
    output::report(globals, &document, &format!("{}\n{}", describe(table), protection.sentence()))
}

/// With a progress bar from the first entry on.
pub fn with_checker<T>(
    store: &Store,
    checks_anew: bool,
    on_table: &dyn Fn(&[Admission]),
    work: impl FnOnce(&EntryChecker<'_>) -> T,
) -> T {
    let bar = std::sync::OnceLock::new();
    let on_progress = |total: usize| bar.get_or_init(|| output::progress_bar(total as u64, "entries")).inc(1);
    let on_table = |table: &[Admission]| {
        bar.get().inspect(|bar| bar.finish_and_clear());
        on_table(table);
    };
    work(&EntryChecker {
        store,
        waiter: &Waiter::default(),
        checks_anew,
        on_progress: &on_progress,
        on_table: &on_table,
    })
}

pub fn describe(table: &[Admission]) -> String {
    let rows = table.iter().map(|Admission { name, language, ready, why, .. }| {
        let gist = printable(why.as_deref().and_then(|why| why.lines().next()).unwrap_or_default());
        [name.clone(), language.unwrap_or("?").into(), if *ready { "ready" } else { "NOT READY" }.into(), gist]
    });
    let ready = table.iter().filter(|entry| entry.ready).count();
    let copies = words::uploads::copies(&Admission::copies_in(table));
    let copies: String = copies.iter().map(|sentence| format!("{sentence}\n")).collect();
    format!(
        "{}\n\n{copies}{ready} of {} entries are ready.",
        output::columns(["Entry", "Language", "State", "Note"], rows),
        table.len()
    )
}
