//! PGN and PDN: text becomes lines, lines become raw games, and those become records.

mod annotation;
mod comments;
mod encoding;
mod lines;
mod own_format;
mod page;
mod read;
mod scan;
#[cfg(test)]
mod tests;
mod tree_json;
mod variations;
mod write;

use serde::Serialize;

pub use annotation::Figure;
pub use lines::RecordFile;
pub use own_format::{Annotated, OwnFormat};
pub use read::{interpret, interpret_annotated, recorded_verdict};
pub use scan::{RawGame, Scanner};
pub use tree_json::tree_to_json;
pub use variations::{Annotations, append as append_comment, tree_of_log};
pub use write::{Heading, write, write_annotated};

static OWN_FORMATS: &[&OwnFormat] = &[&super::gomoku::SGF, &super::gomoku::PSQ, &super::gomoku::REC];

/// A game or a variation that cannot be read. Scripts depend on these names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Skipped {
    /// 0 in a file that is no text. Then `why` names the place.
    pub line: u64,
    pub why: String,
}

impl std::fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.line {
            0 => formatter.write_str(&self.why),
            line => write!(formatter, "line {line}: {}", self.why),
        }
    }
}

/// Of every kind of file that holds games.
pub fn endings() -> impl Iterator<Item = &'static str> {
    let shared = crate::games::ALL.iter().filter_map(|game| game.record_style()).map(|style| style.format);
    shared.chain(OWN_FORMATS.iter().map(|format| format.ending))
}

pub fn is_record_file(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|ending| endings().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Whether its name makes a file worth a look.
pub fn may_hold_games(name: &std::path::Path) -> bool {
    is_record_file(name)
}

pub fn holds_games(name: &std::path::Path, _bytes: &[u8]) -> bool {
    is_record_file(name)
}
