//! What a game declares of itself, so that no code outside its folder has to guess.

use super::GameCause;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// The list of engine protocols. `protocols/` speaks them. An unknown engine is tried in this order, since one
/// that speaks several is driven best by the asynchronous ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Protocol {
    Uci,
    Ucci,
    XBoard,
    Qianhong,
    Piskvork,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerKind {
    Script,
    Engine,
    Oneshot,
}

/// How a person makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Flick,
    MovePiece,
    PlaceStone,
}

/// What the pieces stand on.
#[derive(Clone, Copy, Debug)]
pub enum Surface {
    /// Without squares.
    Open,
    Chequered,
    /// Pieces stand on the crossings. Given files and ranks, it returns each line's two ends.
    Lined(fn((u8, u8)) -> Vec<[super::Square; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablebaseKind {
    Syzygy,
}

/// Why a move that is legal can be banned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ban {
    Repetition,
    /// The rules forbid the shape that it makes.
    Foul,
}

/// A position that `check` puts to a one-shot program.
#[derive(Debug)]
pub struct OneshotTrial {
    pub task: GameCause,
    pub position: &'static str,
    /// Whether a program that fails here cannot play at all.
    pub is_basic: bool,
}

/// For a game whose engines differ in how they write ranks and pieces: the positions that show an engine's way.
#[derive(Debug)]
pub struct SpellingTrial {
    /// It has one legal move, by a piece whose letter varies.
    pub forced_position: &'static str,
    /// That move, with ranks counted from 0 and from 1.
    pub forced_move: [&'static str; 2],
    /// Full of play and in no opening book, so that an engine thinks for as long as it may.
    pub open_position: &'static str,
}

#[derive(Debug)]
pub struct Abilities {
    pub input: Input,
    pub surface: Surface,
    pub protocols: &'static [Protocol],
    pub spelling_trial: Option<SpellingTrial>,
    /// Empty if one-shot programs cannot play it.
    pub oneshot_trials: &'static [OneshotTrial],
    pub ban: Option<Ban>,
    pub tablebases: Option<TablebaseKind>,
}

impl Abilities {
    /// A game that only scripts and people play.
    pub const fn basic(input: Input, surface: Surface) -> Abilities {
        Abilities {
            input,
            surface,
            protocols: &[],
            spelling_trial: None,
            oneshot_trials: &[],
            ban: None,
            tablebases: None,
        }
    }

    pub fn takes(&self, kind: PlayerKind) -> bool {
        match kind {
            PlayerKind::Script => true,
            PlayerKind::Engine => !self.protocols.is_empty(),
            PlayerKind::Oneshot => !self.oneshot_trials.is_empty(),
        }
    }

    pub fn has_squares(&self) -> bool {
        !matches!(self.surface, Surface::Open)
    }
}
