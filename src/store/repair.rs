//! A new store from all that can be read of a damaged one. The damaged file is kept.

use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use serde::Serialize;

use super::{FILE_NAME, GameId, LeagueId, Result, Store, StoreError, games, migrations, refused, safeguards};
use crate::system::language::sentences;
use crate::system::temporary::TemporaryFolder;

/// In the order of the schema, so each comes after those that it refers to. Games are copied one by one, and the sums
/// over them are made anew, as their reviews and their index can be.
const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'
    AND name NOT IN ('games', 'records', 'tallies', 'pairs', 'outlines', 'reviews')
    AND name NOT IN ('game_facts', 'position_runs', 'position_blocks', 'position_sums', 'outdated_games') ORDER BY rowid";

/// Scripts depend on these names.
#[derive(Debug, Default, Serialize)]
pub struct Repaired {
    pub games: u64,
    /// As far as that can be told. Resuming their leagues plays them again.
    pub lost: u64,
    /// How many games have lost their variations and comments.
    #[serde(rename = "lostVariations", skip_serializing_if = "is_zero")]
    pub lost_variations: u64,
    /// Where the damaged file is now. `None` if the store was sound.
    pub kept: Option<PathBuf>,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

impl std::fmt::Display for Repaired {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Repaired { games, lost, lost_variations, kept: Some(kept) } = self else {
            return formatter.write_str(&say!("store-sound", count = self.games));
        };
        let saved = match (lost, lost_variations) {
            (0, 0) => say!("store-repair-saved", games),
            (_, 0) => say!("store-repair-lost-games", games, lost),
            (0, _) => say!("store-repair-lost-variations", games, lost_variations),
            _ => say!("store-repair-lost-both", games, lost, lost_variations),
        };
        formatter.write_str(&sentences([saved, say!("store-repair-kept", path = kept.display())]))
    }
}

/// `on_progress` is told how many games have been dealt with.
pub fn repair(home: &Path, on_progress: &dyn Fn(u64)) -> Result<Repaired> {
    let file = home.join(FILE_NAME);
    let failed = |error| StoreError::Folder(home.into(), error);
    match Store::reopen(home).and_then(|store| store.count_sound_games(on_progress)) {
        Ok(games) => return Ok(Repaired { games, ..Repaired::default() }),
        Err(error) if error.is_damage() || matches!(error, StoreError::Unreadable(_)) => {}
        Err(error) => return Err(error),
    }
    check_unused(&file)?;
    let work = TemporaryFolder::within(home, "repair").map_err(failed)?;
    let new = Store::on(Connection::open(work.path().join(FILE_NAME))?, work.path());
    new.configure()?;
    // The pragma also lets SQLite read a file that has been cut short.
    let old =
        safeguards::open_untouched(&file).ok().filter(|old| old.pragma_update(None, "writable_schema", true).is_ok());
    let version = old.as_ref().and_then(|old| migrations::version(old).ok()).unwrap_or(0);
    let old = old.filter(|_| version > 0);
    if let Some(old) = &old {
        // Its rows fit the tables of its own format.
        migrations::begin_at(&new, version)?;
        new.write(|| new.salvage_tables(old))?;
    }
    migrations::migrate(&new)?;
    let repaired = old.map_or(Ok(Repaired::default()), |old| new.write(|| new.salvage_games(&old, on_progress)))?;
    drop(new);
    let kept = home.join(format!("ringside-damaged-{}.db", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S")));
    for suffix in ["-wal", "-shm", ""] {
        let [from, to] = [&file, &kept].map(|path| path.with_extension(format!("db{suffix}")));
        if from.exists() {
            std::fs::rename(from, to).map_err(failed)?;
        }
    }
    std::fs::rename(work.path().join(FILE_NAME), &file).map_err(failed)?;
    Ok(Repaired { kept: Some(kept), ..repaired })
}

fn check_unused(file: &Path) -> Result<()> {
    let connection = Connection::open(file)?;
    connection.busy_timeout(std::time::Duration::ZERO)?;
    match connection
        .execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        .map_err(StoreError::from)
    {
        Err(error) if error.is_busy() => Err(refused(say!("store-in-use"))),
        _ => Ok(()),
    }
}

/// As far as they can be read.
fn read_rows(old: &Connection, sql: &str, parameters: impl rusqlite::Params) -> Vec<Vec<Value>> {
    let Ok(mut statement) = old.prepare_cached(sql) else { return Vec::new() };
    let columns = statement.column_count();
    let rows = statement.query_map(parameters, |row| (0..columns).map(|column| row.get(column)).collect());
    rows.into_iter().flatten().map_while(std::result::Result::ok).collect()
}

impl Store {
    fn count_sound_games(&self, on_progress: &dyn Fn(u64)) -> Result<u64> {
        let finding: String = self.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if finding != "ok" {
            return Err(StoreError::Unreadable(finding));
        }
        let mut count = 0;
        for league in self.leagues(u32::MAX)? {
            self.check_variations(league.id)?;
            self.forget_index_if_unreadable(league.id)?;
            self.each_game(league.id, |game| {
                count += 1;
                on_progress(count);
                self.game(game.id()).map(drop)
            })?;
        }
        Ok(count)
    }

    /// Returns whether it fitted: a row may refer to one that is lost.
    fn insert(&self, table: &str, row: &[Value]) -> Result<bool> {
        match self.execute(
            &format!("INSERT INTO {table} VALUES ({})", vec!["?"; row.len()].join(", ")),
            params_from_iter(row),
        ) {
            Err(error) if error.is_full() => Err(error),
            outcome => Ok(outcome.is_ok()),
        }
    }

    fn salvage_tables(&self, old: &Connection) -> Result<()> {
        for table in self.rows(TABLES, [], |row| row.get::<_, String>(0))? {
            // From both ends, so that one bad page costs only its own rows.
            for order in ["ASC", "DESC"] {
                read_rows(old, &format!("SELECT * FROM {table} ORDER BY 1 {order}"), [])
                    .iter()
                    .try_for_each(|row| self.insert(&table, row).map(drop))?;
            }
        }
        Ok(())
    }

    fn salvage_games(&self, old: &Connection, on_progress: &dyn Fn(u64)) -> Result<Repaired> {
        let mut repaired = Repaired { lost_variations: self.drop_unreadable_variations()?, ..Repaired::default() };
        for (id, played) in self.rows::<(i64, u32)>("SELECT id, played FROM leagues", [], |row| row.try_into())? {
            let league = LeagueId(id);
            let before = repaired.games;
            self.execute("UPDATE leagues SET played = 0 WHERE id = ?", [id])?;
            let row = self.league_row(league);
            let is_unknown = matches!(row, Err(StoreError::UnknownGame { .. }));
            for number in 1..=self.plan(league).map_or(0, |plan| plan.total() as u32).max(played) {
                repaired.games += u64::from(self.salvage_game(old, league.game(number), is_unknown)?);
                on_progress(repaired.games);
            }
            repaired.lost += u64::from(played).saturating_sub(repaired.games - before);
            match row {
                // A newer Ringside reads it.
                _ if is_unknown => {}
                Ok(row) if row.players > 0 && (row.is_imported || self.stored_league(league).is_ok()) => {
                    self.count_planned(league)?
                }
                // Without its players or settings, it could only make every list fail.
                _ => {
                    repaired.lost += std::mem::replace(&mut repaired.games, before) - before;
                    self.remove_league(league)?;
                }
            }
        }
        Ok(repaired)
    }

    /// The record of an unknown game cannot be tried, and is kept as it is.
    fn salvage_game(&self, old: &Connection, id: GameId, is_unknown: bool) -> Result<bool> {
        let sql = "SELECT id, first, second, first_program, second_program, result, reason, detail, plies, first_plies, ended, digest, twin, body
            FROM games JOIN records ON game = id WHERE id = ?";
        match read_rows(old, sql, [id.0]).pop().as_deref() {
            Some([row @ .., Value::Blob(body)]) if is_unknown || games::unpack(id, body).is_ok() => {
                Ok(self.insert("games", row)? && self.insert("records", &[id.0.into(), body.clone().into()])?)
            }
            _ => Ok(false),
        }
    }
}
