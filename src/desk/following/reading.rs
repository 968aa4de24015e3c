//! What a followed file or folder holds now.

use std::path::{Path, PathBuf};

use super::Difference;
use crate::desk::{Claim, Source, SourceError};
use crate::formats::bot_source::Reader;
use crate::games::{Game, to_json_text};
use crate::players::Program;
use crate::players::script::Script;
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
        let unbuilt = |error| match error {
            SourceError::Unprepared { why, .. } => Difference::Unbuilt(why),
            other => Difference::Unbuilt(other.to_string()),
        };
        Reading { program: program.map_err(unbuilt), read: vec![path.into()] }
    }
}

/// Of what the author wrote. A script's runtime and the way that it was built are no part of its files.
pub fn files_hash(program: &Program) -> String {
    match program.script() {
        Some(script) => Program::Script(Script::new(to_json_text(&script.files()))).hash(),
        None => program.hash(),
    }
}
