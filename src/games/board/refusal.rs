//! Why a move is not allowed.

use crate::games::{GameCause, IllegalAction};

/// Enough for any move or field of a FEN.
const MAX_QUOTED: usize = 24;

#[derive(Debug)]
pub enum Refusal {
    /// With a hint at how a move is written.
    Unreadable(GameCause),
    Illegal(GameCause),
}

impl Refusal {
    pub fn illegal(why: impl Into<GameCause>) -> Refusal {
        Refusal::Illegal(why.into())
    }

    /// Names the move.
    pub fn of(self, text: &str) -> IllegalAction {
        let text = clip(text);
        match self {
            Refusal::Unreadable(hint) => IllegalAction::NotAMove { text, hint },
            Refusal::Illegal(why) => IllegalAction::IllegalMove { text, why },
        }
    }
}

/// Someone else's text, made fit to quote in one short line.
pub fn clip(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let mut kept: String = letters.by_ref().take(MAX_QUOTED).collect();
    kept.extend(letters.next().map(|_| '…'));
    kept
}
