//! The files and folders that bots follow.

use std::path::PathBuf;

use rusqlite::params;

use super::{BotId, Result, Store};

/// What a bot follows, and what each of the two held when they last agreed. A hash is empty if they never did.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub path: PathBuf,
    pub files_hash: String,
    pub version_hash: String,
}

impl Store {
    pub fn origin(&self, bot: BotId) -> Result<Option<Origin>> {
        let read = |row: &rusqlite::Row<'_>| {
            Ok(Origin { path: row.get::<_, String>(0)?.into(), files_hash: row.get(1)?, version_hash: row.get(2)? })
        };
        Ok(self.rows("SELECT path, files_hash, version_hash FROM origins WHERE bot = ?", [bot.0], read)?.pop())
    }

    pub fn set_origin(&self, bot: BotId, origin: &Origin) -> Result<()> {
        let values = params![bot.0, origin.path.to_string_lossy(), origin.files_hash, origin.version_hash];
        self.execute("INSERT OR REPLACE INTO origins VALUES (?, ?, ?, ?)", values).map(drop)
    }

    pub fn remove_origin(&self, bot: BotId) -> Result<()> {
        self.execute("DELETE FROM origins WHERE bot = ?", [bot.0]).map(drop)
    }
}
