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
    #[error("that is not the code of this night")]
    WrongCode,
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("the name \"{0}\" is taken; choose another")]
    NameTaken(String),
    #[error("the entries are closed")]
    Closed,
    #[error("this night is full: it takes {MOST_ENTRANTS} entrants")]
    Full,
    #[error(transparent)]
    Upload(#[from] UploadError),
    #[error("{MOST_WAITING} uploads of this entrant are waiting for the check; hand in again when one is done")]
    TooManyWaiting,
    #[error("an entrant can hand in {MOST_UPLOADS} times at most")]
    TooManyUploads,
    #[error("an entrant's uploads can take {} MB in all, and this one would go over that", MOST_BYTES_EACH >> 20)]
    EntrantOutOfRoom,
    #[error("this night has no room for more uploads; tell the organizer")]
    NightOutOfRoom,
    #[error("that entrant has been removed")]
    Removed,
    #[error("no entrant is called \"{name}\"; {}", suggest::advice(name, entrants))]
    NoSuchEntrant { name: String, entrants: Vec<String> },
    #[error("there is no night called \"{name}\"; {}", suggest::advice(name, nights))]
    NoSuchNight { name: String, nights: Vec<String> },
    #[error("{0} has handed in no such version")]
    NoSuchUpload(String),
    #[error("that upload is not waiting for approval")]
    NothingToApprove,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the night has begun to play, so its ladder can no longer be switched on or off")]
    LadderFixed,
    #[error(
        "the night \"{0}\" has begun with other settings; put them back, or give the file another name = \"…\" to begin a new night"
    )]
    SettingsChanged(String),
    #[error("the night \"{0}\" is being hosted by another window or command")]
    HostedElsewhere(String),
    #[error("the system gave no random numbers for a code or a token: {0}")]
    NoRandomness(getrandom::Error),
    #[error("no thread could be started for the night: {0}")]
    Thread(std::io::Error),
    #[error(transparent)]
    League(#[from] LeagueError),
    #[error(transparent)]
    Desk(#[from] DeskError),
    #[error(transparent)]
    Store(#[from] StoreError),
}
