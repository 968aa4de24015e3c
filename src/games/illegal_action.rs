use serde::{Deserialize, Serialize};

use super::GameCause;

/// Why the rules refuse an action. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum IllegalAction {
    /// `hint` shows how a move is written.
    NotAMove {
        text: String,
        hint: GameCause,
    },
    IllegalMove {
        text: String,
        why: GameCause,
    },
    /// In a game whose actions are too long to quote.
    Refused(GameCause),
    /// A bot's answer has no `move`.
    MoveMissing,
    /// With the English title of the game.
    NoSearch(String),
    /// What the JSON reader said of a bot's `state`.
    UnreadableState(String),
    /// What is wrong with the position in a bot's `state`.
    ImpossibleState(String),
}

impl std::error::Error for IllegalAction {}
