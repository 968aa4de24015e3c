//! Records of gomoku. Each format reads into a `Transcript`, and writes from one.

mod psq;
mod sgf;
mod sgf_variations;
#[cfg(test)]
mod tests;
mod transcript;

use super::records::{Annotations, GamesInFile, OwnFormat, Reading, Skipped, Written};
use super::text;
use crate::games::gomoku::Gomoku;
use crate::referee::Record;

pub static PSQ: OwnFormat = OwnFormat {
    title: "PSQ",
    ending: "psq",
    game: &Gomoku,
    games_in_file: GamesInFile::UsuallyOne,
    is_binary: false,
    recognises: |text| psq::begins_with_head(text.trim_start()),
    reader: |bytes, name| without_notes(psq::read(&text::decode(bytes), name)),
    writer: Some(|record, _, _| psq::write(record).map(Written::from)),
};
pub static REC: OwnFormat = OwnFormat {
    title: "REC",
    ending: "rec",
    game: &Gomoku,
    games_in_file: GamesInFile::One,
    is_binary: false,
    // It begins with any name.
    recognises: |_| false,
    reader: |bytes, _| without_notes(psq::read_rec(&text::decode(bytes))),
    writer: None,
};
pub static SGF: OwnFormat = OwnFormat {
    title: "SGF",
    ending: "sgf",
    game: &Gomoku,
    games_in_file: GamesInFile::Many,
    is_binary: false,
    recognises: |text| text.trim_start().strip_prefix('(').is_some_and(|tree| tree.trim_start().starts_with(';')),
    reader: |bytes, _| sgf::read(&text::decode(bytes)),
    writer: Some(|record, heading, tree| sgf::write(record, heading, tree).map(Written::from)),
};

fn without_notes(outcomes: Vec<Result<Record, Skipped>>) -> Vec<Reading> {
    outcomes.into_iter().map(|outcome| outcome.map(|record| (record, Annotations::default()))).collect()
}
