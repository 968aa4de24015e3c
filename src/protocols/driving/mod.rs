//! The arena's end of each protocol. A dialogue is told what the arena wants and what the engine
//! said, and leaves the lines to send in an outbox.

mod dialogue;
mod fault;
mod gomoku_piskvork;
pub mod json;
mod notation;
mod qianhong;
mod search;
mod stateless;
mod ucci;
mod uci;
mod xboard;

#[cfg(test)]
mod tests;

pub use dialogue::{Dialogue, Event, Identity, Outbox, Warning};
pub use fault::{ProtocolFault, Quote};
pub use search::{Budget, Search, Timer};

use super::{PieceLetters, Protocol, Quirks};
use dialogue::{no_move, second_move};
use fault::quote;

impl Protocol {
    pub fn dialogue(self, quirks: Quirks) -> Box<dyn Dialogue> {
        let notation = notation::Notation {
            rank_base: quirks.rank_base.unwrap_or(0),
            short_fen: quirks.short_fen.unwrap_or(false),
            letters: quirks.piece_letters.unwrap_or(self.usual_letters()),
        };
        match self {
            Protocol::Uci => Box::new(stateless::Stateless::new(uci::Uci::default(), notation)),
            Protocol::Ucci => Box::new(stateless::Stateless::new(ucci::Ucci::new(quirks.time_unit), notation)),
            Protocol::XBoard => Box::new(xboard::XBoard::new(notation)),
            Protocol::Qianhong => Box::new(qianhong::Qianhong::new(notation)),
            Protocol::Piskvork => Box::new(gomoku_piskvork::Piskvork::new()),
        }
    }

    pub fn usual_letters(self) -> PieceLetters {
        if self == Protocol::XBoard { PieceLetters::He } else { PieceLetters::Nb }
    }
}
