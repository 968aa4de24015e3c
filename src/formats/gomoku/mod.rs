//! Records of gomoku. Each format reads into a `Transcript`, and writes from one.

mod psq;
mod sgf;
mod sgf_variations;
#[cfg(test)]
mod tests;
mod transcript;

use super::records::{Annotated, OwnFormat};
use crate::games::gomoku::Gomoku;

pub static PSQ: OwnFormat = OwnFormat {
    title: "PSQ",
    ending: "psq",
    game: &Gomoku,
    holds_one_game: true,
    read: psq::read,
    annotated: None,
    write: Some(psq::write),
};
pub static REC: OwnFormat = OwnFormat {
    title: "REC",
    ending: "rec",
    game: &Gomoku,
    holds_one_game: true,
    read: psq::read_rec,
    annotated: None,
    write: None,
};
pub static SGF: OwnFormat = OwnFormat {
    title: "SGF",
    ending: "sgf",
    game: &Gomoku,
    holds_one_game: false,
    read: sgf::read,
    annotated: Some(Annotated { read: sgf::read_annotated, write: sgf::write_annotated }),
    write: Some(sgf::write),
};
