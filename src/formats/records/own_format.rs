//! A format of records that belongs to one game, and is neither PGN nor PDN.

use std::path::Path;

use super::{Annotations, Heading, OWN_FORMATS, Skipped};
use crate::analysis::variations::Tree;
use crate::games::{Game, PositionError};
use crate::referee::Record;

type AnnotatedReader = fn(&str) -> Vec<Result<(Record, Annotations), Skipped>>;
pub type Writer = fn(&Record, &Heading<'_>) -> Result<String, PositionError>;

/// Reading and writing with variations.
#[derive(Clone, Copy, Debug)]
pub struct Annotated {
    pub read: AnnotatedReader,
    pub write: fn(&Record, &Heading<'_>, Option<&Tree>) -> Result<String, PositionError>,
}

#[derive(Debug)]
pub struct OwnFormat {
    pub title: &'static str,
    /// Of its files. Commands know the format by it.
    pub ending: &'static str,
    pub game: &'static dyn Game,
    /// Whether other programs expect a file for each game.
    pub holds_one_game: bool,
    /// The path is given since some formats keep facts in a file's name.
    pub read: fn(&str, &Path) -> Vec<Result<Record, Skipped>>,
    /// `None` for one that has no variations.
    pub annotated: Option<Annotated>,
    /// `None` for one that is only read.
    pub write: Option<Writer>,
}

impl PartialEq for OwnFormat {
    fn eq(&self, other: &OwnFormat) -> bool {
        self.ending == other.ending
    }
}

impl OwnFormat {
    /// Such files are read whole.
    pub const SIZE_LIMIT: usize = 256 << 20;

    pub fn of_file(path: &Path) -> Option<&'static OwnFormat> {
        let ending = path.extension()?;
        OWN_FORMATS.iter().copied().find(|format| ending.eq_ignore_ascii_case(format.ending))
    }

    pub fn of(name: &Path, _bytes: &[u8]) -> Option<&'static OwnFormat> {
        OwnFormat::of_file(name)
    }

    /// The name is given since some formats keep facts in it.
    pub fn read(&self, bytes: &[u8], name: &Path) -> Vec<Result<(Record, Annotations), Skipped>> {
        let text = crate::formats::text::decode(bytes);
        let plain = |outcome: Result<Record, Skipped>| outcome.map(|record| (record, Annotations::default()));
        match self.annotated {
            Some(annotated) => (annotated.read)(&text),
            None => (self.read)(&text, name).into_iter().map(plain).collect(),
        }
    }

    pub fn with_variations() -> impl Iterator<Item = &'static OwnFormat> {
        OWN_FORMATS.iter().copied().filter(|format| format.annotated.is_some())
    }

    pub fn writable() -> impl Iterator<Item = &'static OwnFormat> {
        OWN_FORMATS.iter().copied().filter(|format| format.write.is_some())
    }
}
