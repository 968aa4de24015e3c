//! The caller's part of an import: what has been found goes into its collections.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

use super::finding::{self, Item, Job};
use super::{ImportError, ImportFault, Imported};
use crate::formats::records::Skipped;
use crate::store::{Arrival, Collected, Collection, Store, StoreError};

/// A transaction rewrites pages all over the indexes, so it takes in many games, unless they are slow to come.
const MOST_WAITING: usize = 12_000;
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Enough for the pool to go on while a transaction is written.
const BATCHES_AHEAD: usize = 6;
const PROGRESS_STEPS: u64 = 1000;
/// The rest of the time goes to the table and the index.
const SHARE_OF_READING: f64 = 0.9;

pub struct Storer<'a> {
    store: &'a Store,
    name: &'a str,
    /// One for each kind of game.
    collections: Vec<Collection>,
    /// The one that is being read.
    file: String,
    imported: Imported,
}

impl<'a> Storer<'a> {
    pub fn new(store: &'a Store, name: &'a str) -> Self {
        Storer { store, name, collections: Vec::new(), file: String::new(), imported: Imported::default() }
    }

    pub fn run(
        mut self,
        job: Job<'_>,
        stop: &AtomicBool,
        on_progress: impl Fn(u64, u64),
    ) -> Result<Imported, ImportError> {
        let tell = |share: f64| on_progress((share * PROGRESS_STEPS as f64) as u64, PROGRESS_STEPS);
        let home = self.store.home();
        std::thread::scope(|scope| {
            let (sender, batches) = sync_channel(BATCHES_AHEAD);
            scope.spawn(move || finding::find_games(job, home, sender));
            let mut waiting = Vec::new();
            let mut since = Instant::now();
            let mut told = None;
            for (items, done) in batches {
                waiting.extend(items);
                if waiting.len() >= MOST_WAITING || since.elapsed() >= LONGEST_WAIT {
                    self.take(std::mem::take(&mut waiting))?;
                    since = Instant::now();
                }
                let step = Some((done * PROGRESS_STEPS as f64) as u64);
                if std::mem::replace(&mut told, step) != step {
                    tell(done * SHARE_OF_READING);
                }
                if stop.load(Ordering::Relaxed) {
                    self.imported.was_stopped = true;
                    break;
                }
            }
            self.take(waiting)
        })?;
        Ok(self.finish(|done| tell(SHARE_OF_READING + done * (1.0 - SHARE_OF_READING)))?)
    }

    fn fault(&self, Skipped { line, why }: Skipped) -> ImportFault {
        ImportFault { file: self.file.clone(), line, why }
    }

    /// In one transaction.
    pub fn take(&mut self, items: Vec<Item>) -> Result<(), StoreError> {
        let store = self.store;
        for item in &items {
            if let Item::Game(found) = item
                && self.collections.iter().all(|collection| collection.game != found.game)
            {
                self.collections.push(store.open_collection(self.name, found.game)?);
            }
        }
        store.transaction(|| {
            let mut games = Vec::new();
            for item in items {
                match item {
                    Item::File(file) => {
                        self.collect(std::mem::take(&mut games))?;
                        self.collections.iter_mut().for_each(Collection::begin_file);
                        self.file = file;
                    }
                    Item::Game(found) => {
                        let found = *found;
                        for note in found.cut_short {
                            self.imported.cut_short.push(self.fault(note));
                        }
                        let place = self.collections.iter().position(|collection| collection.game == found.game);
                        games.extend(place.map(|place| (place, found.arrival)));
                    }
                    Item::Skipped(skipped) => self.imported.skipped.push(self.fault(skipped)),
                    Item::Refused { file, error, is_given } => {
                        self.imported.skipped.push(ImportFault { file, line: 0, why: error.cause() });
                        self.imported.refusal = self.imported.refusal.take().or(is_given.then_some(error));
                    }
                    Item::OtherFiles(count) => self.imported.other_files += count,
                }
            }
            self.collect(games)
        })
    }

    /// Each game comes with the place of its collection.
    fn collect(&mut self, mut games: Vec<(usize, Arrival)>) -> Result<(), StoreError> {
        while let Some(&(place, _)) = games.first() {
            let collection = &mut self.collections[place];
            let own = games.extract_if(.., |(other, _)| *other == place).map(|(_, game)| game).collect();
            for collected in self.store.collect(collection, own)? {
                let (Collected::New(id) | Collected::Known(id) | Collected::Updated(id)) = collected;
                self.imported.first.get_or_insert(id);
                match collected {
                    Collected::New(_) => {}
                    Collected::Updated(_) if id.number() < collection.added.start => self.imported.updated.push(id),
                    Collected::Known(_) | Collected::Updated(_) => self.imported.known += 1,
                }
            }
        }
        Ok(())
    }

    /// `on_progress` is told the share that is done.
    pub fn finish(mut self, on_progress: impl Fn(f64)) -> Result<Imported, StoreError> {
        for collection in self.collections {
            self.imported.collections.push((collection.id, collection.name.clone(), collection.added.clone()));
            self.store.close_collection(collection, &on_progress)?;
        }
        self.imported.updated.sort_unstable();
        self.imported.updated.dedup();
        Ok(self.imported)
    }
}
