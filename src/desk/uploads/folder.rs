//! The entries in an organizer's folder, or in an archive in its place.

use std::io::{self, Read};
use std::path::Path;

use super::unpacked::Unpacked;
use super::watch::is_data_folder;
use crate::formats::archive::{self, ENTRY_LIMITS, FOLDER_LIMITS};
use crate::formats::bot_source;
use crate::players::oneshot::entry::{self, Entry};

/// A file with one of these names at its top shows that an archive is one program.
const MAIN_STEMS: [&str; 3] = ["main", "__main__", "command"];

pub struct Entries {
    /// In the order of their names.
    pub list: Vec<Entry>,
    /// Holds them, if they came in one archive.
    pub unpacked: Option<Unpacked>,
}

impl Entries {
    /// `home` is passed over, should it lie among them.
    pub fn at(place: &Path, home: &Path) -> Result<Entries, String> {
        if !(place.is_file() && archive::is_archive(place)) {
            return Ok(Entries { list: entry::named(entry::paths_in(place, home)?), unpacked: None });
        }
        let unpacked =
            Unpacked::of_archive(place, FOLDER_LIMITS).map_err(|why| format!("{}: {why}", place.display()))?;
        if is_one_program(unpacked.path()) {
            return Ok(Entries { list: entry::named(vec![place.into()]), unpacked: None });
        }
        Ok(Entries { list: entry::named(entry::paths_in(unpacked.path(), home)?), unpacked: Some(unpacked) })
    }
}

fn is_one_program(folder: &Path) -> bool {
    let items = folder.read_dir().into_iter().flatten().flatten().map(|item| item.path());
    let is_main =
        |file: &Path| MAIN_STEMS.iter().any(|main| file.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(main)));
    let files: Vec<_> = items.collect();
    files.iter().any(|file| file.is_file() && is_main(file))
        || matches!(&files[..], [only] if !archive::is_archive(only))
        || bot_source::is_project(folder)
}

/// Each entry as an upload: its name, the name of its file, and its bytes. A subfolder is packed alike each time.
/// One that is too large or holds a link comes as an upload that is refused for that.
pub fn folder_entries(folder: &Path) -> Result<Vec<(String, String, Vec<u8>)>, String> {
    let entries = Entries::at(folder, Path::new(""))?;
    let upload = |Entry { name, path }: &Entry| match as_upload(path) {
        Ok((file_name, bytes)) => Some((name.clone(), file_name, bytes)),
        // It may still be being copied, and is read again when it changes.
        Err(error) => {
            tracing::warn!("{} cannot be read: {error}", path.display());
            None
        }
    };
    Ok(entries.list.iter().filter(|entry| !is_data_folder(&entry.path)).filter_map(upload).collect())
}

fn as_upload(path: &Path) -> io::Result<(String, Vec<u8>)> {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    if !path.symlink_metadata()?.is_file() {
        return Ok((format!("{file_name}.tar.gz"), archive::pack_folder(path, ENTRY_LIMITS)?));
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(ENTRY_LIMITS.packed + 1).read_to_end(&mut bytes)?;
    Ok((file_name.into(), bytes))
}
