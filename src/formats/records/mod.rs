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
    pub line: u64,
    pub why: String,
}

/// Of every kind of file that holds games.
pub fn endings() -> impl Iterator<Item = &'static str> {
    let shared = crate::games::ALL.iter().filter_map(|game| game.record_style()).map(|style| style.format);
    shared.chain(OWN_FORMATS.iter().map(|format| format.ending))
}

pub fn is_record_file(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|ending| endings().any(|known| ending.eq_ignore_ascii_case(known)))
}
