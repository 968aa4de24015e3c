//! Whether a program's own text shows that it speaks `json`. Nothing is run.

use std::path::{Path, PathBuf};

use memchr::memmem;

use crate::players::files::ends_in;
use crate::players::oneshot::{Contents, Standalone, is_source};

/// Keys of the input, as only a program that reads them would write them.
const CLEAR: [&str; 6] =
    ["\"legalMoves", "'legalMoves", "state.legalMoves", "\"myStones", "'myStones", "state.myStones"];
const FAINT: [&str; 6] = ["legalMoves", "\"move\"", "\"move\\\"", "'move'", "json", "JSON"];
/// Of a file that is looked into in passing.
const LARGEST_SOURCE: u64 = 1 << 20;
/// As in `src/main/java/club`.
const DEEPEST_SOURCE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Signs {
    None,
    /// Only a trial can tell.
    Faint,
    Clear,
}

impl Signs {
    fn of_file(name: &Path, bytes: &[u8]) -> Signs {
        let has_any = |words: &[&str]| words.iter().any(|word| memmem::find(bytes, word.as_bytes()).is_some());
        if has_any(&CLEAR) {
            Signs::Clear
        } else if has_any(&FAINT) || ends_in(name, &["jar"]) {
            Signs::Faint
        } else {
            Signs::None
        }
    }

    pub fn of_program(program: &Standalone) -> Signs {
        let files = program.files.iter().filter_map(|path| Contents::read(path).ok()).flat_map(|own| own.files);
        files.map(|(name, bytes)| Signs::of_file(&name, &bytes)).max().unwrap_or(Signs::None)
    }

    /// The text of this source, or of one in this folder, if its signs are clear.
    pub fn clear_source(path: &Path) -> Option<String> {
        clear_source_within(path, DEEPEST_SOURCE)
    }
}

fn clear_source_within(path: &Path, levels: u32) -> Option<String> {
    if path.is_dir() {
        let levels = levels.checked_sub(1)?;
        let items = std::fs::read_dir(path).ok()?.flatten().map(|item| item.path());
        let mut items: Vec<PathBuf> = items.filter(|item| !item.is_symlink()).collect();
        items.sort();
        return items.iter().find_map(|item| clear_source_within(item, levels));
    }
    let is_small = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_SOURCE);
    let bytes = (is_small && is_source(path)).then(|| std::fs::read(path).ok())??;
    // Without its zeros, UTF-16 reads like any other text here.
    let text = String::from_utf8_lossy(&bytes).replace('\0', "");
    (Signs::of_file(path, text.as_bytes()) == Signs::Clear).then_some(text)
}
