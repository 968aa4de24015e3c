//! The files of games in a folder or an archive.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::ImportError;
use crate::formats::archive::{self, ArchiveError, COLLECTION_LIMITS, Limits};
use crate::formats::text::ReadError;
use crate::formats::{bot_source, records};
use crate::players::engine::looks_like_engine;
use crate::players::files::ends_in;
use crate::players::oneshot::{is_litter, is_program_file};
use crate::system::temporary::TemporaryFolder;

/// So much of a folder or an archive shows what it is for.
const GLANCE: Limits = Limits { unpacked: 16 << 20, files: 500, ..COLLECTION_LIMITS };
/// Engines come with a few books and test games, and a collection may come with its viewer.
const RECORDS_FOR_EACH_PROGRAM: usize = 10;
/// In characters, of the name that a file of an archive is unpacked under.
const LONGEST_NAME: usize = 60;

pub struct Listed {
    pub path: PathBuf,
    /// In messages.
    pub shown: String,
    /// In bytes. A folder's is a guess.
    pub size: u64,
}

impl Listed {
    pub fn new(path: PathBuf, shown: String) -> Listed {
        Listed { size: path.metadata().map_or(0, |data| data.len()).max(1), path, shown }
    }
}

#[derive(Default)]
pub struct Contents {
    /// In the order of their names. Those of a folder may be archives.
    pub files: Vec<Listed>,
    pub other_files: usize,
    pub faults: Vec<(String, ImportError)>,
    _unpacked: Option<TemporaryFolder>,
}

/// "Round 2" comes before "round 10".
fn order_of(file: &Listed) -> String {
    let letters: Vec<char> = file.shown.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|first: char| first.is_ascii_digit()) { format!("{run:0>20}") } else { run })
        .collect()
}

fn walk(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let items = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    items.filter_entry(|item| item.depth() == 0 || !is_litter(&item.file_name().to_string_lossy()))
}

pub fn of_folder(folder: &Listed) -> Contents {
    let mut contents = Contents::default();
    for item in walk(&folder.path) {
        match item {
            Ok(item) if !item.file_type().is_file() => {}
            Ok(item) if records::is_record_file(item.path()) || archive::is_archive(item.path()) => {
                contents.files.push(Listed::new(item.path().into(), item.path().display().to_string()));
            }
            Ok(_) => contents.other_files += 1,
            Err(error) => {
                let path = error.path().unwrap_or(&folder.path).to_owned();
                // A link back to a folder above leads to nothing new.
                let Some(error) = error.into_io_error() else { continue };
                contents.faults.push((path.display().to_string(), ImportError::Read(ReadError::Io(path, error))));
            }
        }
    }
    contents.files.sort_by_cached_key(order_of);
    contents
}

/// Nothing is unpacked of one that is damaged or past the limits.
pub fn of_archive(whole: &Listed, home: &Path) -> Result<Contents, ImportError> {
    let open = || {
        let file = File::open(&whole.path).map_err(|error| ImportError::Read(ReadError::Io(whole.path.clone(), error)));
        file.map(BufReader::new)
    };
    let unwritable = |error| ImportError::Store(crate::store::StoreError::Folder(home.into(), error));
    let passed_over = archive::visit_each(open()?, COLLECTION_LIMITS, |_, _| Ok::<(), ArchiveError>(()))?;
    let faults = passed_over.into_iter().map(|error| (whole.shown.clone(), error.into())).collect();
    let mut contents = Contents { faults, ..Contents::default() };
    let folder = TemporaryFolder::within(home, "import").map_err(unwritable)?;
    archive::visit_each(open()?, COLLECTION_LIMITS, |name, member| {
        let shown = format!("{}/{name}", whole.shown);
        if archive::is_archive(name) {
            contents.faults.push((shown, ArchiveError::Nested.into()));
            return Ok(());
        }
        let path = folder.path().join(contents.files.len().to_string()).join(plain_name(name));
        let is_candidate = records::may_hold_games(&path);
        if is_candidate {
            std::fs::create_dir_all(path.parent().unwrap_or(folder.path())).map_err(unwritable)?;
            File::create(&path).and_then(|mut file| io::copy(member, &mut file)).map_err(unwritable)?;
        }
        if is_candidate && records::is_record_file(&path) {
            contents.files.push(Listed::new(path, shown));
        } else {
            contents.other_files += 1;
        }
        Ok::<(), ImportError>(())
    })?;
    contents.files.sort_by_cached_key(order_of);
    Ok(Contents { _unpacked: Some(folder), ..contents })
}

/// One that any system can write. Some formats keep facts in it, so it stays as near to the archive's as it can.
fn plain_name(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or_default();
    let name = name.replace(|letter: char| letter.is_control() || ":*?\"<>|".contains(letter), "-");
    let name: String = name.chars().skip(name.chars().count().saturating_sub(LONGEST_NAME)).collect();
    if archive::safe_path(&name).is_ok_and(|safe| safe.is_some()) { name } else { format!("_{name}") }
}

#[derive(Default)]
struct Census {
    records: usize,
    programs: usize,
}

impl Census {
    fn count_archive(&mut self, path: &Path) {
        let Ok(file) = File::open(path) else { return };
        // The limits end the glance.
        let _ = archive::visit_each(BufReader::new(file), GLANCE, |name, member| {
            let name = Path::new(name);
            let mut head = Vec::new();
            let _ = io::Read::read_to_end(&mut io::Read::take(member, 1 << 16), &mut head);
            if records::holds_games(name, &head) {
                self.records += 1;
            } else {
                let is_script = ends_in(name, &["js", "mjs", "ts", "mts"]);
                let is_binary = ends_in(name, &["exe"]) || crate::players::oneshot::is_executable(&head);
                self.programs += usize::from(is_script || is_binary || is_program_file(name));
            }
            Ok::<(), ArchiveError>(())
        });
    }
}

/// Whether a folder or an archive is a collection of games, and not one of players.
pub fn holds_records(path: &Path) -> bool {
    let mut census = Census::default();
    let mut archives = 0..5;
    for file in walk(path).flatten().filter(|item| item.file_type().is_file()).take(GLANCE.files) {
        let file = file.path();
        if archive::is_archive(file) {
            archives.next().into_iter().for_each(|_| census.count_archive(file));
        } else if records::is_record_file(file) {
            census.records += 1;
        } else {
            census.programs +=
                usize::from(is_program_file(file) || looks_like_engine(file) || bot_source::is_bot(file));
        }
    }
    census.records > RECORDS_FOR_EACH_PROGRAM * census.programs
}
