//! An archive's files in a folder that goes when it is dropped. What plays is a copy, so none outlives it.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use crate::formats::archive::{ArchiveError, Files, Limits};
use crate::players::files::archive_stem;
use crate::players::oneshot::entry::Entry;
use crate::system::temporary::TemporaryFolder;

pub struct Unpacked {
    /// Named as its author did, which a main file or a Python package may depend on.
    pub entry: Entry,
    _folder: TemporaryFolder,
}

impl Unpacked {
    /// `name` must be one that a folder can have.
    pub fn new(name: &str, files: &Files) -> io::Result<Unpacked> {
        let folder = TemporaryFolder::new("entry")?;
        let path: PathBuf = folder.path().join(name);
        files.write_into(&path)?;
        Ok(Unpacked { entry: Entry { name: name.into(), path }, _folder: folder })
    }

    /// The error is a clause about "it".
    pub fn of_archive(path: &Path, limits: Limits) -> Result<Unpacked, String> {
        let file = File::open(path).map_err(|error| ArchiveError::Unreadable(error.to_string()));
        let files = file.and_then(|file| Files::read(BufReader::new(file), limits)).map_err(|why| why.to_string())?;
        let stem = archive_stem(path).filter(|stem| !stem.is_empty() && !stem.starts_with('.'));
        let name = files.wrapper.clone().or(stem).unwrap_or_else(|| "entry".into());
        Unpacked::new(&name, &files).map_err(|error| say!("desk-upload-not-unpacked-because", error))
    }

    pub fn path(&self) -> &Path {
        &self.entry.path
    }
}
