//! `entries`, and the same table for a league file that names a folder.

use std::path::PathBuf;

use anyhow::anyhow;
use clap::Args;
use serde_json::json;

use super::arguments::{self, GameArgument};
use super::{Globals, output};
use crate::desk::{Admission, EntryChecker};
use crate::league::Protection;
use crate::players::Waiter;
use crate::referee::printable;
use crate::store::Store;

#[derive(Args)]
pub struct Entries {
    /// Each file or subfolder in it is one player
    folder: PathBuf,
    #[arg(long, value_parser = arguments::game(), ignore_case = true, default_value = crate::games::first_taking(crate::games::PlayerKind::Oneshot).id())]
    game: GameArgument,
}

impl Entries {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let table = with_checker(&store, true, &|_| {}, |checker| checker.admit(self.game, &self.folder))
            .map_err(|why| anyhow!(why))?;
        let protection = Protection::here();
        if globals.json {
            return output::print_json(&json!({ "entries": table, "sandbox": protection }));
        }
        output::print(&format!("{}\n{}", describe(&table), protection.sentence()))
    }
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
    format!(
        "{}\n\n{ready} of {} entries are ready.",
        output::columns(["Entry", "Language", "State", "Note"], rows),
        table.len()
    )
}
