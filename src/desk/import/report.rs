//! What came of an import.

use std::fmt::{Display, Formatter};
use std::ops::Range;

use serde::Serialize;

use crate::formats::archive::ArchiveError;
use crate::formats::paths;
use crate::formats::text::ReadError;
use crate::league::NameError;
use crate::referee::printable;
use crate::store::{GameId, LeagueId, StoreError};
use crate::system::language::{and_list, comma_list};

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Read(ReadError),
    #[error("{}", say!("desk-import-file-without-games", path = _0, formats = _1))]
    Empty(String, String),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error("{}", say!("desk-import-bad-name", why = _0))]
    Name(#[from] NameError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl ImportError {
    /// As a clause about a file that has been named.
    pub(super) fn cause(&self) -> String {
        match self {
            ImportError::Read(ReadError::Io(path, error)) => {
                say!("desk-import-unreadable", error, hint = paths::hint(path))
            }
            ImportError::Read(ReadError::TooLarge(_, limit)) => {
                ArchiveError::TooLarge { limit: *limit as u64 }.to_string()
            }
            ImportError::Empty(_, formats) => say!("desk-import-without-games", formats),
            other => other.to_string(),
        }
    }
}

/// What could not be read, and where. Scripts depend on these names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ImportFault {
    /// A file in an archive has the archive's path before its own. Pasted text has none.
    pub file: String,
    /// 0 for a whole file, and in a file that is no text.
    pub line: u64,
    pub why: String,
}

impl Display for ImportFault {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> std::fmt::Result {
        let path = printable(&self.file);
        let why = &self.why;
        formatter.write_str(&match (path.is_empty(), self.line) {
            (true, 0) => why.clone(),
            (true, line) => say!("files-fault-on-line", line, why),
            (false, 0) => say!("files-fault-in-file", path, why),
            (false, line) => say!("files-fault-in-file", path = say!("files-line-of-file", path, line), why),
        })
    }
}

#[derive(Debug, Default)]
pub struct Imported {
    /// Each with its name and the numbers of its new games.
    pub collections: Vec<(LeagueId, String, Range<u32>)>,
    /// How many games were in the store already.
    pub known: usize,
    /// The games that were unfinished before this import, and have now grown or ended.
    pub updated: Vec<GameId>,
    /// Games, and whole files.
    pub skipped: Vec<ImportFault>,
    /// Notes on the games that were read in part, such as a variation that ends at an illegal move.
    pub cut_short: Vec<ImportFault>,
    /// How many files of folders and archives are in no format of games.
    pub other_files: usize,
    /// The first game that was read, new or not. `None` if the whole file was known.
    pub first: Option<GameId>,
    /// Why the first of the given paths that could not be read was skipped.
    pub refusal: Option<ImportError>,
    pub was_stopped: bool,
}

impl Imported {
    pub fn added(&self) -> usize {
        self.collections.iter().map(|(.., numbers)| numbers.len()).sum()
    }

    pub(super) fn unless_refused(mut self) -> Result<Imported, ImportError> {
        self.refusal.take().map_or(Ok(self), Err)
    }
}

impl Display for Imported {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> std::fmt::Result {
        let names = self.collections.iter().map(|(_, name, _)| say!("desk-import-collection", name));
        let added = match names.reduce(|others, last| and_list([others, last])) {
            Some(collections) => say!("desk-import-added-to", count = self.added(), collections),
            None => say!("desk-import-added", count = self.added()),
        };
        let unless_zero = |count: usize, fact: fn(usize) -> String| (count > 0).then(|| fact(count));
        let more = [
            unless_zero(self.updated.len(), |count| say!("desk-import-updated", count)),
            unless_zero(self.known, |count| say!("desk-import-known", count)),
            unless_zero(self.skipped.len(), |count| say!("desk-import-skipped", count)),
            unless_zero(self.cut_short.len(), |count| say!("desk-import-notes", count)),
            unless_zero(self.other_files, |count| say!("desk-import-other-files", count)),
        ];
        let facts = comma_list([added].into_iter().chain(more.into_iter().flatten()));
        formatter.write_str(&if self.was_stopped { say!("desk-import-stopped", facts) } else { facts })
    }
}
