//! One file or subfolder of an organizer's folder, made into a program.
//!
//! What plays is a copy, so nothing that happens to the folder later can change a running league.

use std::path::{Path, PathBuf};

use super::command::real;
use super::contents::is_litter;
use super::{Recognised, Standalone};
use crate::players::Waiter;
use crate::players::files::{archive_stem, ends_in};

/// What lies beside the entries and is none.
const PAPERS: [&str; 8] = ["md", "txt", "pdf", "toml", "csv", "json", "html", "pdn"];

pub struct Entry {
    pub name: String,
    pub path: PathBuf,
}

pub enum Prepared {
    /// Its protocol is not known yet.
    Program(Standalone),
    /// A bot under the contract, which is read as any script is.
    Script(PathBuf),
}

/// In the order of their names. `home` is passed over, should it lie among them.
pub fn paths_in(folder: &Path, home: &Path) -> Result<Vec<PathBuf>, String> {
    let items =
        std::fs::read_dir(folder).map_err(|error| say!("players-unreadable-folder", path = folder.display(), error))?;
    let home = real(home).ok();
    let is_entry = |path: &PathBuf| {
        let is_paper = path.is_file() && ends_in(path, &PAPERS);
        let holds_home = home.as_ref().is_some_and(|home| real(path).is_ok_and(|path| home.starts_with(path)));
        !is_litter(&path.file_name().unwrap_or_default().to_string_lossy()) && !is_paper && !holds_home
    };
    let mut paths: Vec<PathBuf> = items.flatten().map(|item| item.path()).filter(is_entry).collect();
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    Ok(paths)
}

/// Each is called as its file is, without the ending unless only that tells two apart.
pub fn named(paths: Vec<PathBuf>) -> Vec<Entry> {
    let whole = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let short = |path: &PathBuf| match path.is_dir() {
        true => whole(path),
        false => archive_stem(path).unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into()),
    };
    let shorts: Vec<String> = paths.iter().map(short).collect();
    let entry = |(path, short): (PathBuf, &String)| {
        let namesakes = shorts.iter().filter(|other| caseless::compatibility_caseless_match_str(other, short));
        Entry { name: if namesakes.count() > 1 { whole(&path) } else { short.clone() }, path }
    };
    paths.into_iter().zip(&shorts).map(entry).collect()
}

/// The entries of a folder that has some. An archive in place of the folder is listed as itself, unopened.
pub fn list(folder: &Path, home: &Path) -> Result<Vec<Entry>, String> {
    let is_archive = folder.is_file() && archive_stem(folder).is_some();
    let paths = if is_archive { vec![folder.into()] } else { paths_in(folder, home)? };
    if paths.is_empty() { Err(say!("desk-no-entry", path = folder.display())) } else { Ok(named(paths)) }
}

impl Entry {
    /// Its language, if that was recognised, and what came of it. `home` is the data folder.
    pub fn prepare(&self, home: &Path, waiter: &Waiter) -> (Option<&'static str>, Result<Prepared, String>) {
        self.prepare_for(&self.name, home, waiter)
    }

    /// For an entry whose files are not called after their `owner`.
    pub fn prepare_for(
        &self,
        owner: &str,
        home: &Path,
        waiter: &Waiter,
    ) -> (Option<&'static str>, Result<Prepared, String>) {
        let found = Recognised::of(self);
        let language = found.as_ref().ok().map(Recognised::language);
        let prepared = found.and_then(|found| match found.is_contract_bot() {
            true => Ok(Prepared::Script(found.main_file())),
            false => found.build(home, owner, waiter).map(Prepared::Program),
        });
        (language, prepared.map_err(|obstacle| obstacle.to_string()))
    }
}
