//! Why something could not be done in a night.

use crate::desk::DeskError;
use crate::desk::uploads::UploadError;
use crate::formats::suggest;
use crate::league::night::{MOST_BYTES_EACH, MOST_ENTRANTS, MOST_UPLOADS, MOST_WAITING, RulesError};
use crate::league::{LeagueError, NameError};
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, NightError>;

#[derive(Debug, thiserror::Error)]
pub enum NightError {
    #[error("{}", say!("desk-night-wrong-code"))]
    WrongCode,
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("{}", say!("desk-night-name-taken", name = _0))]
    NameTaken(String),
    #[error("{}", say!("desk-night-closed"))]
    Closed,
    #[error("{}", say!("desk-night-full", most = MOST_ENTRANTS))]
    Full,
    #[error(transparent)]
    Upload(#[from] UploadError),
    #[error("{}", say!("desk-night-too-many-waiting", most = MOST_WAITING))]
    TooManyWaiting,
    #[error("{}", say!("desk-night-too-many-uploads", most = MOST_UPLOADS))]
    TooManyUploads,
    #[error("{}", say!("desk-night-entrant-out-of-room", megabytes = MOST_BYTES_EACH >> 20))]
    EntrantOutOfRoom,
    #[error("{}", say!("desk-night-out-of-room"))]
    NightOutOfRoom,
    #[error("{}", say!("desk-night-entrant-removed"))]
    Removed,
    #[error("{}", say!("desk-night-no-such-entrant", name, advice = suggest::advice(name, entrants)))]
    NoSuchEntrant { name: String, entrants: Vec<String> },
    #[error("{}", say!("desk-night-no-such-night", name, advice = suggest::advice(name, nights)))]
    NoSuchNight { name: String, nights: Vec<String> },
    #[error("{}", say!("desk-night-no-such-upload", name = _0))]
    NoSuchUpload(String),
    #[error("{}", say!("desk-night-nothing-to-approve"))]
    NothingToApprove,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{}", say!("desk-night-ladder-fixed"))]
    LadderFixed,
    #[error(
        "{}", say!("desk-night-settings-changed", name = _0))]
    SettingsChanged(String),
    #[error("{}", say!("desk-night-hosted-elsewhere", name = _0))]
    HostedElsewhere(String),
    #[error("{}", say!("desk-night-no-randomness", error = _0))]
    NoRandomness(getrandom::Error),
    #[error("{}", say!("desk-night-no-thread", error = _0))]
    Thread(std::io::Error),
    #[error(transparent)]
    League(#[from] LeagueError),
    #[error(transparent)]
    Desk(#[from] DeskError),
    #[error(transparent)]
    Store(#[from] StoreError),
}
