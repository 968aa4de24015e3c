//! One file of games, which others may have written to before, and may write to or edit meanwhile.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::ledger::Note;

/// How much of what a file held before is looked at, to know that it still does.
const SAMPLE: u64 = 4096;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Pgn,
    Epd,
}

impl Kind {
    /// What each game ends in.
    fn line_breaks(self) -> &'static [u8] {
        if self == Kind::Pgn { b"\n\n" } else { b"\n" }
    }
}

/// A file as the match found it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    kind: Kind,
    pub path: PathBuf,
    length: u64,
    /// Of the last [`SAMPLE`] bytes.
    digest: u64,
}

/// It passes over white space, which an editor may change.
pub fn digest(text: &[u8]) -> u64 {
    let visible: Vec<u8> = text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    Sha256::digest(visible).iter().take(8).fold(0, |sum, &byte| sum << 8 | u64::from(byte))
}

/// At most `count` bytes that end at `end`.
fn read_before(path: &Path, end: u64, count: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let start = file.seek(SeekFrom::Start(end.saturating_sub(count)))?;
    let mut bytes = Vec::new();
    file.take(end - start).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct GameFile {
    pub kind: Kind,
    pub path: PathBuf,
    file: File,
    /// `None` if a later run cannot carry it on.
    pub origin: Option<Origin>,
    /// The games that it has.
    numbers: HashSet<u32>,
    /// The games that the ledger has and the file lacks.
    pub unfound: Vec<u32>,
    /// Its last text, if that is no whole game of this match.
    strange_end: Vec<u8>,
    /// Whether a game can follow as it is. A file from elsewhere may end in the middle of a line.
    ends_well: bool,
}

impl GameFile {
    fn new(kind: Kind, path: &Path, file: File) -> GameFile {
        GameFile {
            kind,
            path: path.into(),
            file,
            origin: None,
            numbers: HashSet::new(),
            unfound: Vec::new(),
            strange_end: Vec::new(),
            ends_well: true,
        }
    }

    pub fn begin(kind: Kind, path: &Path, file: File) -> io::Result<GameFile> {
        let mut begun = GameFile::new(kind, path, file);
        let path = std::path::absolute(path)?;
        // `/dev/stdout` is another file in each run, and the ledger is text.
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|name| path.starts_with(name));
        let is_plain = !is_stream && path.to_str().is_some() && path.is_file();
        if is_plain && File::open(&path).is_ok() {
            begun.end_last_game()?;
            let length = begun.file.metadata()?.len();
            begun.origin = Some(Origin { kind, digest: digest(&read_before(&path, length, SAMPLE)?), path, length });
        }
        Ok(begun)
    }

    /// Finds out which of the noted games it has. Games are known by their text, so others may come between them.
    pub fn reopen(origin: &Origin, notes: &[Note]) -> io::Result<GameFile> {
        let file = File::options().create(true).append(true).open(&origin.path)?;
        let mut reopened = GameFile { ends_well: false, ..GameFile::new(origin.kind, &origin.path, file) };
        // An earlier match may have played the very same games.
        let is_unmoved = digest(&read_before(&origin.path, origin.length, SAMPLE)?) == origin.digest;
        let (mut counts, last) = reopened.count_games(if is_unmoved { origin.length } else { 0 })?;
        let notes = || notes.iter().filter(|note| note.kind == origin.kind);
        for note in notes() {
            if let Some(count @ 1..) = counts.get_mut(&note.digest)
                && reopened.numbers.insert(note.number)
            {
                *count -= 1;
            }
        }
        reopened.unfound = notes().map(|note| note.number).filter(|&number| reopened.lacks(number)).collect();
        let last_digest = digest(&last);
        if notes().all(|note| note.digest != last_digest) {
            reopened.strange_end = last;
        }
        Ok(reopened)
    }

    /// How often each game occurs after `start`, by its digest, and the text of the last.
    fn count_games(&self, start: u64) -> io::Result<(HashMap<u64, u32>, Vec<u8>)> {
        let mut reader = BufReader::new(File::open(&self.path)?);
        reader.seek(SeekFrom::Start(start))?;
        let mut counts = HashMap::new();
        let mut count = |game: &[u8]| *counts.entry(digest(game)).or_insert(0) += 1;
        let mut game = Vec::new();
        let mut line = Vec::new();
        let mut follows_blank = false;
        while reader.read_until(b'\n', &mut line)? > 0 {
            if self.kind == Kind::Epd || (follows_blank && line.starts_with(b"[")) {
                count(&game);
                game.clear();
            }
            follows_blank = line.trim_ascii().is_empty();
            game.append(&mut line);
        }
        count(&game);
        Ok((counts, game))
    }

    pub fn lacks(&self, number: u32) -> bool {
        !self.numbers.contains(&number)
    }

    pub fn remove_fragment_of(&mut self, text: &str) -> io::Result<()> {
        let fragment = self.strange_end.trim_ascii_end();
        if !fragment.is_empty() && text.as_bytes().starts_with(fragment) {
            let length = std::mem::take(&mut self.strange_end).len();
            // Windows cannot shorten a file that is open for appending only.
            let file = File::options().write(true).open(&self.path)?;
            file.set_len(file.metadata()?.len().saturating_sub(length as u64))?;
        }
        Ok(())
    }

    fn end_last_game(&mut self) -> io::Result<()> {
        let wanted = self.kind.line_breaks();
        let end = read_before(&self.path, self.file.metadata()?.len(), 2 * wanted.len() as u64)?;
        let present = end.iter().rev().filter(|&&byte| byte != b'\r').take_while(|&&byte| byte == b'\n').count();
        if !end.is_empty() && present < wanted.len() {
            self.file.write_all(&wanted[present..])?;
        }
        self.ends_well = true;
        Ok(())
    }

    pub fn add(&mut self, number: u32, text: &str) -> io::Result<()> {
        if !self.ends_well {
            self.end_last_game()?;
        }
        self.file.write_all(text.as_bytes())?;
        self.numbers.insert(number);
        Ok(())
    }
}
