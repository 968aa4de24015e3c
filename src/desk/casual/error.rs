//! Why a person's game did not begin, or has stopped.

use crate::desk::DeskError;
use crate::games::PositionError;
use crate::league::NameError;
use crate::runner::NoResult;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, CasualError>;

#[derive(Debug, thiserror::Error)]
pub enum CasualError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Desk(#[from] DeskError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Setup(#[from] PositionError),
    #[error(transparent)]
    Table(#[from] NoResult),
    #[error("both players are called \"{0}\"; give one of them another name")]
    SameName(String),
    #[error("there is no unfinished game {0}; it may have ended or been discarded")]
    NoSuchGame(i64),
    #[error("a league's game cannot be discarded; play it to its end, or enter its result by hand")]
    DiscardOfLeagueGame,
    #[error("no move can be taken back in a league's game")]
    TakeBackInLeague,
    #[error("another window or command has taken this game up, or has discarded it")]
    TakenElsewhere,
}
