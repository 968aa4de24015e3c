//! The code of entries, for finding copies.

use std::path::Path;

use super::opening;
use super::starters::given_sources;
use crate::analysis::copies::{self, Likeness};
use crate::formats::{bot_source, text};
use crate::games::Game;
use crate::players::files::{SCRIPT_ENDINGS, ends_in};
use crate::players::oneshot::{self, Contents};

const OTHER_CODE_ENDINGS: [&str; 6] = ["ts", "mts", "h", "hpp", "hh", "pm"];
/// What lies in these is not the entrant's own.
const LIBRARY_FOLDERS: [&str; 4] = ["node_modules", "venv", "site-packages", "vendor"];

fn code_of(path: &Path, bytes: &[u8]) -> Option<String> {
    let is_code = oneshot::has_known_ending(path) || ends_in(path, &OTHER_CODE_ENDINGS) || bytes.starts_with(b"#!");
    let is_library = path.iter().any(|part| LIBRARY_FOLDERS.iter().any(|folder| part == *folder))
        || path.to_string_lossy().ends_with(".d.ts");
    let text = (is_code && !is_library).then(|| text::decode(bytes))?;
    Some(if ends_in(path, &SCRIPT_ENDINGS) { bot_source::from_paste(&text) } else { text })
}

/// The code of an upload, each file with its path. One that cannot be opened has none.
pub fn source_files(file_name: &str, bytes: &[u8]) -> Vec<(String, String)> {
    let files = opening::open(file_name, bytes).map(|opened| opened.files.files).unwrap_or_default();
    files.into_iter().filter_map(|(path, bytes)| code_of(Path::new(&path), &bytes).map(|text| (path, text))).collect()
}

pub fn source_texts(file_name: &str, bytes: &[u8]) -> Vec<String> {
    source_files(file_name, bytes).into_iter().map(|(_, text)| text).collect()
}

/// Of a file or a folder.
pub fn texts_at(path: &Path) -> Vec<String> {
    Contents::read(path).unwrap_or_default().files.iter().filter_map(|(path, bytes)| code_of(path, bytes)).collect()
}

/// Among entries with their names and source texts. The starters and the house bots are nobody's own code.
pub fn find_copies(game: &dyn Game, entries: &[(String, Vec<String>)]) -> Vec<Likeness> {
    copies::find(entries, &given_sources(game))
}
