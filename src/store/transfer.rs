//! Leagues from one store into another: shards into their whole, and a league into a file of its own.

use std::path::Path;

use super::{FILE_NAME, LeagueId, Merged, Result, Store, StoreError, UnknownGame};
use crate::formats::text::ReadError;
use crate::system::temporary::TemporaryFolder;

pub const LEAGUE_FILE_ENDING: &str = "ringside";

/// What came of taking in another store.
pub struct Merger {
    pub leagues: Vec<Merged>,
    /// The games whose leagues stay where they are.
    pub left_out: Vec<UnknownGame>,
}

impl Store {
    /// Takes in every league of a data folder or a saved file, the oldest first.
    pub fn merge(&self, source: &Path) -> Result<Merger> {
        let file = if source.is_dir() { source.join(FILE_NAME) } else { source.into() };
        file.metadata().map_err(|error| super::refused(ReadError::Io(file.clone(), error)))?;
        // A copy, since opening may migrate it, and it may lie on a disk that cannot be written.
        let copy = TemporaryFolder::within(&self.home, "merge")
            .map_err(|error| StoreError::Folder(self.home.clone(), error))?;
        let other = Store::open_copy(&file, copy.path()).map_err(|error| StoreError::Open(file, Box::new(error)))?;
        let leagues: Vec<LeagueId> = other.leagues(u32::MAX)?.iter().rev().map(|league| league.id).collect();
        let games = other.unknown_games()?.into_iter().filter(|game| game.leagues > 0);
        let left_out = games.map(|game| UnknownGame { bots: 0, clubs: 0, ..game }).collect();
        Ok(Merger { leagues: self.take_leagues(&other, &leagues)?, left_out })
    }

    /// The file appears whole or not at all.
    pub fn save_league(&self, id: LeagueId, file: &Path) -> Result<()> {
        self.refuse_own_file(file)?;
        let folder = file.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let failed = |error| StoreError::Refused(say!("desk-cannot-write-because", path = file.display(), error));

        let work = TemporaryFolder::within(folder, "draft").map_err(failed)?;
        let saved = Store::open_file(work.path(), FILE_NAME)?;
        saved.take_leagues(self, &[id])?;
        saved.connection.pragma_update(None, "journal_mode", "DELETE")?;
        drop(saved);
        std::fs::rename(work.path().join(FILE_NAME), file).map_err(failed)
    }
}
