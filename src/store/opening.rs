//! Opening a store, or a copy of one, in the current format.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::safeguards::open_untouched;
use super::{FILE_NAME, Result, Store, StoreError, migrations};
use crate::system::temporary::TemporaryFolder;

/// How long to wait for another program that is writing.
const PATIENCE: Duration = Duration::from_secs(30);

impl Store {
    /// Creates the folder and the store if need be, and brings the format and the house bots up to date.
    pub fn open(home: &Path) -> Result<Store> {
        std::fs::create_dir_all(home).map_err(|error| StoreError::Folder(home.into(), error))?;
        let opened = match Store::open_file(home, FILE_NAME).and_then(|store| store.stock_house_bots().map(|()| store))
        {
            Err(error) if error.is_full() || error.is_read_only() => Store::open_for_reading(home, &error).ok_or(error),
            opened => opened,
        };
        opened.map_err(|error| StoreError::Open(home.join(FILE_NAME), Box::new(error)))
    }

    /// For another thread of a program that has it open. One that has gone is not made anew.
    pub fn reopen(home: &Path) -> Result<Store> {
        if home.join(FILE_NAME).exists() { Store::open(home) } else { Err(StoreError::Vanished(home.into())) }
    }

    pub(super) fn open_file(home: &Path, name: &str) -> Result<Store> {
        let store = Store::on(Connection::open(home.join(name))?, home);
        store.connection.busy_timeout(PATIENCE)?;
        // A store that is not ours to use must be left exactly as it is.
        migrations::version(&store.connection)?;
        store.configure()?;
        migrations::migrate(&store).map(|()| store)
    }

    /// A copy of any store in the current format, made in the empty `folder`. The original is only read.
    pub(super) fn open_copy(file: &Path, folder: &Path) -> Result<Store> {
        migrations::copy(file, &folder.join(FILE_NAME))?;
        Store::open_file(folder, FILE_NAME)
    }

    pub(super) fn configure(&self) -> Result<()> {
        // FULL, because an announced game must outlast a power cut too. On macOS that also needs `fullfsync`.
        let pragmas =
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;";
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.connection.execute_batch(pragmas).map_err(StoreError::from) {
                // SQLite does not wait by itself when two programs switch a new file to WAL.
                Err(error) if error.is_busy() && Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(10));
                }
                outcome => return outcome,
            }
        }
    }

    fn open_for_reading(home: &Path, hindrance: &StoreError) -> Option<Store> {
        let file = home.join(FILE_NAME);
        let hindrance = Some(hindrance.to_string());
        let connection = open_untouched(&file).ok()?;
        if migrations::is_current(&connection) {
            return Some(Store { hindrance, ..Store::on(connection, home) });
        }
        let folder = TemporaryFolder::new("copy").ok()?;
        let copy = Store::open_copy(&file, folder.path()).ok()?;
        Some(Store { hindrance, _migrated_copy: Some(folder), ..Store::on(copy.connection, home) })
    }
}
