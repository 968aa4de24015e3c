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

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Read(ReadError),
    #[error("{0} holds no game in {1}")]
    Empty(String, String),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error("the collection needs another name: {0}")]
    Name(#[from] NameError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl ImportError {
    /// As a clause about a file that has been named.
    pub(super) fn cause(&self) -> String {
        match self {
            ImportError::Read(ReadError::Io(path, error)) => format!("it cannot be read: {error}{}", paths::hint(path)),
            ImportError::Read(ReadError::TooLarge(_, limit)) => {
                ArchiveError::TooLarge { limit: *limit as u64 }.to_string()
            }
            ImportError::Empty(_, formats) => format!("it holds no game in {formats}"),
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
        let file = Some(printable(&self.file)).filter(|file| !file.is_empty());
        let place = Vec::from_iter(file.into_iter().chain((self.line > 0).then(|| format!("line {}", self.line))));
        let colon = if place.is_empty() { "" } else { ": " };
        write!(formatter, "{}{colon}{}", place.join(", "), self.why)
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
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let names = self.collections.iter().map(|(_, name, _)| format!("\"{name}\"")).collect::<Vec<_>>();
        write!(formatter, "{} new game{}", self.added(), plural(self.added()))?;
        if !names.is_empty() {
            write!(formatter, " in {}", names.join(" and "))?;
        }
        let counts = [
            (self.updated.len(), "brought up to date".into()),
            (self.known, "there already".into()),
            (self.skipped.len(), "skipped".into()),
            (self.cut_short.len(), format!("note{}", plural(self.cut_short.len()))),
            (self.other_files, format!("other file{} passed over", plural(self.other_files))),
        ];
        let mut counts = counts.iter().filter(|(count, _)| *count > 0);
        counts.try_for_each(|(count, what): &(usize, String)| write!(formatter, ", {count} {what}"))?;
        if self.was_stopped { write!(formatter, ", and then it was stopped") } else { Ok(()) }
    }
}
