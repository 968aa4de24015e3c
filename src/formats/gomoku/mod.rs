//! Records of gomoku. Each format reads into a `Transcript`, and writes from one.

mod psq;
mod sgf;
#[cfg(test)]
mod tests;
mod transcript;

use super::records::OwnFormat;
use crate::games::gomoku::Gomoku;

pub static PSQ: OwnFormat =
    OwnFormat { ending: "psq", game: &Gomoku, holds_one_game: true, read: psq::read, write: Some(psq::write) };
pub static REC: OwnFormat =
    OwnFormat { ending: "rec", game: &Gomoku, holds_one_game: true, read: psq::read_rec, write: None };
pub static SGF: OwnFormat =
    OwnFormat { ending: "sgf", game: &Gomoku, holds_one_game: false, read: sgf::read, write: Some(sgf::write) };
