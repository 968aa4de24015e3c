use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::games::GameResult;

/// Which endgame tables adjudicate, and when. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tablebases {
    pub folders: Vec<PathBuf>,
    pub most_pieces: Option<usize>,
    pub ignores_fifty_moves: bool,
}

/// Which of the tables' verdicts end a game. This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableVerdicts {
    #[default]
    All,
    Wins,
    Draws,
}

impl TableVerdicts {
    pub fn are_all(&self) -> bool {
        *self == TableVerdicts::All
    }

    pub fn include(self, result: GameResult) -> bool {
        self.are_all() || (self == TableVerdicts::Wins) == result.winner().is_some()
    }
}
