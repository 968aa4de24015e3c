use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Which endgame tables adjudicate, and when. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tablebases {
    pub folders: Vec<PathBuf>,
    pub most_pieces: Option<usize>,
    pub ignores_fifty_moves: bool,
}
