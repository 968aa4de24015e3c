//! Records of xiangqi. Each format reads into a `Transcript`, and writes from one.

mod dhtmlxq;
mod pieces;
mod replay;
mod tags;
#[cfg(test)]
mod tests;
mod transcript;
mod xqf;

use super::records::{GamesInFile, OwnFormat};
use crate::games::xiangqi::Xiangqi;

pub static XQF: OwnFormat = OwnFormat {
    title: "XQF",
    ending: "xqf",
    game: &Xiangqi,
    games_in_file: GamesInFile::One,
    is_binary: true,
    recognises: xqf::recognises,
    reader: |bytes, _| vec![xqf::read(bytes)],
    writer: Some(xqf::write),
};
pub static DHTMLXQ: OwnFormat = OwnFormat {
    title: "DhtmlXQ",
    ending: "ubb",
    game: &Xiangqi,
    games_in_file: GamesInFile::Many,
    is_binary: false,
    recognises: dhtmlxq::recognises,
    reader: |bytes, _| dhtmlxq::read(bytes),
    writer: Some(dhtmlxq::write),
};
