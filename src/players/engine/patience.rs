use std::time::Duration;

use serde::{Deserialize, Serialize};

const USUAL: Duration = Duration::from_secs(15);

/// How long an engine may take for what is off the clock. This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Patience {
    /// To get ready for a game. Without it, as long as it has to start.
    pub new_game_ms: Option<u64>,
    /// For any later answer. Without it, as long as it has to start.
    pub answer_ms: Option<u64>,
    /// Stretches every such wait.
    pub percent: Option<u32>,
}

impl Patience {
    pub fn is_usual(&self) -> bool {
        *self == Patience::default()
    }

    pub fn stretch(&self, time: Duration) -> Duration {
        self.percent.map_or(time, |percent| time.saturating_mul(percent) / 100)
    }

    pub(super) fn of(&self, ms: Option<u64>) -> Duration {
        self.stretch(ms.map_or(USUAL, Duration::from_millis))
    }
}
