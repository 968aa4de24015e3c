//! Reads a file of games into the store. One thread finds the games, the pool checks them, and the caller stores them.

use std::ops::Range;
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::analysis::variations::Tree;
use crate::formats::bot_source;
use crate::formats::records::{self, Annotations, OwnFormat, RawGame, RecordFile, Scanner, Skipped};
use crate::formats::text::{self, ReadError};
use crate::games::{Game, PerSide, to_json_text};
use crate::referee::Record;
use crate::store::{Collection, GameId, LeagueId, PackedGame, Store, StoreError};
use crate::system::temporary::TemporaryFolder;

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
    /// The variations that end early, at an illegal move.
    pub cut_short: Vec<Skipped>,
    /// The first game of the file, new or not. `None` if the whole file was known.
    pub first: Option<GameId>,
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
        let cut_short = if self.cut_short.len() == 1 { "variation cut short" } else { "variations cut short" };
        let counts =
            [(self.known, "there already"), (self.skipped.len(), "skipped"), (self.cut_short.len(), cut_short)];
        counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .try_for_each(|(count, what)| write!(formatter, ", {count} {what}"))
    }
}

/// A game that is ready to be stored.
struct Prepared {
    game: &'static dyn Game,
    packed: PackedGame,
    tree: Option<String>,
    cut_short: Vec<Skipped>,
}

/// With how much of the file lies before its end.
type Batch = (Vec<Result<Prepared, Skipped>>, u64);

/// The league that gets what is pasted, or saved from the board.
const OWN_GAMES: &str = "My analysis";

/// `on_progress` is told how much is done, and of how much.
pub fn import(store: &Store, path: &Path, on_progress: impl Fn(u64, u64)) -> Result<Imported, ImportError> {
    let file = RecordFile::open(path).map_err(|error| ImportError::Read(ReadError::Io(path.into(), error)))?;
    let mut imported = Imported::default();
    for id in store.imported_as(&file.digest)? {
        let league = store.league_row(id)?;
        imported.known += league.played as usize;
        imported.collections.push((id, league.settings.name, 0..0));
    }
    if imported.collections.is_empty() { read_file(store, path, file, on_progress) } else { Ok(imported) }
}

/// Adds the games of a text to the user's own. `ending` is the one that a file of them would have.
pub fn import_text(store: &Store, text: &str, ending: &str) -> Result<Imported, ImportError> {
    let unreadable = |error| ImportError::Read(ReadError::Io(store.home().into(), error));
    let folder = TemporaryFolder::within(store.home(), "paste").map_err(unreadable)?;
    let path = folder.path().join(OWN_GAMES).with_extension(ending);
    let file = std::fs::write(&path, text).and_then(|()| RecordFile::open(&path)).map_err(unreadable)?;
    read_file(store, &path, file, |_, _| {})
}

/// Adds a game that belongs to no league to the user's own.
pub fn import_game(store: &Store, record: &Record, tree: Tree) -> Result<Imported, StoreError> {
    let annotations = Annotations { tree: Some(tree), cut_short: Vec::new() };
    let game = pack_record(record, annotations, Sha256::new_with_prefix(to_json_text(record)));
    let mut imported = Imported::default();
    imported.take(store, OWN_GAMES, &mut Vec::new(), vec![game])?;
    Ok(imported)
}

impl Imported {
    /// Opens the collections that are missing.
    fn take(
        &mut self,
        store: &Store,
        name: &str,
        collections: &mut Vec<Collection>,
        mut games: Vec<Prepared>,
    ) -> Result<(), StoreError> {
        games.iter_mut().for_each(|game| self.cut_short.append(&mut game.cut_short));
        while let Some(first) = games.first() {
            let game = first.game;
            let digest = first.packed.digest;
            if collections.iter().all(|collection| collection.game != game) {
                collections.push(store.open_collection(name, game)?);
            }
            for collection in collections.iter_mut().filter(|collection| collection.game == game) {
                let known = digest.and_then(|digest| collection.known_as(digest));
                self.first.get_or_insert(known.unwrap_or(collection.id.game(collection.added.end)));
                let own = games.extract_if(.., |other| other.game == game).map(|own| (own.packed, own.tree)).collect();
                self.known += store.collect(collection, own)?;
            }
        }
        Ok(())
    }
}

fn read_file(
    store: &Store,
    path: &Path,
    file: RecordFile,
    on_progress: impl Fn(u64, u64),
) -> Result<Imported, ImportError> {
    let unreadable = |error| ImportError::Read(ReadError::Io(path.into(), error));
    let digest = file.digest.clone();
    let size = file.size;
    let mut imported = Imported::default();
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
            imported.take(store, &name, &mut collections, games)?;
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
    let text = text::read(path, OwnFormat::SIZE_LIMIT)?;
    let plain = |outcome: Result<Record, Skipped>| outcome.map(|record| (record, Annotations::default()));
    let read_plain = || (format.read)(&text, path).into_iter().map(plain).collect();
    let outcomes = format.annotated.map_or_else(read_plain, |annotated| (annotated.read)(&text));
    let with_digest = |(record, annotations): (Record, Annotations)| {
        pack_record(&record, annotations, Sha256::new_with_prefix(to_json_text(&record)))
    };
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

fn pack(raw: &RawGame, format: &str) -> Option<Result<Prepared, Skipped>> {
    let mut hasher = Sha256::new_with_prefix(&raw.text);
    raw.tags.iter().for_each(|(name, value)| [name, "\0", value, "\0"].iter().for_each(|part| hasher.update(part)));
    hasher.update(raw.result.map_or("", |result| result.token()));
    Some(
        records::interpret_annotated(raw, format)?
            .map(|(record, annotations)| pack_record(&record, annotations, hasher)),
    )
}

/// `hasher` has had all that tells this game from another.
fn pack_record(record: &Record, Annotations { tree, cut_short }: Annotations, hasher: Sha256) -> Prepared {
    let mut packed = PackedGame::new(GameId(0), PerSide::default(), record);
    packed.digest = hasher.finalize().first_chunk().map(|bytes| i64::from_be_bytes(*bytes));
    Prepared { game: record.sheet.game, packed, tree: tree.map(|tree| tree.pack()), cut_short }
}
