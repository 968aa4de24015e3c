//! Why a visitor gets no answer. Scripts depend on the names of the variants.

use std::fmt::Display;

use strum::AsRefStr;

use crate::store::StoreError;
use crate::words::web as words;

#[derive(Debug, PartialEq, AsRefStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[error("The request cannot be read: {0}.")]
    BadRequest(String),
    #[error("{0}")]
    BadName(String),
    #[error("{0}")]
    BadUpload(String),
    #[error("{0}")]
    BadChallenge(String),
    #[error("You are not signed in, or your token is no longer valid. Join, or ask the organizer for a new token.")]
    NoToken,
    #[error("That is not the code of this night. Look at the screen again, or ask the organizer.")]
    WrongCode,
    #[error("The entries are closed.")]
    Closed,
    #[error("A page of another site may not use this night.")]
    ForeignOrigin,
    #[error("Open this night by the address that the organizer shows, and not by another name.")]
    ForeignHost,
    #[error("There is nothing to see here, or not yet.")]
    NotFound,
    #[error("This address does not take that kind of request.")]
    WrongMethod,
    #[error("The request came too slowly. Check your connection, and try again.")]
    TooSlow,
    #[error("{0}")]
    NameTaken(String),
    #[error("{0}")]
    Full(String),
    #[error("{0}")]
    TooLarge(String),
    #[error("{why}")]
    TooOften { seconds: u64, why: String },
    /// It names no cause, since that may hold a path or another's words.
    #[error("Something went wrong on the organizer's computer. Its log says what.")]
    Failed,
    #[error("Too many are asking at once. Try again in a moment.")]
    Busy,
}

impl Refusal {
    pub fn wait(seconds: u64) -> Refusal {
        Refusal::TooOften { seconds, why: words::too_often(seconds) }
    }

    pub fn larger_than(bytes: u64) -> Refusal {
        Refusal::TooLarge(words::too_large(bytes))
    }

    pub(super) fn failed(cause: impl Display) -> Refusal {
        tracing::error!("a visitor could not be served: {cause:#}");
        Refusal::Failed
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        if error.is_busy() { Refusal::Busy } else { Refusal::failed(error) }
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Refusal {
        Refusal::failed(error)
    }
}
