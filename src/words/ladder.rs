//! The ladder, challenges, the final and prizes.

use std::fmt::{Display, Formatter, Result};

use super::suggest;
use crate::competition::ladder::{CHALLENGES_AN_HOUR, LadderRefusal, PROVISIONAL_GAMES};
use crate::league::MAX_NAME_LENGTH;

/// For a night that names none.
pub fn usual_prizes() -> [&'static str; 3] {
    [say!("ladder-words-first-prize"), say!("ladder-words-second-prize"), say!("ladder-words-third-prize")]
}

impl Display for LadderRefusal {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoReadyUpload => out.write_str(say!("ladder-words-no-ready-upload")),
            Self::NoSuchOpponent { name, players } => {
                out.write_str(&say!("ladder-words-no-such-opponent", name, advice = suggest::advice(name, players)))
            }
            Self::OwnEntry => out.write_str(say!("ladder-words-own-entry")),
            Self::Person(name) => out.write_str(&say!("ladder-words-person", name)),
            Self::ChallengeWaits => out.write_str(say!("ladder-words-challenge-waits")),
            Self::TooManyChallenges { minutes: ..=1 } => {
                out.write_str(&say!("ladder-words-try-in-a-minute", challenges_an_hour = CHALLENGES_AN_HOUR))
            }
            Self::TooManyChallenges { minutes } => {
                out.write_str(&say!("ladder-words-try-in-minutes", challenges_an_hour = CHALLENGES_AN_HOUR, minutes))
            }
            Self::UploadsWait(1) => out.write_str(say!("ladder-words-upload-waits")),
            Self::UploadsWait(count) => out.write_str(&say!("ladder-words-uploads-wait", count)),
            Self::TooFewPlayers { ready, needed } => {
                out.write_str(&say!("ladder-words-too-few-players", needed, ready))
            }
            Self::NothingToReport => out.write_str(say!("ladder-words-nothing-to-report")),
        }
    }
}

/// Of its league.
pub fn ladder_name(night: &str) -> String {
    let named = |night: &str| say!("ladder-words-league-name", night);
    let room = MAX_NAME_LENGTH.saturating_sub(named("").chars().count());
    named(&String::from_iter(night.chars().take(room)))
}

/// What one of several equal players gets. `others` are the rest of them.
pub fn shared_prize(prizes: &[String], others: &[&str]) -> String {
    let prizes = prizes.join(" + ");
    match others {
        [] => prizes,
        [other] => say!("ladder-words-shared-with", prizes, other),
        _ => say!("ladder-words-shared-among", prizes, count = others.len() + 1),
    }
}

/// Under a ladder's table.
pub fn rating_note() -> String {
    say!("ladder-words-rating-note", provisional_games = PROVISIONAL_GAMES)
}
