//! PGN and PDN: text becomes lines, lines become raw games, and those become records.

mod annotation;
mod comments;
mod encoding;
mod lines;
mod own_format;
mod page;
mod read;
mod recognition;
mod scan;
#[cfg(test)]
mod tests;
mod tree_json;
mod variations;
mod write;
mod written;

use serde::Serialize;

use super::{gomoku, xiangqi};

pub use annotation::Figure;
pub use encoding::guess as guess_encoding;
pub use lines::RecordFile;
pub use own_format::{GamesInFile, OwnFormat, Reading};
pub use read::{interpret, recorded_verdict};
pub use recognition::{endings, holds_games, is_record_file, may_hold_games};
pub use scan::results::read_result_tag;
pub use scan::{RawGame, Scanner};
pub use tree_json::tree_to_json;
pub use variations::{Annotations, append as append_comment, tree_of_log};
pub use write::{Heading, opening_tags, time_control, write, write_annotated};
pub use written::{CHINESE, Compromise, CompromiseKind, Written, first_beyond_gbk, in_english};

static OWN_FORMATS: &[&OwnFormat] = &[&xiangqi::XQF, &xiangqi::DHTMLXQ, &gomoku::SGF, &gomoku::PSQ, &gomoku::REC];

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
            line => formatter.write_str(&say!("files-fault-on-line", line, why = self.why)),
        }
    }
}
