//! Why a visitor gets no answer. Scripts depend on the names of the variants.

use std::fmt::Display;

use strum::AsRefStr;

use crate::store::StoreError;
use crate::system::language::Language;
use crate::words::web as words;

#[derive(Debug, PartialEq, AsRefStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[error("{}", say!("page-host-bad-request", cause = _0))]
    BadRequest(String),
    #[error("{0}")]
    BadName(String),
    #[error("{0}")]
    BadUpload(String),
    #[error("{0}")]
    BadChallenge(String),
    #[error("{}", say!("page-host-no-token"))]
    NoToken,
    #[error("{}", say!("page-host-wrong-code"))]
    WrongCode,
    #[error("{}", say!("page-host-closed"))]
    Closed,
    #[error("{}", say!("page-host-foreign-origin"))]
    ForeignOrigin,
    #[error("{}", say!("page-host-foreign-host"))]
    ForeignHost,
    #[error("{}", say!("page-host-not-found"))]
    NotFound,
    #[error("{}", say!("page-host-wrong-method"))]
    WrongMethod,
    #[error("{}", say!("page-host-too-slow"))]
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
    #[error("{}", say!("page-host-failed"))]
    Failed,
    #[error("{}", say!("page-host-busy"))]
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
        // The organizer may not read this visitor's language.
        Language::english().speak(|| tracing::error!("a visitor could not be served: {cause:#}"));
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
