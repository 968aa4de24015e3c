//! Both ends of a build: the arena's, which asks, and the worker's, which parses.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::link::{self, Linked};
use super::{BuildCause, BuildError, MOST_FILES, Project, SourceFile, graph, is_typescript};
use crate::games::to_json_text;
use crate::players::script::connection::Connection;
use crate::players::script::{BOT_FILE, Runtime, SOURCE_LIMIT, Script};
use crate::players::{Failure, Waiter};

#[derive(Serialize, Deserialize)]
enum Request {
    Imports(SourceFile),
    Link(Vec<SourceFile>),
}

/// The worker's answer to a request. Both are JSON.
pub fn answer(request: &str) -> serde_json::Result<String> {
    Ok(match serde_json::from_str(request)? {
        Request::Imports(file) => to_json_text(&graph::imported_paths(&file)),
        Request::Link(files) => to_json_text(&link::link(&files)),
    })
}

/// Starts a worker when it first needs one.
#[derive(Default)]
pub struct Builder {
    worker: Option<Connection>,
}

impl Builder {
    /// The relative paths that a file imports, even for types alone, each with its line.
    pub fn imported_paths(&mut self, file: &SourceFile) -> Result<Vec<(String, u32)>, BuildError> {
        if file.may_need_building() { self.ask(&file.name, &Request::Imports(file.clone())) } else { Ok(Vec::new()) }
    }

    /// The entry comes first.
    pub fn build(&mut self, files: Vec<SourceFile>) -> Result<Script, BuildError> {
        let entry = files.first().ok_or_else(|| BuildError::of_file(BOT_FILE, BuildCause::NoFiles))?;
        if files.len() == 1 && !is_typescript(&entry.name) && self.imported_paths(entry)?.is_empty() {
            return Ok(Script::new(entry.text.clone()));
        }
        if files.len() > MOST_FILES || files.iter().map(|file| file.text.len()).sum::<usize>() > SOURCE_LIMIT {
            return Err(BuildError::of_file(&entry.name, BuildCause::TooLarge));
        }
        let Linked { source, lines } = self.ask(&entry.name, &Request::Link(files.clone()))?;
        Ok(Script { project: Some(Arc::new(Project { files, lines })), ..Script::new(source) })
    }

    /// `file` is blamed if the worker dies.
    fn ask<T: DeserializeOwned>(&mut self, file: &str, request: &Request) -> Result<T, BuildError> {
        let waiter = &Waiter::default();
        let mut exchange = || {
            let mut worker = self.worker.take().map_or_else(|| Connection::open(Runtime::QuickJs, waiter), Ok)?;
            let answer = worker.ask(&format!("build {}", to_json_text(request)), waiter)?;
            self.worker = Some(worker);
            Ok(answer)
        };
        exchange().unwrap_or_else(|failure| {
            let cause = match failure {
                Failure::Arena(why) => BuildCause::NoWorker(why.to_string()),
                Failure::Player(_) | Failure::Cancelled => BuildCause::NestedTooDeeply,
            };
            Err(BuildError::of_file(file, cause))
        })
    }
}
