//! Gives an author a program to begin from.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::players::json::Starter;

/// `place` is a folder or a new file. Returns the file. One that exists may hold somebody's work, and is never replaced.
pub fn write_starter(starter: Starter, place: &Path) -> Result<PathBuf, String> {
    let usual = Path::new(starter.file_name());
    let is_folder = place.is_dir() || place.extension().is_none();
    let file = if is_folder { place.join(usual) } else { place.to_owned() };
    if file.extension() != usual.extension() {
        let ending = usual.extension().unwrap_or_default().display();
        return Err(say!("desk-starter-ending", path = file.display(), language = starter.language(), ending));
    }
    let write = || {
        std::fs::create_dir_all(file.parent().unwrap_or(place))?;
        std::fs::File::create_new(&file)?.write_all(starter.source().as_bytes())
    };
    match write() {
        Ok(()) => Ok(file),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && file.exists() => {
            Err(say!("desk-starter-exists", path = file.display()))
        }
        Err(error) => Err(say!("desk-cannot-write-because", path = file.display(), error)),
    }
}
