//! Engine protocols as lines in, lines and events out. No processes, and no time.

pub mod driving;
mod option;
mod quirks;
pub mod serving;
mod thought;

pub use option::{EngineOption, OptionKind, switch};
pub use quirks::{PieceLetters, Quirks, TimeUnit};
pub use thought::{Bound, Score, Thought};

pub use crate::games::Protocol;

impl Protocol {
    pub fn title(self) -> &'static str {
        match self {
            Protocol::Uci => "UCI",
            Protocol::Ucci => "UCCI",
            Protocol::XBoard => "XBoard",
            Protocol::Qianhong => "Qianhong",
        }
    }

    pub fn can_play(self, game: &dyn crate::games::Game) -> bool {
        game.abilities().protocols.contains(&self)
    }
}
