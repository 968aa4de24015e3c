//! What a followed file or folder holds now.

use std::path::{Path, PathBuf};

use super::Difference;
use crate::analysis::check::Finding;
use crate::desk::{Claim, Source, SourceError};
use crate::formats::bot_source::Reader;
use crate::games::{Game, to_json_text};
use crate::players::script::{Lint, Script, lint_in_worker};
use crate::players::{Program, Waiter};
use crate::store::Store;

pub struct Reading {
    pub program: Result<Program, Difference>,
    pub read: Vec<PathBuf>,
}

impl Reading {
    /// As the same kind of program as `like`.
    pub fn of(store: &Store, game: &'static dyn Game, path: &Path, like: &Program) -> Reading {
        if !path.exists() {
            return Reading { program: Err(Difference::Gone), read: vec![path.into()] };
        }
        if let Program::Script(Script { runtime, .. }) = *like {
            let mut reader = Reader::default();
            let program = reader.read(path).map(|script| Program::Script(Script { runtime, ..script }));
            return Reading {
                program: program.map_err(|error| Difference::Unbuilt(error.to_string())),
                read: reader.paths(),
            };
        }
        let claim = if like.json().is_some() { Claim::Json } else { Claim::Oneshot };
        let source = Source { claim: Some(claim), ..Source::of_file(path, game) };
        let program = source.identify(|| Ok(store.home().into())).map(|(entrant, _)| entrant.program);
        let options = like.json().map(|json| json.options.clone()).unwrap_or_default();
        let program = program.map(|program| program.with_options(&options));
        let unbuilt = |error| match error {
            SourceError::Unprepared { why, .. } => Difference::Unbuilt(why),
            other => Difference::Unbuilt(other.to_string()),
        };
        Reading { program: program.map_err(unbuilt), read: vec![path.into()] }
    }
}

/// A plain script is read without parsing, and one that was saved half written should not become the version that plays.
pub fn parsed(program: Program, path: &Path) -> Result<Program, Difference> {
    let Some(script) = program.script().filter(|script| script.project.is_none()) else { return Ok(program) };
    let findings = lint_in_worker(&script.source, &Waiter::default()).unwrap_or_default();
    match findings.into_iter().find(|found| matches!(found.message, Lint::Syntax(_) | Lint::NoDecide)) {
        Some(found) => {
            let file = path.file_name().map(|name| name.to_string_lossy().into_owned());
            Err(Difference::Unbuilt(Finding { file, ..Finding::of_lint(found, script) }.with_place()))
        }
        None => Ok(program),
    }
}

/// Of what the author wrote. A runtime, options and the way that a script was built are no part of that.
pub fn files_hash(program: &Program) -> String {
    match program.script() {
        Some(script) => Program::Script(Script::new(to_json_text(&script.files()))).hash(),
        None => program.standalone().map_or_else(|| program.hash(), |standalone| standalone.digest.clone()),
    }
}
