//! A bot in TypeScript or in several files, built into the one module that runs.
//!
//! The arena only finds the files. A worker parses them, since source that is nested deeply overflows a stack.

mod builder;
mod edits;
mod error;
mod exports;
mod graph;
mod link;
mod module;
mod paths;
mod renaming;
#[cfg(test)]
mod tests;
mod typescript;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use builder::{Builder, answer};
pub use error::{BuildCause, BuildError};
pub use paths::{MODULE_ENDINGS, candidates, is_module_name, is_typescript};
pub(super) use renaming::authors_name;

use super::{BOT_FILE, Script};

pub const MOST_FILES: usize = 200;

/// One of the author's files. This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// From the folder that holds all of the bot's files, such as `lib/aim.ts`.
    pub name: String,
    pub text: Arc<str>,
}

/// What a script was built from. This is a stored format.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Project {
    /// The entry first.
    files: Vec<SourceFile>,
    lines: Vec<LineOrigin>,
}

/// The index of a file and a line in it, unless the build made the line.
type LineOrigin = Option<(usize, u32)>;

impl SourceFile {
    /// False only if it surely imports no file, so that a plain script needs no worker.
    pub fn may_need_building(&self) -> bool {
        let is_path = |(start, word): (usize, &str)| {
            let rest = self.text[start + word.len()..].trim_start();
            rest.strip_prefix(['"', '\'']).is_some_and(|path| path.starts_with('.'))
        };
        is_typescript(&self.name)
            || self.text.match_indices("from").chain(self.text.match_indices("import")).any(is_path)
    }
}

impl Script {
    /// The author's own files, the entry first. A plain script has one.
    pub fn files(&self) -> Vec<SourceFile> {
        match &self.project {
            Some(project) => project.files.clone(),
            None => vec![SourceFile { name: BOT_FILE.into(), text: self.source.clone() }],
        }
    }

    /// Built from `files`, under the same runtime. It may start a worker, so keep it off the frame.
    /// One JavaScript file that imports no other is taken as it is, even with a syntax error.
    pub fn with_files(&self, files: Vec<SourceFile>) -> Result<Script, BuildError> {
        Ok(Script { runtime: self.runtime, ..Builder::default().build(files)? })
    }

    /// The author's file and line for a line of [`Script::source`]. A plain script names no file.
    pub fn place_of(&self, line: u32) -> Option<(Option<String>, u32)> {
        let Some(project) = &self.project else { return Some((None, line)) };
        let (file, line) = (*project.lines.get((line as usize).checked_sub(1)?)?)?;
        Some((Some(project.files.get(file)?.name.clone()), line))
    }
}
