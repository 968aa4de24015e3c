//! Which games the runs of a league hold, and which they lack.

use std::collections::BTreeSet;

use rusqlite::params;

use super::EDITION;
use super::postings::{self, Posting, Sums};
use crate::league::MAX_GAMES;
use crate::store::columns::Json;
use crate::store::{GameId, LeagueId, Result, Store, StoreError};

/// So many blocks are removed in one transaction, which keeps other writers waiting only briefly.
const BLOCKS_AT_ONCE: u32 = 4000;

pub struct Run {
    pub id: i64,
    pub games: usize,
    /// The first and the last of each stretch of its games' numbers.
    pub stretches: Vec<[u32; 2]>,
}

impl Run {
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.stretches.iter().flat_map(|&[first, last]| first..=last)
    }

    pub fn holds_any(&self, numbers: &BTreeSet<u32>) -> bool {
        self.stretches.iter().any(|&[first, last]| numbers.range(first..).next().is_some_and(|&next| next <= last))
    }
}

/// `numbers` are in order.
pub fn stretches_of(numbers: &[u32]) -> Vec<[u32; 2]> {
    numbers.chunk_by(|one, next| one + 1 == *next).map(|stretch| [stretch[0], stretch[stretch.len() - 1]]).collect()
}

impl Store {
    /// The smallest first.
    pub(super) fn runs(&self, league: LeagueId) -> Result<Vec<Run>> {
        let sql = "SELECT id, games, numbers FROM position_runs WHERE league = ? AND edition = ? ORDER BY games";
        self.rows(sql, params![league.0, EDITION], |row| {
            let (id, games, Json(stretches)): (_, u32, _) = row.try_into()?;
            Ok(Run { id, games: games as usize, stretches })
        })
    }

    /// Whether the index holds every game of the league as it now is.
    pub fn is_indexed(&self, league: LeagueId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM outdated_games WHERE league = ?1),
            (SELECT played FROM leagues WHERE id = ?1) IS (SELECT sum(games) FROM position_runs WHERE league = ?1 AND edition = ?2)";
        self.snapshot(|| {
            let (has_outdated, has_as_many): (bool, bool) =
                self.connection.prepare_cached(sql)?.query_row(params![league.0, EDITION], |row| row.try_into())?;
            Ok(!has_outdated && (has_as_many || self.numbers_outside_runs(league, 1)?.is_empty()))
        })
    }

    /// It stops once it has `enough`.
    pub(super) fn numbers_outside_runs(&self, league: LeagueId, enough: u32) -> Result<Vec<u32>> {
        let mut held: Vec<[u32; 2]> = self.runs(league)?.into_iter().flat_map(|run| run.stretches).collect();
        held.sort_unstable();
        let sql = "SELECT id FROM games WHERE id > ? AND id < ? ORDER BY id LIMIT ?";
        let mut numbers = Vec::new();
        let mut after = 0;
        for [first, last] in held.into_iter().chain([[MAX_GAMES + 1; 2]]) {
            let values = params![league.game(after).0, league.game(first).0, enough];
            numbers.extend(self.rows(sql, values, |row| Ok(GameId(row.get(0)?).number()))?);
            if numbers.len() >= enough as usize {
                break;
            }
            after = last;
        }
        Ok(numbers)
    }

    pub(super) fn each_posting(&self, run: i64, mut visit: impl FnMut(Posting) -> Result<()>) -> Result<()> {
        let mut statement = self.connection.prepare_cached("SELECT body FROM position_blocks WHERE run = ?")?;
        for body in statement.query_map([run], |row| row.get::<_, Vec<u8>>(0))? {
            postings::decode(&body?).try_for_each(|posting| visit(posting?))?;
        }
        Ok(())
    }

    /// Those that others have replaced, that are of another edition, or that an interrupted program left unfinished.
    pub(super) fn remove_idle_runs(&self, league: LeagueId, in_the_making: i64) -> Result<()> {
        let sql = "SELECT id FROM position_runs WHERE league = ? AND edition IS NOT ? AND id != ?";
        for run in self.rows(sql, params![league.0, EDITION, in_the_making], |row| row.get::<_, i64>(0))? {
            let sql = "DELETE FROM position_blocks WHERE id IN (SELECT id FROM position_blocks WHERE run = ? LIMIT ?)";
            self.execute("UPDATE position_runs SET edition = NULL WHERE id = ? AND edition IS NOT NULL", [run])?;
            while self.execute(sql, params![run, BLOCKS_AT_ONCE])? > 0 {}
            self.execute("DELETE FROM position_runs WHERE id = ?", [run])?;
        }
        Ok(())
    }

    pub(in crate::store) fn forget_index(&self, league: LeagueId) -> Result<()> {
        self.write(|| {
            self.execute("DELETE FROM position_runs WHERE league = ?", [league.0])?;
            self.execute("DELETE FROM game_facts WHERE game BETWEEN ? AND ?", league.game_ids()).map(drop)
        })
    }

    /// The next search then makes it anew.
    pub(in crate::store) fn forget_index_if_unreadable(&self, league: LeagueId) -> Result<()> {
        let check = |run: &Run| {
            self.rows("SELECT moves FROM position_sums WHERE run = ?", [run.id], |row| {
                row.get::<_, Json<Sums>>(0).map(drop)
            })?;
            self.each_posting(run.id, |_| Ok(()))
        };
        match self.runs(league).and_then(|runs| runs.iter().try_for_each(check)) {
            Err(StoreError::Unreadable(_) | StoreError::Sqlite(rusqlite::Error::FromSqlConversionFailure(..))) => {
                self.forget_index(league)
            }
            outcome => outcome,
        }
    }
}
