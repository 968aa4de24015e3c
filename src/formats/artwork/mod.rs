//! Each game's pieces as SVG, for the window and for web pages.

mod checkers;
mod chess;
mod gomoku;
mod xiangqi;

use std::collections::BTreeMap;

use crate::games::{Game, PerSide, Piece, Side};

/// A drawing, 100 units square, from its path below `assets/pieces/`.
macro_rules! drawing {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pieces/", $name, ".svg"))
    };
}
pub(crate) use drawing;

/// What a piece is made of.
struct Finish {
    lit: &'static str,
    shaded: &'static str,
    detail: &'static str,
}

const BOXWOOD: Finish = Finish { lit: "#fffaea", shaded: "#e6cb98", detail: OUTLINE };
const EBONY: Finish = Finish { lit: "#4b4642", shaded: "#201d1b", detail: "#b8ada0" };
const GOLD: &str = "#f2b32c";
const OUTLINE: &str = "#1c140c";
const RIM: &str = "#8a5f2a";
const RED_LACQUER: &str = "#bd1c14";
const BLACK_LACQUER: &str = "#1b1c20";

pub struct PieceSet {
    /// The letters of all pieces. The first stands for a whole side.
    pub roles: &'static str,
    /// SVG elements that fill 100 units square.
    pub draw: fn(Piece) -> String,
}

/// `None` for a game without pieces.
pub fn pieces_of(game: &dyn Game) -> Option<&'static PieceSet> {
    match game.id() {
        "checkers" => Some(&checkers::PIECES),
        "xiangqi" => Some(&xiangqi::PIECES),
        "chess" => Some(&chess::PIECES),
        "gomoku" => Some(&gomoku::PIECES),
        _ => None,
    }
}

/// In a notation in which each side has its own names for the files: one character for each, from the a-file on.
pub fn file_names(game_id: &str, notation: Option<&str>) -> Option<PerSide<&'static str>> {
    match game_id {
        "xiangqi" => xiangqi::file_names(notation?),
        _ => None,
    }
}

pub fn document(contents: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">{contents}</svg>"#
    )
}

/// Each piece as an SVG document, by its letter.
pub fn drawings(game: &dyn Game) -> BTreeMap<char, String> {
    let Some(set) = pieces_of(game) else { return BTreeMap::new() };
    let pieces = set.roles.chars().flat_map(|role| Side::BOTH.map(|side| Piece { side, role }));
    pieces.map(|piece| (piece.letter(), document(&(set.draw)(piece)))).collect()
}
