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
    #[error("{}", say!("desk-casual-same-name", name = _0))]
    SameName(String),
    #[error("{}", say!("desk-casual-no-such-game", game = _0))]
    NoSuchGame(i64),
    #[error("{}", say!("desk-casual-discard-in-league"))]
    DiscardOfLeagueGame,
    #[error("{}", say!("desk-casual-take-back-in-league"))]
    TakeBackInLeague,
    #[error("{}", say!("desk-casual-taken-elsewhere"))]
    TakenElsewhere,
}
