//! The format version is SQLite's `user_version`: the number of steps below that a store has taken.

use rusqlite::Connection;

use super::{Result, Store, StoreError};

/// "RING"
const APPLICATION_ID: u32 = 0x5249_4e47;

/// A released step never changes; a new format is a new step.
const STEPS: &[&str] = &[include_str!("schema.sql")];

pub fn version(connection: &Connection) -> Result<usize> {
    let sql = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
    let (application, version, tables): (u32, u32, u32) = connection.query_row(sql, [], |row| row.try_into())?;
    if application != APPLICATION_ID && tables > 0 {
        Err(StoreError::Foreign)
    } else if version as usize > STEPS.len() {
        Err(StoreError::TooNew(version, STEPS.len() as u32))
    } else {
        Ok(version as usize)
    }
}

pub fn migrate(store: &Store) -> Result<()> {
    let connection = &store.connection;
    if version(connection)? == STEPS.len() {
        return Ok(());
    }
    store.write(|| {
        // Read again under the lock: another program may have been quicker.
        for step in &STEPS[version(connection)?..] {
            connection.execute_batch(step)?;
        }
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        Ok(connection.pragma_update(None, "user_version", STEPS.len() as u32)?)
    })
}
