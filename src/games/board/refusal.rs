//! Why a move is not allowed, in a person's words.

use crate::games::IllegalAction;

/// Enough for any move or field of a FEN.
const MAX_QUOTED: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("a move is written like {0}")]
    Unreadable(&'static str),
    #[error("there is no piece on {0}")]
    EmptySquare(String),
    #[error("the {role} on {square} is {owner}'s")]
    OpponentsPiece { role: &'static str, square: String, owner: &'static str },
    #[error("the {role} on {square} cannot move there")]
    OutOfReach { role: &'static str, square: String },
    #[error("it leaves the {0} in check")]
    LeavesCheck(&'static str),
    /// A rule of one game only.
    #[error("{0}")]
    Other(String),
}

impl Refusal {
    /// A clause that names the move.
    pub fn of(self, text: &str) -> IllegalAction {
        IllegalAction(match self {
            Refusal::Unreadable(_) => format!("\"{}\" is not a move: {self}", clip(text)),
            _ => format!("{} is illegal: {self}", clip(text)),
        })
    }
}

/// Someone else's text, made fit to quote in one short line.
pub fn clip(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let mut kept: String = letters.by_ref().take(MAX_QUOTED).collect();
    kept.extend(letters.next().map(|_| '…'));
    kept
}
