//! How a tune ended. These types are a stored format.

use serde::{Deserialize, Serialize};

use crate::competition::{Duel, Meeting, Tally};

/// Of the tuned player against the untuned one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestScore {
    pub tally: Tally,
    /// `None` after a clean sweep.
    pub elo: Option<f64>,
}

impl TestScore {
    pub fn of(meeting: Meeting) -> TestScore {
        TestScore { tally: meeting.tally, elo: Some(Duel::of(meeting).elo().value).filter(|elo| elo.is_finite()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TuneOutcome {
    /// Every pair of games was level.
    NoEffect,
    /// It ended at the player's own values.
    Unchanged,
    NotStronger(TestScore),
    /// The test ran out of games.
    Undecided(TestScore),
    /// It passed, but the bot has a newer version, which must not be replaced.
    Outdated(TestScore),
    Saved {
        score: TestScore,
        version: u32,
    },
}

impl TuneOutcome {
    pub fn saved_version(self) -> Option<u32> {
        if let TuneOutcome::Saved { version, .. } = self { Some(version) } else { None }
    }
}
