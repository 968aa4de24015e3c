//! A format of records that belongs to one game, and is neither PGN nor PDN.

use std::path::Path;

use super::written::in_english;
use super::{Annotations, Heading, OWN_FORMATS, Skipped, Written, recognition};
use crate::analysis::variations::Tree;
use crate::games::{Game, PositionError};
use crate::referee::Record;

/// What came of one game of a file.
pub type Reading = Result<(Record, Annotations), Skipped>;
type Writer = fn(&Record, &Heading<'_>, Option<&Tree>) -> Result<Written, PositionError>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamesInFile {
    Many,
    /// Other programs expect a file for each game, though several can be joined.
    UsuallyOne,
    One,
}

#[derive(Debug)]
pub struct OwnFormat {
    /// Commands know the format by it, in small letters.
    pub title: &'static str,
    pub ending: &'static str,
    pub game: &'static dyn Game,
    pub games_in_file: GamesInFile,
    pub is_binary: bool,
    /// Whether a text is in this format. Only its ASCII can be trusted.
    pub recognises: fn(&str) -> bool,
    pub reader: fn(&[u8], &Path) -> Vec<Reading>,
    /// `None` for one that is only read.
    pub writer: Option<Writer>,
}

impl PartialEq for OwnFormat {
    fn eq(&self, other: &OwnFormat) -> bool {
        self.ending == other.ending
    }
}

impl OwnFormat {
    /// Such files are read whole.
    pub const SIZE_LIMIT: usize = 256 << 20;

    /// By the name's ending, or by the content where that does not tell.
    pub fn of(name: &Path, bytes: &[u8]) -> Option<&'static OwnFormat> {
        if recognition::is_named_as_records(name) {
            let ending = name.extension()?;
            OWN_FORMATS.iter().copied().find(|format| ending.eq_ignore_ascii_case(format.ending))
        } else {
            OwnFormat::of_text(&recognition::rough_text(bytes))
        }
    }

    pub fn of_file(path: &Path) -> Option<&'static OwnFormat> {
        OwnFormat::of(path, &recognition::telling_bytes(path))
    }

    pub fn of_text(text: &str) -> Option<&'static OwnFormat> {
        OWN_FORMATS.iter().copied().find(|format| (format.recognises)(text))
    }

    /// Of a game's formats, the one that holds the most comes first.
    pub fn writable() -> impl Iterator<Item = &'static OwnFormat> {
        OWN_FORMATS.iter().copied().filter(|format| format.writer.is_some())
    }

    /// The name is given since some formats keep facts in it.
    pub fn read(&self, bytes: &[u8], name: &Path) -> Vec<Reading> {
        (self.reader)(bytes, name)
    }

    pub fn write(&self, record: &Record, heading: &Heading<'_>, tree: Option<&Tree>) -> Result<Written, PositionError> {
        let writer = self.writer.ok_or_else(|| PositionError(say!("files-record-read-only", format = self.title)))?;
        if record.sheet.game != self.game {
            return Err(PositionError(say!(
                "files-record-format-of-other-game",
                format = self.title,
                game = record.sheet.game.title()
            )));
        }
        in_english(|| writer(record, heading, tree))
    }
}
