//! What a match has written to its files. It lies in the data folder and outside the store, so that it costs no
//! commit, and so that a league which is saved or merged takes no path with it.
//!
//! Its first line is the [`Head`], and each other a [`Note`], in JSON.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file::{Kind, Origin, digest};
use super::{Style, Unwritable};

#[derive(Serialize, Deserialize)]
pub struct Head {
    pub owner: String,
    pub style: Style,
    pub files: Vec<Origin>,
}

/// A game was about to be written.
#[derive(Serialize, Deserialize)]
pub struct Note {
    pub kind: Kind,
    pub number: u32,
    pub digest: u64,
}

/// Whoever has it open is the only one that writes the match's files.
pub struct Ledger {
    path: PathBuf,
    file: File,
}

impl Ledger {
    pub fn create(path: &Path, head: &Head) -> io::Result<Ledger> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut ledger = Ledger { path: path.into(), file: File::create(path)? };
        ledger.file.lock()?;
        ledger.add_line(head)?;
        Ok(ledger)
    }

    pub fn open(path: &Path, owner: &str) -> io::Result<Option<(Ledger, Head, Vec<Note>)>> {
        if !path.is_file() {
            return Ok(None);
        }
        let file = File::options().read(true).append(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            outcome => outcome?,
        }
        let ledger = Ledger { path: path.into(), file };
        let mut lines =
            BufReader::new(&ledger.file).split(b'\n').filter(|line| !line.as_ref().is_ok_and(Vec::is_empty));
        let head = serde_json::from_slice::<Head>(&lines.next().transpose()?.unwrap_or_default()).ok();
        let Some(head) = head.filter(|head| head.owner == owner) else { return Ok(None) };
        let mut notes = Vec::new();
        for line in lines {
            // The game of a line that was cut short was never written.
            notes.extend(serde_json::from_slice::<Note>(&line?).ok());
        }
        Ok(Some((ledger, head, notes)))
    }

    pub fn note(&mut self, kind: Kind, number: u32, text: &str) -> Result<(), Unwritable> {
        let note = Note { kind, number, digest: digest(text.as_bytes()) };
        self.add_line(&note).map_err(|error| Unwritable(self.path.clone(), error))
    }

    /// The line break comes first, so that a line which was cut short spoils no other.
    fn add_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.file.write_all(format!("\n{}", serde_json::to_string(value)?).as_bytes())
    }

    pub fn remove(self) {
        // One that stays only makes a later run read the files again.
        let _ = std::fs::remove_file(&self.path);
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        // Closing is not enough while another thread's child, between fork and exec, shares the file.
        let _ = self.file.unlock();
    }
}
