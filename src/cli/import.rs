use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::{FaultFound, Globals, output};
use crate::desk::{self, Imported};
use crate::formats::records::Skipped;
use crate::store::Store;

#[derive(Args)]
pub struct Import {
    /// PGN of chess or xiangqi, PDN of checkers, or PSQ, REC or SGF of gomoku
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Import {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let mut done = Vec::new();
        for path in &self.files {
            let style = ProgressStyle::with_template("{bar:30} {percent}%, {eta} left  {wide_msg}")?;
            let bar = ProgressBar::new(1)
                .with_style(style)
                .with_message(path.display().to_string())
                .with_finish(ProgressFinish::AndClear);
            bar.tick();
            let outcome = desk::import(&store, path, |done, size| {
                bar.set_length(size);
                bar.set_position(done);
            });
            drop(bar);
            match outcome {
                // One file that cannot be read does not keep the others out.
                Err(error) => output::tell(&format!("ringside: {error}")),
                Ok(imported) if globals.json => done.push((path, imported)),
                Ok(imported) => {
                    imported.skipped.iter().chain(&imported.cut_short).for_each(|game| {
                        output::tell(&format!("{}, line {}: {}", path.display(), game.line, game.why))
                    });
                    output::print(&format!("{}: {imported}", path.display()))?;
                    done.push((path, imported));
                }
            }
        }
        if globals.json {
            print_json(&store, &done)?;
        }
        if done.len() == self.files.len() { Ok(()) } else { Err(FaultFound.into()) }
    }
}

/// The games stream from the store, since there may be millions.
fn print_json(store: &Store, done: &[(&PathBuf, Imported)]) -> anyhow::Result<()> {
    const PAGE: u32 = 1000;
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut separator = "";
    let collections = || done.iter().flat_map(|(_, imported)| &imported.collections);
    write!(out, "{{\"games\":[")?;
    for (id, _, numbers) in collections() {
        for start in numbers.clone().step_by(PAGE as usize) {
            for game in store.games_numbered(*id, start..numbers.end.min(start + PAGE))? {
                write!(out, "{}{}", std::mem::replace(&mut separator, ","), crate::games::to_json_text(&game.line))?;
            }
        }
    }
    let faults = |list: fn(&Imported) -> &[Skipped]| {
        serde_json::Value::from_iter(done.iter().flat_map(|(path, imported)| {
            let entry =
                move |fault: &Skipped| json!({ "file": path.to_string_lossy(), "line": fault.line, "why": fault.why });
            list(imported).iter().map(entry)
        }))
    };
    let skipped = faults(|imported| &imported.skipped);
    let cut_short = faults(|imported| &imported.cut_short);
    let known: usize = done.iter().map(|(_, imported)| imported.known).sum();
    let leagues = serde_json::Value::from_iter(collections().map(|(id, name, _)| json!({ "id": id.0, "name": name })));
    writeln!(out, "],\"skipped\":{skipped},\"known\":{known},\"leagues\":{leagues},\"cutShort\":{cut_short}}}")?;
    Ok(out.flush()?)
}
