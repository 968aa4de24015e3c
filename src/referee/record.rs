//! What is kept of a game. These types are a stored format: add optional fields, and change none.

use serde::{Deserialize, Serialize};

use super::{Explanation, Reported};
use crate::games::{Game, GameResult, PerSide, Played, Position, PositionError, Reason, Setup, Side};
use crate::players::TimeControl;
use crate::players::console::ConsoleLine;
use crate::players::script::{Frame, Runtime};
use crate::protocols::Thought;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub side: Side,
    pub action: String,
    /// See [`crate::games::Played::effect`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<String>,
    /// Thinking time.
    pub ms: f64,
    /// On the player's clock after the move, if the clock runs on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ms_left: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<String>,
    /// An engine's last word on its search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thought: Option<Thought>,
    /// Whether a draw was offered with the move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub offers_draw: bool,
    /// Whether the opening made the move, and not the player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub book: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reported: Option<Box<Reported>>,
}

impl Turn {
    pub fn new(side: Side, Played { action, effect }: Played) -> Turn {
        let log = Vec::new();
        Turn {
            side,
            action,
            effect,
            ms: 0.0,
            ms_left: None,
            log,
            thought: None,
            offers_draw: false,
            book: false,
            reported: None,
        }
    }
}

/// A game as far as it has been played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scoresheet {
    #[serde(deserialize_with = "crate::games::deserialize")]
    pub game: &'static dyn Game,
    /// Always with its position, so that a replay does not depend on what a seed means.
    pub setup: Setup,
    pub names: PerSide<String>,
    pub turns: Vec<Turn>,
    /// An imported game has none.
    #[serde(default)]
    pub time: Option<PerSide<TimeControl>>,
}

impl Scoresheet {
    pub fn start(&self) -> Result<Box<dyn Position>, PositionError> {
        self.game.start(&self.setup)
    }

    /// After the last turn.
    pub fn end(&self) -> Option<Box<dyn Position>> {
        let mut position = self.start().ok()?;
        self.turns.iter().try_for_each(|turn| position.replay(&turn.action, turn.effect.as_deref())).ok()?;
        Some(position)
    }
}

/// The turn that a player failed to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub side: Side,
    pub line: Option<u32>,
    pub ms: f64,
    pub log: Vec<String>,
    /// A script's own calls, the innermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stack: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub result: GameResult,
    pub reason: Reason,
    pub detail: Explanation,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub sheet: Scoresheet,
    pub verdict: Verdict,
    /// Empty if no engine played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub console: Vec<ConsoleLine>,
    /// Of an imported game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    /// What ran each side that is a script.
    #[serde(default, skip_serializing_if = "names_no_runtime")]
    pub runtimes: PerSide<Option<Runtime>>,
    /// The oldest first. The store keeps them apart, so that a record is never rewritten.
    #[serde(skip)]
    pub rulings: Vec<Ruling>,
}

fn names_no_runtime(runtimes: &PerSide<Option<Runtime>>) -> bool {
    runtimes.0 == [None; 2]
}

impl Record {
    pub fn new(sheet: Scoresheet, verdict: Verdict) -> Record {
        Record {
            sheet,
            verdict,
            console: Vec::new(),
            tags: Vec::new(),
            runtimes: PerSide::default(),
            rulings: Vec::new(),
        }
    }
}

/// What a human arbiter did to a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ruling {
    /// `None` orders a replay.
    pub result: Option<GameResult>,
    pub note: String,
    /// Seconds since 1970.
    pub made: i64,
    /// The verdict that it set aside.
    #[serde(serialize_with = "in_words")]
    pub overruled: Verdict,
}

/// A ruling is serialized only for the JSON that commands print.
fn in_words<S: serde::Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    Verdict { detail: Explanation::Sentence(verdict.detail.to_string()), ..verdict.clone() }.serialize(serializer)
}

/// A player's text on one line, with nothing that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
