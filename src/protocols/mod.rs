//! Engine protocols as lines in, lines and events out. No processes, and no time.

pub mod driving;
mod option;
mod quirks;
pub mod serving;
mod thought;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

pub use option::{EngineOption, OptionKind, switch};
pub use quirks::{PieceLetters, Quirks, TimeUnit};
pub use thought::{Bound, Score, Thought};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Protocol {
    Uci,
    Ucci,
    XBoard,
    Qianhong,
}

impl Protocol {
    pub fn title(self) -> &'static str {
        match self {
            Protocol::Uci => "UCI",
            Protocol::Ucci => "UCCI",
            Protocol::XBoard => "XBoard",
            Protocol::Qianhong => "Qianhong",
        }
    }

    pub fn can_play(self, variant: crate::games::Variant) -> bool {
        variant.has_river || (variant.has_engines && matches!(self, Protocol::Uci | Protocol::XBoard))
    }
}
