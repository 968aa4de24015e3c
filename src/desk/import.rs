//! Reads a file of games into the store. One thread finds the games, the pool checks them, and the caller stores them.

use std::ops::Range;
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::formats::bot_source;
use crate::formats::records::{self, OwnFormat, RawGame, RecordFile, Scanner, Skipped};
use crate::formats::text::{self, ReadError};
use crate::games::{Game, PerSide, to_json_text};
use crate::referee::Record;
use crate::store::{Collection, GameId, LeagueId, PackedGame, Store, StoreError};

/// Bytes of text in one transaction. A few such batches are all that is in memory.
const BATCH_SIZE: usize = 1 << 20;
const BATCH_GAMES: usize = 2000;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Read(ReadError),
    #[error("{0} holds no game in {1}")]
    Empty(String, String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Debug, Default)]
pub struct Imported {
    /// Each with its name and the numbers of its new games.
    pub collections: Vec<(LeagueId, String, Range<u32>)>,
    /// How many games were in the store already.
    pub known: usize,
    pub skipped: Vec<Skipped>,
}

impl Imported {
    pub fn added(&self) -> usize {
        self.collections.iter().map(|(.., numbers)| numbers.len()).sum()
    }
}

impl std::fmt::Display for Imported {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let added = self.added();
        let names = self.collections.iter().map(|(_, name, _)| format!("\"{name}\"")).collect::<Vec<_>>();
        write!(formatter, "{added} new game{}", if added == 1 { "" } else { "s" })?;
        if !names.is_empty() {
            write!(formatter, " in {}", names.join(" and "))?;
        }
        let counts = [(self.known, "there already"), (self.skipped.len(), "skipped")];
        counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .try_for_each(|(count, what)| write!(formatter, ", {count} {what}"))
    }
}

/// With how much of the file lies before its end.
type Batch = (Vec<Result<(&'static dyn Game, PackedGame), Skipped>>, u64);

/// `on_progress` is told how much is done, and of how much.
pub fn import(store: &Store, path: &Path, on_progress: impl Fn(u64, u64)) -> Result<Imported, ImportError> {
    let unreadable = |error| ImportError::Read(ReadError::Io(path.into(), error));
    let file = RecordFile::open(path).map_err(unreadable)?;
    let digest = file.digest.clone();
    let size = file.size;
    let mut imported = Imported::default();
    for id in store.imported_as(&digest)? {
        let league = store.league_row(id)?;
        imported.known += league.played as usize;
        imported.collections.push((id, league.settings.name, 0..0));
    }
    if !imported.collections.is_empty() {
        return Ok(imported);
    }
    let name = bot_source::name_from(path);
    let format = path.extension().unwrap_or_default().to_string_lossy();
    let own = OwnFormat::of_file(path);
    let mut collections: Vec<Collection> = Vec::new();
    std::thread::scope(|scope| {
        let (sender, batches) = sync_channel(1);
        let reader = scope.spawn(|| match own {
            Some(own) => read_whole(own, path, size, sender).map_err(ImportError::Read),
            None => read_batches(Scanner::new(file), &format, sender).map_err(unreadable),
        });
        for (batch, done) in batches {
            let mut games = Vec::new();
            batch.into_iter().for_each(|outcome| {
                outcome.map_or_else(|skipped| imported.skipped.push(skipped), |game| games.push(game))
            });
            while let Some(&(game, _)) = games.first() {
                if collections.iter().all(|collection| collection.game != game) {
                    collections.push(store.open_collection(&name, game)?);
                }
                for collection in collections.iter_mut().filter(|collection| collection.game == game) {
                    let own = games.extract_if(.., |(kind, _)| *kind == game).map(|(_, packed)| packed).collect();
                    imported.known += store.collect(collection, own)?;
                }
            }
            on_progress(done, size);
        }
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    for collection in collections {
        store.note_import(&digest, &collection)?;
        imported.collections.push((collection.id, collection.name, collection.added));
    }
    if imported.collections.is_empty() && imported.skipped.is_empty() {
        Err(ImportError::Empty(
            path.display().to_string(),
            own.map_or("PGN or PDN".into(), |own| own.ending.to_uppercase()),
        ))
    } else {
        Ok(imported)
    }
}

fn read_whole(format: &OwnFormat, path: &Path, size: u64, batches: SyncSender<Batch>) -> Result<(), ReadError> {
    let outcomes = (format.read)(&text::read(path, OwnFormat::SIZE_LIMIT)?, path);
    let with_digest = |record: Record| pack_record(&record, Sha256::new_with_prefix(to_json_text(&record)));
    // The receiver has gone only if the store failed, which it reports.
    let _ = batches.send((outcomes.into_par_iter().map(|outcome| outcome.map(with_digest)).collect(), size));
    Ok(())
}

fn read_batches(mut scanner: Scanner, format: &str, batches: SyncSender<Batch>) -> std::io::Result<()> {
    loop {
        let mut batch = Vec::new();
        let from = scanner.file.consumed();
        while batch.len() < BATCH_GAMES
            && scanner.file.consumed() - from < BATCH_SIZE as u64
            && let Some(raw) = scanner.next_game()?
        {
            batch.push(raw);
        }
        let is_last = batch.is_empty();
        let packed = batch.into_par_iter().filter_map(|raw| pack(&raw, format)).collect();
        if batches.send((packed, scanner.file.consumed())).is_err() || is_last {
            return Ok(());
        }
    }
}

fn pack(raw: &RawGame, format: &str) -> Option<Result<(&'static dyn Game, PackedGame), Skipped>> {
    let mut hasher = Sha256::new_with_prefix(&raw.text);
    raw.tags.iter().for_each(|(name, value)| [name, "\0", value, "\0"].iter().for_each(|part| hasher.update(part)));
    hasher.update(raw.result.map_or("", |result| result.token()));
    Some(records::interpret(raw, format)?.map(|record| pack_record(&record, hasher)))
}

/// `hasher` has had all that tells this game from another.
fn pack_record(record: &Record, hasher: Sha256) -> (&'static dyn Game, PackedGame) {
    let mut packed = PackedGame::new(GameId(0), PerSide::default(), record);
    packed.digest = hasher.finalize().first_chunk().map(|bytes| i64::from_be_bytes(*bytes));
    (record.sheet.game, packed)
}
