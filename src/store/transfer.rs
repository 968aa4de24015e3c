//! Leagues from one store into another: shards into their whole, and a league into a file of its own.

use std::path::Path;

use rusqlite::params;

use super::{FILE_NAME, LeagueId, LeagueRow, Result, Store, StoreError};
use crate::formats::text::ReadError;
use crate::league::Settings;

pub const LEAGUE_FILE_ENDING: &str = "ringside";

/// What came of one league.
#[derive(Clone, Debug, PartialEq)]
pub struct Merged {
    pub league: LeagueRow,
    pub added: usize,
}

/// ?1 is the league here and ?2 the one there.
const COPY_LEAGUE: [&str; 4] = [
    "INSERT OR IGNORE INTO programs (hash, kind, body) SELECT hash, kind, body FROM other.programs
     WHERE ?1 > 0 AND id IN (SELECT program FROM other.entrants WHERE league = ?2
        UNION SELECT first_program FROM other.games WHERE id / 10000000 = ?2
        UNION SELECT second_program FROM other.games WHERE id / 10000000 = ?2)",
    "INSERT OR IGNORE INTO openings SELECT ?1, list FROM other.openings WHERE league = ?2",
    "INSERT OR IGNORE INTO blocks SELECT ?1, place, body FROM other.blocks WHERE league = ?2",
    "INSERT OR IGNORE INTO entrants SELECT ?1, seat, name, (SELECT here FROM same WHERE there = program), terms, withdrawn, 0, 1
     FROM other.entrants WHERE league = ?2",
];
/// ?3 is the difference between the ids of their games. The rulings go first, while the new games can still be told.
const COPY_GAMES: [&str; 3] = [
    "INSERT INTO rulings SELECT NULL, ?1, game + ?3, result, note, made, overruled, body, replays, step FROM other.rulings AS theirs
     WHERE league = ?2 AND game + ?3 NOT IN (SELECT id FROM games WHERE id / 10000000 = ?1)
     AND NOT EXISTS (SELECT 1 FROM rulings WHERE game = theirs.game + ?3 AND made = theirs.made) ORDER BY id",
    "INSERT INTO games SELECT id + ?3, first, second, (SELECT here FROM same WHERE there = first_program),
        (SELECT here FROM same WHERE there = second_program), result, reason, detail, plies, first_plies, ended, digest, twin + ?3
     FROM other.games AS theirs WHERE ?1 > 0 AND id BETWEEN ?2 * 10000000 AND ?2 * 10000000 + 9999999
     AND NOT EXISTS (SELECT 1 FROM games WHERE id = theirs.id + ?3) ORDER BY id",
    "INSERT OR IGNORE INTO records SELECT game + ?3, body FROM other.records
     WHERE ?1 > 0 AND game BETWEEN ?2 * 10000000 AND ?2 * 10000000 + 9999999",
];

impl Store {
    /// Takes in every league of a data folder or a saved file. Games that are here already stay as they are.
    pub fn merge(&self, source: &Path) -> Result<Vec<Merged>> {
        let file = if source.is_dir() { source.join(FILE_NAME) } else { source.into() };
        file.metadata().map_err(|error| super::refused(ReadError::Io(file.clone(), error)))?;
        // A copy, since opening may migrate it, and it may lie on a disk that cannot be written.
        let (copy, failed) =
            (tempfile::tempdir_in(&self.home), |error| StoreError::Open(file.clone(), Box::new(error)));
        let copy = copy.map_err(|error| StoreError::Folder(self.home.clone(), error))?;
        super::migrations::copy(&file, &copy.path().join(FILE_NAME)).map_err(failed)?;
        let other = Store::open_file(copy.path(), FILE_NAME).map_err(failed)?;
        let leagues = other.leagues(u32::MAX)?;
        leagues.iter().rev().map(|league| self.take_league(&other, league)).collect()
    }

    /// The file appears whole or not at all.
    pub fn save_league(&self, id: LeagueId, file: &Path) -> Result<()> {
        self.refuse_own_file(file)?;
        let folder = file.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let failed = |error| StoreError::Refused(format!("cannot write {}: {error}", file.display()));

        let work = tempfile::tempdir_in(folder).map_err(failed)?;
        let saved = Store::open_file(work.path(), FILE_NAME)?;
        saved.take_league(self, &self.league_row(id)?)?;
        saved.connection.pragma_update(None, "journal_mode", "DELETE")?;
        drop(saved);
        std::fs::rename(work.path().join(FILE_NAME), file).map_err(failed)
    }

    /// The one here that is the same league. An engine may have another path on another machine, but no other script.
    fn counterpart(&self, other: &Store, theirs: &LeagueRow) -> Result<Option<LeagueId>> {
        let essence = |store: &Store, row: &LeagueRow| {
            let sql = "SELECT name, withdrawn, iif(kind LIKE 'script%', hash, kind), (SELECT list FROM openings WHERE league = ?1)
                FROM entrants LEFT JOIN programs ON id = program WHERE league = ?1 AND seat = 0
                UNION ALL SELECT name, withdrawn, iif(kind LIKE 'script%', hash, kind), NULL
                FROM entrants LEFT JOIN programs ON id = program WHERE league = ?1 AND seat > 0";
            let players =
                store.rows::<(String, bool, Option<String>, Option<String>)>(sql, [row.id.0], |row| row.try_into())?;
            Result::Ok((
                Settings { concurrency: None, ..row.settings.clone() },
                row.is_imported.then_some(row.played),
                players,
                store.plan(row.id)?,
            ))
        };
        let wanted = essence(other, theirs)?;
        for ours in self.select_leagues("WHERE name = ?", [&theirs.settings.name])? {
            if essence(self, &ours)? == wanted {
                return Ok(Some(ours.id));
            }
        }
        Ok(None)
    }

    fn take_league(&self, other: &Store, theirs: &LeagueRow) -> Result<Merged> {
        self.connection.execute("ATTACH ? AS other", [other.home.join(FILE_NAME).to_string_lossy()])?;
        let view = "CREATE TEMP VIEW same AS SELECT a.id AS here, b.id AS there FROM main.programs a JOIN other.programs b USING (hash)";
        let merged = self.connection.execute_batch(view).map_err(Into::into).and_then(|()| {
            self.write(|| {
                let id = self.counterpart(other, theirs)?.map_or_else(
                    || {
                        let sql = "INSERT INTO leagues (name, settings, file, created, planned, imported, decision, identity, crowding)
                    SELECT name, settings, file, created, planned, imported, decision, identity, crowding FROM other.leagues WHERE id = ?";
                        self.connection
                            .execute(sql, [theirs.id.0])
                            .map(|_| LeagueId(self.connection.last_insert_rowid()))
                    },
                    Ok,
                )?;
                let (before, shift) = (self.league_row(id)?.played, id.game(0).0 - theirs.id.game(0).0);
                COPY_LEAGUE.iter().try_for_each(|sql| self.connection.execute(sql, [id.0, theirs.id.0]).map(drop))?;
                COPY_GAMES
                    .iter()
                    .try_for_each(|sql| self.connection.execute(sql, params![id.0, theirs.id.0, shift]).map(drop))?;
                theirs.protection.clone().map(|protection| self.note_protection(id, protection)).transpose()?;
                self.count_planned(id)?;
                let league = self.league_row(id)?;
                Ok(Merged { added: (league.played - before) as usize, league })
            })
        });
        self.connection.execute_batch("DROP VIEW IF EXISTS temp.same; DETACH other")?;
        merged
    }
}
