//! `import`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use clap::Args;
use serde_json::json;

use super::{FaultFound, Globals, output};
use crate::desk::{self, ImportFault, Imported};
use crate::games::to_json_text;
use crate::store::{GameRow, Store};

#[derive(Args)]
pub struct Import {
    /// Files of games, such as PGN, PDN, XQF or SGF, or folders or archives of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The collection that gets them all; it is made if need be [default: one for each path, named after it]
    #[arg(long, value_name = "NAME")]
    into: Option<String>,
}

impl Import {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let mut done = Vec::new();
        let mut is_all_read = true;
        for paths in self.paths.chunks(if self.into.is_some() { self.paths.len() } else { 1 }) {
            let subject = match paths {
                [path] => path.display().to_string(),
                _ => format!("{} paths", paths.len()),
            };
            let outcome = output::with_progress(&subject, |on_progress| match &self.into {
                Some(name) => desk::import_into(&store, paths, name, &AtomicBool::new(false), on_progress),
                None => desk::import(&store, &paths[0], on_progress),
            });
            is_all_read &= outcome.as_ref().is_ok_and(|imported| imported.refusal.is_none());
            match outcome {
                // One file that cannot be read does not keep the others out.
                Err(error) => output::tell(&format!("ringside: {error}")),
                Ok(imported) => {
                    let faults = imported.skipped.iter().chain(&imported.cut_short);
                    let is_told =
                        |fault: &&ImportFault| !globals.json || (fault.line == 0 && imported.refusal.is_some());
                    faults.filter(is_told).for_each(|fault| output::tell(&fault.to_string()));
                    if !globals.json {
                        output::print(&format!("{subject}: {imported}"))?;
                    }
                    done.push(imported);
                }
            }
        }
        if globals.json {
            print_json(&store, &done)?;
        }
        if is_all_read { Ok(()) } else { Err(FaultFound.into()) }
    }
}

/// The games stream from the store, since there may be millions.
fn print_json(store: &Store, done: &[Imported]) -> anyhow::Result<()> {
    const PAGE: u32 = 1000;
    let mut out = BufWriter::new(std::io::stdout().lock());
    let collections = || done.iter().flat_map(|imported| &imported.collections);
    let updated = || done.iter().flat_map(|imported| &imported.updated);
    write!(out, "{{\"games\":[")?;
    let mut separator = "";
    let mut write_game =
        |game: &GameRow| write!(out, "{}{}", std::mem::replace(&mut separator, ","), to_json_text(&game.line));
    for &id in updated() {
        write_game(&store.game_row(id)?)?;
    }
    for (id, _, numbers) in collections() {
        for start in numbers.clone().step_by(PAGE as usize) {
            store.games_numbered(*id, start..numbers.end.min(start + PAGE))?.iter().try_for_each(&mut write_game)?;
        }
    }
    let faults = |list: fn(&Imported) -> &[ImportFault]| to_json_text(&Vec::from_iter(done.iter().flat_map(list)));
    let skipped = faults(|imported| &imported.skipped);
    let cut_short = faults(|imported| &imported.cut_short);
    let known: usize = done.iter().map(|imported| imported.known).sum();
    let leagues = serde_json::Value::from_iter(collections().map(|(id, name, _)| json!({ "id": id.0, "name": name })));
    let updated = serde_json::Value::from_iter(updated().map(|id| id.0));
    write!(out, "],\"skipped\":{skipped},\"known\":{known},\"leagues\":{leagues},")?;
    writeln!(out, "\"cutShort\":{cut_short},\"updated\":{updated}}}")?;
    Ok(out.flush()?)
}
