//! What can go wrong with the store, and what to do about it.

use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot use the data folder {}: {}; --home names another", .0.display(), .1)]
    Folder(PathBuf, std::io::Error),
    #[error("the data folder {} has been moved or removed", .0.display())]
    Vanished(PathBuf),
    #[error("cannot open the store {}: {}", .0.display(), .1)]
    Open(PathBuf, Box<StoreError>),
    #[error("it has format version {0} and this Ringside reads up to {1}; use a newer Ringside")]
    TooNew(u32, u32),
    #[error("it is another program's database")]
    Foreign,
    #[error("{}", explain(.0))]
    Sqlite(#[from] rusqlite::Error),
    #[error("the store holds something that cannot be read: {0}; {REPAIR}")]
    Unreadable(String),
    /// A newer Ringside has stored it.
    #[error("\"{name}\" plays {game}, which this Ringside does not know; use a newer Ringside")]
    UnknownGame { name: String, game: String },
    /// Playing a league would start these, and they came from someone else.
    #[error("the league came from somewhere else, and you have not agreed to run its commands")]
    NeedsConsent(Vec<super::PlayerCommand>),
    /// A request that cannot be met; the text is for the user.
    #[error("{0}")]
    Refused(String),
}

const REPAIR: &str = "`ringside repair` saves all that can still be read";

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
        Kind::Full => "the disk is full; every announced game is kept, so free some room and carry on".into(),
        Kind::ReadOnly => {
            "the data folder is read-only or out of reach; change its rights, or name another with --home".into()
        }
        Kind::Damaged => format!("the store is damaged ({error}); {REPAIR}"),
        Kind::Busy => "another program keeps the store locked; it may be suspended".into(),
        Kind::Other => format!("the store failed: {error}"),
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
