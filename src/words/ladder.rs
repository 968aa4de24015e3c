//! The ladder, challenges, the final and prizes.

use std::fmt::{Display, Formatter, Result};

use super::suggest;
use crate::competition::ladder::{CHALLENGES_AN_HOUR, LadderRefusal, PROVISIONAL_GAMES};
use crate::league::MAX_NAME_LENGTH;

/// For a night that names none.
pub const USUAL_PRIZES: [&str; 3] = ["First prize", "Second prize", "Third prize"];

impl Display for LadderRefusal {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoReadyUpload => write!(out, "you can challenge once your entry is ready and approved"),
            Self::NoSuchOpponent { name, players } => {
                write!(out, "nobody called \"{name}\" has a bot that is ready; {}", suggest::advice(name, players))
            }
            Self::OwnEntry => write!(out, "that is your own entry; choose another opponent"),
            Self::Person(name) => write!(out, "{name} is a person, and only a bot can be challenged"),
            Self::ChallengeWaits => write!(out, "your last challenge has not ended yet; wait for its result"),
            Self::TooManyChallenges { minutes: ..=1 } => {
                write!(out, "you have had your {CHALLENGES_AN_HOUR} challenges for this hour; try again in a minute")
            }
            Self::TooManyChallenges { minutes } => write!(
                out,
                "you have had your {CHALLENGES_AN_HOUR} challenges for this hour; try again in {minutes} minutes"
            ),
            Self::UploadsWait(1) => write!(out, "one upload still waits for its check; begin the final after that"),
            Self::UploadsWait(count) => {
                write!(out, "{count} uploads still wait for their checks; begin the final after that")
            }
            Self::TooFewPlayers { ready, needed } => {
                write!(out, "the final needs {needed} players who are ready, and this night has {ready}")
            }
            Self::NothingToReport => write!(out, "this night has no games yet, so there is nothing to report"),
        }
    }
}

/// Of its league.
pub fn ladder_name(night: &str) -> String {
    const ENDING: &str = " ladder";
    String::from_iter(night.chars().take(MAX_NAME_LENGTH - ENDING.len()).chain(ENDING.chars()))
}

/// What one of several equal players gets. `others` are the rest of them.
pub fn shared_prize(prizes: &[String], others: &[&str]) -> String {
    let prizes = prizes.join(" + ");
    match others {
        [] => prizes,
        [other] => format!("{prizes} (a tie, shared with {other})"),
        _ => format!("{prizes} (a tie, shared among {} players)", others.len() + 1),
    }
}

/// Under a ladder's table.
pub fn rating_note() -> String {
    format!(
        "The average rating is 0. The true rating lies within the margin 19 times in 20. \
         A rating from fewer than {PROVISIONAL_GAMES} games is provisional."
    )
}
