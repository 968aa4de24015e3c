//! The format version is SQLite's `user_version`: the number of steps below that a store has taken.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{Result, Store, StoreError};

/// "RING"
const APPLICATION_ID: u32 = 0x5249_4e47;

/// A released step never changes; a new format is a new step.
const STEPS: &[&str] = &[include_str!("schema.sql"), include_str!("format-2.sql"), FORMAT_3];

const FORMAT_3: &str = concat!(
    include_str!("format-3/origins.sql"),
    include_str!("format-3/positions.sql"),
    include_str!("format-3/reviews.sql"),
    include_str!("format-3/tunes.sql"),
    include_str!("format-3/variations.sql"),
    include_str!("format-3/versions.sql"),
    include_str!("format-3/nights.sql"),
    include_str!("format-3/ladders.sql"),
    include_str!("format-3/people.sql"),
    include_str!("format-3/casual.sql"),
    include_str!("format-3/index.sql")
);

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

pub fn is_current(connection: &Connection) -> bool {
    version(connection).is_ok_and(|version| version == STEPS.len())
}

/// A whole and consistent copy, even of a store that is being written.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let mut connection = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if version(&connection).is_err_and(|error| error.is_read_only() || error.is_full()) {
        connection = super::safeguards::open_untouched(from)?;
    }
    if version(&connection)? == 0 {
        return Err(StoreError::Foreign);
    }
    Ok(connection.execute("VACUUM INTO ?", [to.to_string_lossy()]).map(drop)?)
}

pub fn migrate(store: &Store) -> Result<()> {
    take_steps(store, STEPS)
}

/// Gives an empty store the tables of a format that may be an earlier one.
pub fn begin_at(store: &Store, version: usize) -> Result<()> {
    take_steps(store, &STEPS[..version])
}

fn take_steps(store: &Store, steps: &[&str]) -> Result<()> {
    let connection = &store.connection;
    if version(connection)? == steps.len() {
        return Ok(());
    }
    store.write(|| {
        // Read again under the lock: another program may have been quicker.
        let taken: usize = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
        if (1..steps.len()).contains(&taken) {
            let backup = store.home.join(format!("ringside-format-{taken}.db"));
            // What an interrupted attempt left.
            let _ = std::fs::remove_file(&backup);
            copy(&store.home.join(super::FILE_NAME), &backup)?;
        }
        steps.iter().skip(taken).try_for_each(|step| connection.execute_batch(step))?;
        if taken == 1 {
            store.identify_old_leagues()?;
        }
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        Ok(connection.pragma_update(None, "user_version", steps.len() as u32)?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_leaves_a_backup_and_one_that_fails_changes_nothing() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        store.set_preference("kept", "yes").unwrap();
        assert!(take_steps(&store, &[STEPS, &["DELETE FROM preferences; no such statement"]].concat()).is_err());
        assert_eq!(
            (version(&store.connection).unwrap(), store.preference("kept").unwrap()),
            (STEPS.len(), Some("yes".into()))
        );
        take_steps(&store, &[STEPS, &["DELETE FROM preferences"]].concat()).unwrap();
        let backup = Store::open_file(home.path(), &format!("ringside-format-{}.db", STEPS.len())).unwrap();
        assert_eq!([&store, &backup].map(|store| store.preference("kept").unwrap()), [None, Some("yes".into())]);
    }
}
