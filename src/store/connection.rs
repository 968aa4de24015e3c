//! One connection to the store, and its transactions.

use std::path::{Path, PathBuf};

use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::error::{Result, StoreError, refused};
use crate::games;
use crate::league::name_key;
use crate::system::temporary::TemporaryFolder;

pub(super) const FILE_NAME: &str = "ringside.db";

pub struct Store {
    pub(super) connection: Connection,
    pub(super) home: PathBuf,
    /// Of the file that was opened, to tell it from one that has taken its place.
    pub(super) identity: Option<Identity>,
    /// Why it could only be opened for reading.
    pub(super) hindrance: Option<String>,
    /// Holds what is read in place of a store of an earlier format that cannot be written.
    pub(super) _migrated_copy: Option<TemporaryFolder>,
}

impl Store {
    pub(super) fn on(connection: Connection, home: &Path) -> Store {
        connection.set_prepared_statement_cache_capacity(64);
        // For queries only. In the schema it would keep other tools from reading the file.
        let key_of = |call: &mut rusqlite::functions::Context<'_>| Ok(name_key(&call.get::<String>(0)?));
        connection
            .create_scalar_function("name_key", 1, FunctionFlags::SQLITE_DETERMINISTIC, key_of)
            .expect("its name and arity are valid");
        // A row that names no game is damaged, and reading it says so.
        let is_known = |call: &mut rusqlite::functions::Context<'_>| {
            Ok(call.get_raw(0).as_str().map_or(true, |id| games::find(id).is_ok()))
        };
        connection
            .create_scalar_function("is_known_game", 1, FunctionFlags::SQLITE_DETERMINISTIC, is_known)
            .expect("its name and arity are valid");
        Store {
            connection,
            home: home.into(),
            identity: identify(&home.join(FILE_NAME)),
            hindrance: None,
            _migrated_copy: None,
        }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// A number that changes whenever another connection has written.
    pub fn data_version(&self) -> Result<i64> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// All of `work` or none of it. Inside another transaction, it is a part of that.
    pub fn transaction<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.hindrance.as_ref().map_or(Ok(()), |why| Err(refused(why)))?;
        let value = self.transact(TransactionBehavior::Immediate, work)?;
        if self.connection.is_autocommit() {
            self.check_presence()?;
        }
        Ok(value)
    }

    /// A transaction in which only the store can fail.
    pub(super) fn write<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transaction(work)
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

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(parameters, read)?.collect::<rusqlite::Result<_>>()?)
    }

    pub(super) fn execute(&self, sql: &str, parameters: impl rusqlite::Params) -> Result<usize> {
        self.write(|| Ok(self.connection.prepare_cached(sql)?.execute(parameters)?))
    }
}

/// A file's device and number.
pub type Identity = (u64, u64);

/// Windows lets nobody move or remove an open file.
pub fn identify(file: &Path) -> Option<Identity> {
    let data = file.metadata().ok()?;
    #[cfg(unix)]
    return Some((std::os::unix::fs::MetadataExt::dev(&data), std::os::unix::fs::MetadataExt::ino(&data)));
    #[cfg(not(unix))]
    data.is_file().then_some((0, 0))
}
