//! SQLite: the library, leagues and games. Each thread opens a `Store` of its own.

mod browse;
mod clubs;
mod collections;
mod columns;
mod consent;
mod crowding;
mod error;
mod export;
mod games;
mod identity;
mod leagues;
mod library;
mod locks;
mod merging;
mod migrations;
mod outlines;
mod preferences;
mod repair;
mod roster;
mod rulings;
mod safeguards;
mod schedules;
mod tables;
mod transfer;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use browse::{Outcome, Search};
pub use clubs::{ClubId, LadderLine, SeasonView};
pub use collections::Collection;
pub use consent::PlayerCommand;
use error::refused;
pub use error::{Result, StoreError};
pub use export::Export;
pub use games::{GameFilter, GameId, GameRow, PackedGame};
pub use leagues::{LeagueId, LeagueRow};
pub use library::{Bot, BotId, Version};
pub use locks::Shard;
pub use merging::Merged;
pub use outlines::Outline;
pub use repair::repair;
use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, Transaction, TransactionBehavior};
pub use safeguards::Reserve;
pub use tables::LeagueTable;
pub use transfer::LEAGUE_FILE_ENDING;

use crate::league::name_key;
use crate::system::temporary::TemporaryFolder;

const FILE_NAME: &str = "ringside.db";

/// How long to wait for another program that is writing.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Store {
    connection: Connection,
    home: PathBuf,
    /// Of the file that was opened, to tell it from one that has taken its place.
    identity: Option<safeguards::Identity>,
    /// Why it could only be opened for reading.
    hindrance: Option<String>,
    /// Holds what is read in place of a store of an earlier format that cannot be written.
    _migrated_copy: Option<TemporaryFolder>,
}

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

    fn on(connection: Connection, home: &Path) -> Store {
        connection.set_prepared_statement_cache_capacity(64);
        // For queries only. In the schema it would keep other tools from reading the file.
        let key_of = |call: &mut rusqlite::functions::Context<'_>| Ok(name_key(&call.get::<String>(0)?));
        connection
            .create_scalar_function("name_key", 1, FunctionFlags::SQLITE_DETERMINISTIC, key_of)
            .expect("its name and arity are valid");
        Store {
            connection,
            home: home.into(),
            identity: safeguards::identify(&home.join(FILE_NAME)),
            hindrance: None,
            _migrated_copy: None,
        }
    }

    fn open_file(home: &Path, name: &str) -> Result<Store> {
        let store = Store::on(Connection::open(home.join(name))?, home);
        store.connection.busy_timeout(PATIENCE)?;
        // A store that is not ours to use must be left exactly as it is.
        migrations::version(&store.connection)?;
        store.configure()?;
        migrations::migrate(&store).map(|()| store)
    }

    /// A copy of any store in the current format, made in the empty `folder`. The original is only read.
    fn open_copy(file: &Path, folder: &Path) -> Result<Store> {
        migrations::copy(file, &folder.join(FILE_NAME))?;
        Store::open_file(folder, FILE_NAME)
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// A number that changes whenever another connection has written.
    pub fn data_version(&self) -> Result<i64> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    fn configure(&self) -> Result<()> {
        // FULL, because an announced game must outlast a power cut too.
        let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;";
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

    /// All of `work` or none of it.
    fn write<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.hindrance.as_ref().map_or(Ok(()), |why| Err(refused(why)))?;
        let value = self.transact(TransactionBehavior::Immediate, work)?;
        if self.connection.is_autocommit() {
            self.check_presence()?;
        }
        Ok(value)
    }

    /// Runs several reads on one state of the store, whatever is written meanwhile.
    pub fn snapshot<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    fn transact<T, E: From<StoreError>>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if !self.connection.is_autocommit() {
            return work();
        }
        let transaction = Transaction::new_unchecked(&self.connection, behavior).map_err(StoreError::from)?;
        let value = work()?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(value)
    }

    fn rows<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(parameters, read)?.collect::<rusqlite::Result<_>>()?)
    }

    fn execute(&self, sql: &str, parameters: impl rusqlite::Params) -> Result<usize> {
        self.write(|| Ok(self.connection.prepare_cached(sql)?.execute(parameters)?))
    }
}
