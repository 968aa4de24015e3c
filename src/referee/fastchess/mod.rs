//! Where fastchess referees in another way: its clocks, its adjudication, and its checks of what an engine reports.

mod audit;
mod streaks;

use std::time::Duration;

pub(super) use audit::Audit;
pub use audit::{Flaw, Objection};
use serde::{Deserialize, Serialize};
pub(super) use streaks::Streaks;

use crate::players::{Clock, TimeControl};

/// This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FastchessRules {
    /// Whether a line with the score of a mate must end in that mate.
    pub checks_mates: bool,
    /// Whether each turn keeps the engine's own speed and time.
    pub keeps_speed: bool,
    /// For each of these regular expressions, a turn keeps the engine's last line that matches it.
    pub kept_lines: Vec<String>,
}

/// What a turn keeps of an engine's report beyond its thought. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reported {
    pub nps: u64,
    pub ms: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<String>,
}

/// The first move has its increment already, and an opening's moves do not count in a period.
pub(super) fn first_clock(control: TimeControl) -> Clock {
    let mut clock = Clock::new(control);
    if let TimeControl::Game { base_ms, increment_ms, .. } = control {
        clock.remaining = Duration::from_millis(base_ms + increment_ms);
    }
    clock
}

/// Only whole milliseconds are charged.
pub(super) fn charged(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64)
}
