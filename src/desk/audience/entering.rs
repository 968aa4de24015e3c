//! All that a visitor can change: it can join, hand in and challenge.

use serde_json::{Value, json};

use super::{Refusal, Result};
use crate::competition::ladder::LadderRefusal;
use crate::desk::ladder::{self, LadderError};
use crate::desk::night::{self, Hosting, NightError};
use crate::store::Store;
use crate::store::nights::EntrantId;
use crate::words::web::sentence;

/// About as long as a check or a challenge takes.
const SHORT_WAIT: u64 = 5;

pub fn join(store: &Store, hosting: &Hosting, code: &str, name: &str) -> Result<Value> {
    let (entrant, token) = night::join(store, hosting.night(), code, name)?;
    hosting.wake();
    Ok(json!({ "name": store.night_entrant(entrant)?.map(|entrant| entrant.name), "token": token }))
}

/// The upload is on the disk when this returns.
pub fn hand_in(store: &Store, hosting: &Hosting, me: EntrantId, file_name: &str, bytes: &[u8]) -> Result<Value> {
    let upload = night::hand_in(store, me, file_name, bytes)?;
    hosting.wake();
    Ok(json!({ "version": store.upload(upload)?.version }))
}

pub fn challenge(store: &Store, hosting: &Hosting, me: EntrantId, opponent: &str) -> Result<Value> {
    let league = ladder::challenge(store, hosting.night(), me, opponent)?;
    hosting.wake();
    Ok(json!({ "id": league.game(1).0 }))
}

impl From<NightError> for Refusal {
    fn from(error: NightError) -> Refusal {
        let why = sentence(&error.to_string());
        match error {
            NightError::WrongCode => Refusal::WrongCode,
            NightError::Closed => Refusal::Closed,
            NightError::Removed => Refusal::NoToken,
            NightError::Name(_) => Refusal::BadName(why),
            NightError::NameTaken(_) => Refusal::NameTaken(why),
            NightError::Upload(cause) if cause.is_too_large() => Refusal::TooLarge(why),
            NightError::Upload(_) => Refusal::BadUpload(why),
            NightError::TooManyWaiting => Refusal::TooOften { seconds: SHORT_WAIT, why },
            NightError::Full
            | NightError::TooManyUploads
            | NightError::EntrantOutOfRoom
            | NightError::NightOutOfRoom => Refusal::Full(why),
            NightError::Store(cause) => cause.into(),
            other => Refusal::failed(other),
        }
    }
}

impl From<LadderError> for Refusal {
    fn from(error: LadderError) -> Refusal {
        let why = sentence(&error.to_string());
        match error {
            LadderError::Refused(LadderRefusal::ChallengeWaits) => Refusal::TooOften { seconds: SHORT_WAIT, why },
            LadderError::Refused(LadderRefusal::TooManyChallenges { minutes }) => {
                Refusal::TooOften { seconds: 60 * minutes.max(1).unsigned_abs(), why }
            }
            LadderError::Refused(_) => Refusal::BadChallenge(why),
            LadderError::Store(cause) => cause.into(),
            other => Refusal::failed(other),
        }
    }
}
