//! What can go wrong with the store, and what to do about it.

use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", say!("store-bad-folder", path = _0.display(), error = _1))]
    Folder(PathBuf, std::io::Error),
    #[error("{}", say!("store-vanished", path = _0.display()))]
    Vanished(PathBuf),
    #[error("{}", say!("store-cannot-open", path = _0.display(), error = _1))]
    Open(PathBuf, Box<StoreError>),
    #[error("{}", say!("store-too-new", version = _0, newest = _1))]
    TooNew(u32, u32),
    #[error("{}", say!("store-foreign"))]
    Foreign,
    #[error("{}", explain(.0))]
    Sqlite(#[from] rusqlite::Error),
    #[error("{}", say!("store-unreadable", what = _0))]
    Unreadable(String),
    /// A newer Ringside has stored it.
    #[error("{}", say!("store-unknown-game", name, game))]
    UnknownGame { name: String, game: String },
    /// Playing a league would start these, and they came from someone else.
    #[error("{}", say!("store-needs-consent"))]
    NeedsConsent(Vec<super::PlayerCommand>),
    /// A request that cannot be met; the text is for the user.
    #[error("{0}")]
    Refused(String),
}

pub(super) fn refused(why: impl ToString) -> StoreError {
    StoreError::Refused(why.to_string())
}

#[derive(PartialEq)]
enum Kind {
    Full,
    ReadOnly,
    Damaged,
    Busy,
    Other,
}

fn kind(error: &rusqlite::Error) -> Kind {
    let Some(error) = error.sqlite_error() else { return Kind::Other };
    match (error.code, error.extended_code.get()) {
        // A quota, or a limit on a file's size, shows only as a write that fails.
        (ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE) => Kind::Full,
        (ErrorCode::ReadOnly | ErrorCode::CannotOpen, _) => Kind::ReadOnly,
        (ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _) => Kind::Damaged,
        (ErrorCode::DatabaseBusy, _) => Kind::Busy,
        _ => Kind::Other,
    }
}

fn explain(error: &rusqlite::Error) -> String {
    match kind(error) {
        Kind::Full => say!("store-disk-full").into(),
        Kind::ReadOnly => say!("store-read-only").into(),
        Kind::Damaged => say!("store-damaged", error),
        Kind::Busy => say!("store-busy").into(),
        Kind::Other => say!("store-failed", error),
    }
}

impl StoreError {
    fn kind(&self) -> Kind {
        match self {
            StoreError::Sqlite(error) => kind(error),
            StoreError::Open(_, cause) => cause.kind(),
            _ => Kind::Other,
        }
    }

    pub fn is_full(&self) -> bool {
        self.kind() == Kind::Full
    }

    pub fn is_read_only(&self) -> bool {
        self.kind() == Kind::ReadOnly
    }

    pub fn is_damage(&self) -> bool {
        self.kind() == Kind::Damaged
    }

    pub fn is_busy(&self) -> bool {
        self.kind() == Kind::Busy
    }
}
