//! The rules of each game behind one pair of traits. No I/O, clocks or threads.

mod abilities;
pub mod alkkagi;
mod board;
pub mod checkers;
pub mod chess;
pub mod gomoku;
mod illegal_action;
mod json;
mod opening;
mod opening_name;
mod outcome;
pub mod polyglot;
mod position;
pub mod random;
mod rules;
mod setup;
mod side;
pub mod xiangqi;

pub use abilities::{Abilities, Ban, Input, OneshotTrial, PlayerKind, Protocol, SpellingTrial, Surface, TablebaseKind};
pub use board::search::{Estimate, Finding, Lookahead, Work};
pub use board::{BoardCause, Deed, Piece, Progress, Remark, Square, Variant};
pub use illegal_action::IllegalAction;
pub use json::{as_text, to_json_text};
pub use opening::{Opening, OpeningSet};
pub use opening_name::{OpeningName, OpeningNames};
pub use outcome::{Ending, GameResult, Reason};
pub use position::{BoardPosition, Played, Position};
pub use rules::{Game, HouseBot, RecordStyle};
pub use setup::{PositionError, Setting, Setup};
pub use side::{PerSide, Side};

use crate::system::language::comma_list;

/// Every game, in the order that menus show. The first is the default.
pub static ALL: &[&dyn Game] =
    &[&alkkagi::Alkkagi, &checkers::Checkers, &xiangqi::Xiangqi, &chess::Chess, &gomoku::Gomoku];

/// What the rules say of an ending, a refused action or a move. This is a stored format: add variants, and change none.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameCause {
    Board(BoardCause),
    Alkkagi(alkkagi::Cause),
    Checkers(checkers::Cause),
    Xiangqi(xiangqi::Cause),
    Chess(chess::Cause),
    Gomoku(gomoku::Cause),
}

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("game-unknown", name = _0, known = comma_list(ids())))]
pub struct UnknownGame(String);

pub fn ids() -> Vec<&'static str> {
    ALL.iter().map(|game| game.id()).collect()
}

/// The game that a player of this kind is taken to play, where nobody names one.
pub fn first_taking(kind: PlayerKind) -> &'static dyn Game {
    ALL.iter().copied().find(|game| game.abilities().takes(kind)).unwrap_or(ALL[0])
}

pub fn find(id: &str) -> Result<&'static dyn Game, UnknownGame> {
    let found = ALL.iter().find(|game| game.id().eq_ignore_ascii_case(id.trim()));
    found.copied().ok_or_else(|| UnknownGame(id.to_owned()))
}

/// In the current language, from the English title that a stored cause holds.
pub fn translated_title(stored: &str) -> &str {
    ALL.iter().find(|game| game.english_title() == stored).map_or(stored, |game| game.title())
}

impl std::fmt::Debug for dyn Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.id())
    }
}

impl PartialEq for dyn Game {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl serde::Serialize for dyn Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// For `#[serde(deserialize_with)]`: a game is stored as its id.
pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<&'static dyn Game, D::Error> {
    find(&<String as serde::Deserialize>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

/// A house bot from its name and its path below `bots/`.
macro_rules! house_bot {
    ($name:literal, $path:literal) => {
        $crate::games::HouseBot {
            name: $name,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/bots/", $path)),
        }
    };
}
use house_bot;
