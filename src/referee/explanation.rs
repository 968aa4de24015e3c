//! Why a game has its result. These types are a stored format: add variants, and change none.

use serde::{Deserialize, Serialize};

use crate::games::{GameCause, GameResult, to_json_text};
use crate::players::Fault;

/// Players are given by name. Each variant holds values, so that only a sentence is stored as a bare string.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Explanation {
    Won {
        winner: String,
        grounds: Grounds,
    },
    Drawn(Grounds),
    Forfeited {
        player: String,
        /// From 1. `None` before its first.
        turn: Option<usize>,
        fault: Box<Fault>,
        /// The opponent, if the game is drawn because that could never have won.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        unable_to_mate: Option<String>,
    },
    /// By a human arbiter.
    Ruled {
        winner: Option<String>,
        note: String,
    },
    /// Of an imported game.
    Recorded {
        result: GameResult,
        winner: Option<String>,
    },
    /// By hand, for a game that was played somewhere else.
    Entered {
        winner: Option<String>,
    },
    /// As format 1 stored it. It is shown as it is.
    #[serde(untagged)]
    Sentence(String),
}

/// What ended a game that nobody forfeited. Scores are in hundredths of a pawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grounds {
    Rules(GameCause),
    TurnLimit { turns: u32 },
    Agreement,
    Resigned { player: String },
    TrustedClaim { player: String },
    SawItselfBehind { player: String, score: i32, moves: u32 },
    ScoresLevel { score: i32, moves: u32 },
    MoveLimit { moves: u32 },
    Tablebases { is_won: bool },
}

impl From<&str> for Explanation {
    fn from(sentence: &str) -> Explanation {
        Explanation::Sentence(sentence.into())
    }
}

impl Explanation {
    pub fn grounds(&self) -> Option<&Grounds> {
        match self {
            Explanation::Won { grounds, .. } | Explanation::Drawn(grounds) => Some(grounds),
            _ => None,
        }
    }

    pub fn pack(&self) -> PackedExplanation {
        PackedExplanation(match self {
            Explanation::Sentence(sentence) => sentence.clone(),
            typed => to_json_text(typed),
        })
    }
}

/// As a row of a list holds it: JSON, or a sentence of format 1. A list pays for reading only those that it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct PackedExplanation(pub String);

impl PackedExplanation {
    pub fn unpack(&self) -> Explanation {
        let typed = self.0.starts_with('{').then(|| serde_json::from_str(&self.0).ok());
        typed.flatten().unwrap_or_else(|| self.0.as_str().into())
    }
}
