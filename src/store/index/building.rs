//! Adds games to the index, as one new run. Until that is whole, the index counts them as missing.

use std::collections::BTreeSet;
use std::sync::mpsc::{SyncSender, sync_channel};

use rusqlite::params;

use super::postings::{Block, Posting, Sums};
use super::runs::stretches_of;
use super::sorting::{PARTS, Sorter};
use super::{EDITION, Entry, Facts};
use crate::games::{GameResult, to_json_text};
use crate::referee::Record;
use crate::store::columns::Word;
use crate::store::games::unpack;
use crate::store::locks::Lock;
use crate::store::{GameId, LeagueId, Result, Store, StoreError};

/// A position that so many games of a run have reached gets its sums stored.
const COMMON: usize = if cfg!(test) { 5 } else { 100 };
/// A run of so few games always joins the next.
const FEW_GAMES: usize = if cfg!(test) { 2 } else { 200 };
const BLOCKS_IN_A_TRANSACTION: usize = 2000;

pub struct Indexer {
    league: LeagueId,
    run: i64,
    sorter: Sorter,
    numbers: Vec<u32>,
    /// The games that older runs hold as they no longer are.
    outdated: BTreeSet<u32>,
    /// The last row of `outdated_games` that those come from.
    last_outdating: i64,
    _lock: Lock,
}

/// A game whose record can be unpacked on any thread.
pub struct StoredGame {
    pub id: GameId,
    /// The one that stands, which may be an arbiter's.
    pub result: GameResult,
    /// Seconds since 1970.
    pub ended: i64,
    body: Vec<u8>,
}

impl StoredGame {
    pub fn record(&self) -> Result<Record> {
        unpack(self.id, &self.body)
    }
}

/// Some of a run, ready to be written.
#[derive(Default)]
struct Portion {
    blocks: Vec<Block>,
    sums: Vec<(i64, String)>,
    /// With those of the portions before.
    parts: usize,
}

impl Store {
    /// Waits while another window or command adds to this league's index.
    pub fn begin_indexing(&self, league: LeagueId) -> Result<Indexer> {
        self.hindrance.as_ref().map_or(Ok(()), |why| Err(crate::store::refused(why)))?;
        let _lock = self.lock_index(league)?;
        // From here on, the store notes each game that changes.
        self.execute("INSERT INTO position_runs (league) VALUES (?)", [league.0])?;
        let run = self.connection.last_insert_rowid();
        self.remove_idle_runs(league, run)?;
        let sorter = Sorter::within(&self.home);
        Ok(Indexer { league, run, sorter, numbers: Vec::new(), outdated: BTreeSet::new(), last_outdating: 0, _lock })
    }

    /// The numbers of the games that are missing or have changed. The caller must add those that still exist.
    pub fn games_to_index(&self, indexer: &mut Indexer) -> Result<Vec<u32>> {
        self.snapshot(|| {
            let sql = "SELECT id, number FROM outdated_games WHERE league = ? ORDER BY id";
            for (id, number) in self.rows::<(i64, u32)>(sql, [indexer.league.0], |row| row.try_into())? {
                indexer.last_outdating = id;
                indexer.outdated.insert(number);
            }
            let mut numbers = self.numbers_outside_runs(indexer.league, u32::MAX)?;
            numbers.extend(&indexer.outdated);
            numbers.sort_unstable();
            numbers.dedup();
            Ok(numbers)
        })
    }

    /// Those of `numbers` that exist.
    pub fn stored_games(&self, league: LeagueId, numbers: &[u32]) -> Result<Vec<StoredGame>> {
        let sql = "SELECT games.id, result, ended, body FROM json_each(?2)
            CROSS JOIN games ON games.id = ?1 + value CROSS JOIN records ON game = games.id";
        self.rows(sql, params![league.game(0).0, to_json_text(&numbers)], |row| {
            let (id, Word(result), ended, body) = row.try_into()?;
            Ok(StoredGame { id: GameId(id), result, ended, body })
        })
    }

    pub fn add_to_index(&self, indexer: &mut Indexer, number: u32, entry: &Entry) -> Result<()> {
        let Facts { event, days, code, opening } = &entry.facts;
        let [first_day, last_day] = [0, 1].map(|end| days.map(|days| days[end]));
        let values = params![indexer.league.game(number).0, event, first_day, last_day, code, opening];
        self.execute("INSERT OR REPLACE INTO game_facts VALUES (?, ?, ?, ?, ?, ?)", values)?;
        indexer.numbers.push(number);
        let mut postings = entry.visits.iter().map(|&visit| Posting::new(visit, number, entry.result));
        postings.try_for_each(|posting| indexer.sorter.push(posting)).map_err(|error| self.sorting_failed(error))
    }

    fn sorting_failed(&self, error: std::io::Error) -> StoreError {
        StoreError::Folder(self.home.clone(), error)
    }

    /// `on_progress` is told the share that is done.
    pub fn finish_indexing(&self, mut indexer: Indexer, on_progress: impl Fn(f64)) -> Result<()> {
        if !indexer.numbers.is_empty() || !indexer.outdated.is_empty() {
            let replaced = self.take_in_runs(&mut indexer)?;
            self.write_run(indexer.run, &mut indexer.sorter, on_progress)?;
            indexer.numbers.sort_unstable();
            let Indexer { league, run, numbers, last_outdating, .. } = &indexer;
            self.write(|| {
                let sql = "UPDATE position_runs SET edition = ?, games = ?, numbers = ? WHERE id = ?";
                self.execute(sql, params![EDITION, numbers.len() as u32, to_json_text(&stretches_of(numbers)), run])?;
                for older in replaced {
                    self.execute("UPDATE position_runs SET edition = NULL WHERE id = ?", [older])?;
                }
                self.execute("DELETE FROM outdated_games WHERE league = ? AND id <= ?", [league.0, *last_outdating])
            })?;
        }
        self.remove_idle_runs(indexer.league, 0)
    }

    /// Returns the older runs that the new one now replaces.
    fn take_in_runs(&self, indexer: &mut Indexer) -> Result<Vec<i64>> {
        let Indexer { league, sorter, numbers, outdated, .. } = indexer;
        let mut replaced = Vec::new();
        for run in self.runs(*league)? {
            if run.games <= FEW_GAMES.max(2 * numbers.len()) || run.holds_any(outdated) {
                self.each_posting(run.id, |posting| match outdated.contains(&posting.number()) {
                    true => Ok(()),
                    false => sorter.push(posting).map_err(|error| self.sorting_failed(error)),
                })?;
                numbers.extend(run.numbers().filter(|number| !outdated.contains(number)));
                replaced.push(run.id);
            }
        }
        Ok(replaced)
    }

    fn write_run(&self, run: i64, sorter: &mut Sorter, on_progress: impl Fn(f64)) -> Result<()> {
        std::thread::scope(|scope| {
            let (sender, portions) = sync_channel(1);
            let sorting = scope.spawn(|| sort_into_portions(sorter, sender));
            for Portion { blocks, sums, parts } in portions {
                self.write(|| {
                    for Block { last_key, body } in &blocks {
                        let sql = "INSERT INTO position_blocks VALUES (NULL, ?, ?, ?)";
                        self.execute(sql, params![run, last_key, body])?;
                    }
                    sums.iter().try_for_each(|(key, moves)| {
                        self.execute("INSERT INTO position_sums VALUES (?, ?, ?)", params![run, key, moves]).map(drop)
                    })
                })?;
                on_progress(parts as f64 / PARTS as f64);
            }
            let sorted = sorting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            sorted.map_err(|error| self.sorting_failed(error))
        })
    }
}

fn sort_into_portions(sorter: &mut Sorter, portions: SyncSender<Portion>) -> std::io::Result<()> {
    let mut portion = Portion::default();
    let mut block = Block::default();
    for part in 1..=PARTS {
        let postings = sorter.take_part(part - 1)?;
        for of_position in postings.chunk_by(|one, next| one.key() == next.key()).filter(|all| all.len() >= COMMON) {
            let mut sums = Sums::new();
            of_position.iter().for_each(|posting| posting.add_to(&mut sums));
            portion.sums.push((of_position[0].key(), to_json_text(&sums)));
        }
        for posting in postings {
            if block.is_full() {
                let next = Block { last_key: 0, body: Vec::with_capacity(block.body.capacity()) };
                portion.blocks.push(std::mem::replace(&mut block, next));
            }
            block.push(posting);
        }
        if part == PARTS && !block.body.is_empty() {
            portion.blocks.push(std::mem::take(&mut block));
        }
        let is_due = part == PARTS || portion.blocks.len() >= BLOCKS_IN_A_TRANSACTION;
        // The receiver has gone only if the store failed, which it reports.
        if is_due && portions.send(Portion { parts: part, ..std::mem::take(&mut portion) }).is_err() {
            break;
        }
    }
    Ok(())
}
