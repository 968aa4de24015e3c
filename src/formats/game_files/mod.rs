//! The PGN and EPD files that a match adds its games to. However often it is stopped, each file has each game once.

mod fastchess;
mod file;
mod ledger;
mod termination;

use std::io;
use std::path::{Path, PathBuf};

pub use fastchess::{EngineTags, FastchessStyle};
use file::GameFile;
pub use file::Kind;
use ledger::Ledger;
use serde::{Deserialize, Serialize};
pub use termination::{Stoppage, fastchess_termination, stoppage, termination};

use super::records::{self, Figure, Heading};
use crate::referee::Record;
use crate::system::language::Language;

/// How a match writes its PGN.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    pub site: Option<String>,
    pub is_minimal: bool,
    pub in_coordinates: bool,
    pub figures: Vec<Figure>,
    pub fastchess: Option<FastchessStyle>,
}

/// A stored game, with what its record does not say.
pub struct Entry<'a> {
    pub number: u32,
    pub round: u32,
    pub event: &'a str,
    /// Seconds since 1970.
    pub ended: i64,
    pub record: &'a Record,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("desk-cannot-write-because", path = _0.display(), error = _1))]
pub struct Unwritable(pub PathBuf, pub io::Error);

pub struct GameFiles {
    style: Style,
    files: Vec<GameFile>,
    ledger: Option<Ledger>,
}

impl GameFiles {
    pub fn new(style: Style) -> GameFiles {
        GameFiles { style, files: Vec::new(), ledger: None }
    }

    /// Games go after whatever the file holds.
    pub fn include(&mut self, kind: Kind, path: &Path, file: std::fs::File) -> Result<(), Unwritable> {
        self.files.push(GameFile::begin(kind, path, file).map_err(|error| Unwritable(path.into(), error))?);
        Ok(())
    }

    /// Begins the ledger that [`GameFiles::reopen`] needs. `owner` tells its league from any other.
    pub fn keep_ledger(&mut self, path: &Path, owner: String) -> Result<(), Unwritable> {
        let files: Vec<_> = self.files.iter().filter_map(|file| file.origin.clone()).collect();
        if !files.is_empty() {
            let head = ledger::Head { owner, style: self.style.clone(), files };
            self.ledger = Some(Ledger::create(path, &head).map_err(|error| Unwritable(path.into(), error))?);
        }
        Ok(())
    }

    /// `None` if there is no ledger of this owner, or if another program is writing the files.
    /// `approve` sees each file's path before it is touched.
    pub fn reopen(
        path: &Path,
        owner: &str,
        approve: impl Fn(&Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<GameFiles>> {
        let Some((ledger, head, notes)) = Ledger::open(path, owner).map_err(|error| Unwritable(path.into(), error))?
        else {
            return Ok(None);
        };
        let mut files = Vec::new();
        for origin in head.files {
            approve(&origin.path)?;
            files.push(GameFile::reopen(&origin, &notes).map_err(|error| Unwritable(origin.path, error))?);
        }
        Ok(Some(GameFiles { style: head.style, files, ledger: Some(ledger) }))
    }

    pub fn lacks(&self, number: u32) -> bool {
        self.files.iter().any(|file| file.lacks(number))
    }

    /// Adds it to each file that lacks it.
    pub fn add(&mut self, game: &Entry<'_>) -> anyhow::Result<()> {
        for file in self.files.iter_mut().filter(|file| file.lacks(game.number)) {
            let text = Language::english().speak(|| self.style.write(file.kind, game))?;
            // The ledger comes first: a note without its game is found out, and a game without its note is not.
            if let Some(ledger) = &mut self.ledger {
                ledger.note(file.kind, game.number, &text)?;
            }
            file.add(game.number, &text).map_err(|error| Unwritable(file.path.clone(), error))?;
        }
        Ok(())
    }

    /// Takes away the beginning of this game, if a file ends in it. Call it before any game is added.
    pub fn remove_fragment_of(&mut self, game: &Entry<'_>) -> anyhow::Result<()> {
        for file in self.files.iter_mut().filter(|file| file.lacks(game.number)) {
            let text = Language::english().speak(|| self.style.write(file.kind, game))?;
            file.remove_fragment_of(&text).map_err(|error| Unwritable(file.path.clone(), error))?;
        }
        Ok(())
    }

    /// The games that were being written when an earlier run ended, or that have been taken out since.
    pub fn unfound(&self) -> Vec<u32> {
        self.files.iter().flat_map(|file| &file.unfound).copied().collect()
    }

    /// The files are whole, so no later run shall touch them.
    pub fn close(self) {
        self.ledger.into_iter().for_each(Ledger::remove);
    }
}

impl Style {
    fn write(&self, kind: Kind, game: &Entry<'_>) -> anyhow::Result<String> {
        if let Some(text) = self.fastchess.as_ref().and_then(|own| own.write(self, kind, game)) {
            return Ok(text);
        }
        if kind == Kind::Epd {
            return Ok(game.record.sheet.end().map(|end| end.text() + "\n").unwrap_or_default());
        }
        let heading = Heading {
            event: game.event,
            site: self.site.as_deref(),
            round: game.round.to_string(),
            ended: game.ended,
            notation: None,
            in_coordinates: self.in_coordinates,
            is_minimal: self.is_minimal,
            figures: &self.figures,
            last_comment: Some(termination(game.record)),
        };
        Ok(records::write(game.record, &heading)?)
    }
}
