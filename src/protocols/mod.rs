//! Engine protocols as lines in, lines and events out. No processes, and no time.

mod comment;
pub mod driving;
mod info_line;
mod option;
mod quirks;
pub mod serving;
mod thought;

pub use comment::comment_text;
pub use info_line::InfoLine;
pub use option::{EngineOption, OptionKind, switch};
pub use quirks::{PieceLetters, Quirks, TimeUnit};
pub use thought::{Bound, Score, Thought};

pub use crate::games::Protocol;

struct Facts {
    title: &'static str,
    file_prefix: Option<&'static str>,
    /// Whether a search can be told to end.
    can_stop: bool,
}

impl Protocol {
    fn facts(self) -> Facts {
        let usual = |title| Facts { title, file_prefix: None, can_stop: true };
        match self {
            Protocol::Uci => usual("UCI"),
            Protocol::Ucci => usual("UCCI"),
            Protocol::XBoard => usual("XBoard"),
            Protocol::Qianhong => usual("Qianhong"),
            Protocol::Piskvork => Facts { title: "Piskvork", file_prefix: Some("pbrain-"), can_stop: false },
        }
    }

    pub fn title(self) -> &'static str {
        self.facts().title
    }

    pub fn can_stop(self) -> bool {
        self.facts().can_stop
    }

    /// Whether a file's name says that it speaks this protocol.
    pub fn is_named_in(self, path: &str) -> bool {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        self.facts().file_prefix.is_some_and(|prefix| name.starts_with(prefix))
    }

    pub fn can_play(self, game: &dyn crate::games::Game) -> bool {
        game.abilities().protocols.contains(&self)
    }
}
