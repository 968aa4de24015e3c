//! The games that reached a position, and what was played there. Neither cost grows with the league.

use rusqlite::params;

use super::EDITION;
use super::postings::{self, Posting, Sums, stored_key};
use crate::store::columns::Json;
use crate::store::{LeagueId, Result, Store};

impl Store {
    fn run_ids(&self, league: LeagueId) -> Result<Vec<i64>> {
        let sql = "SELECT id FROM position_runs WHERE league = ? AND edition = ?";
        self.rows(sql, params![league.0, EDITION], |row| row.get(0))
    }

    /// The first `most` of a position, in the order of their games.
    fn visit_postings(&self, run: i64, key: u64, most: usize, mut visit: impl FnMut(Posting)) -> Result<()> {
        let key = stored_key(key);
        let sql = "SELECT body FROM position_blocks WHERE run = ? AND last_key >= ? ORDER BY last_key, id";
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut visited = 0;
        for body in statement.query_map([run, key], |row| row.get::<_, Vec<u8>>(0))? {
            for posting in postings::decode(&body?) {
                let posting = posting?;
                if posting.key() > key || visited == most {
                    return Ok(());
                }
                if posting.key() == key {
                    visit(posting);
                    visited += 1;
                }
            }
        }
        Ok(())
    }

    /// The `most` lowest, in order.
    pub fn numbers_at(&self, league: LeagueId, key: u64, most: usize) -> Result<Vec<u32>> {
        let mut numbers = Vec::new();
        for run in self.run_ids(league)? {
            self.visit_postings(run, key, most, |posting| numbers.push(posting.number()))?;
        }
        numbers.sort();
        numbers.truncate(most);
        Ok(numbers)
    }

    /// The results after each move, by its code. `among` are the numbers of the games that count, in order.
    pub fn moves_at(&self, league: LeagueId, key: u64, among: Option<&[u32]>) -> Result<Sums> {
        let mut sums = Sums::new();
        for run in self.run_ids(league)? {
            let sql = "SELECT moves FROM position_sums WHERE run = ? AND key = ?";
            let stored = self.rows(sql, [run, stored_key(key)], |row| row.get::<_, Json<Sums>>(0))?.pop();
            if let Some(Json(stored)) = stored.filter(|_| among.is_none()) {
                stored.into_iter().for_each(|(code, results)| *sums.entry(code).or_default() += results);
                continue;
            }
            self.visit_postings(run, key, usize::MAX, |posting| {
                if among.is_none_or(|numbers| numbers.binary_search(&posting.number()).is_ok()) {
                    posting.add_to(&mut sums);
                }
            })?;
        }
        Ok(sums)
    }
}
