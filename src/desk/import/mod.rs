//! Reads files, folders and archives of games into the store. One thread finds the games, the pool checks them, and
//! the caller stores them.

mod checking;
mod finding;
mod listing;
mod report;
mod storing;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use checking::Prepared;
use finding::Job;
pub use listing::holds_records;
pub use report::{ImportError, ImportFault, Imported};
use storing::Storer;

use crate::analysis::variations::Tree;
use crate::formats::records::{Annotations, RecordFile};
use crate::formats::text::ReadError;
use crate::formats::{archive, bot_source};
use crate::league::valid_name;
use crate::referee::Record;
use crate::store::{Store, StoreError};
use crate::system::temporary::TemporaryFolder;

/// The collection that gets what is pasted, or saved from the board.
const OWN_GAMES: &str = "My analysis";

/// Into the collection that is named after `path`. `on_progress` is told how much is done, and of how much.
pub fn import(store: &Store, path: &Path, on_progress: impl Fn(u64, u64)) -> Result<Imported, ImportError> {
    let name = collection_name(path);
    let paths = [path.to_owned()];
    let never = AtomicBool::new(false);
    if path.is_dir() || archive::is_archive(path) {
        return import_into(store, &paths, &name, &never, on_progress);
    }
    let file = RecordFile::open(path).map_err(|error| ImportError::Read(ReadError::Io(path.into(), error)))?;
    let digest = file.digest.clone();
    let mut imported = Imported::default();
    for id in store.imported_as(&digest)? {
        let league = store.league_row(id)?;
        imported.known += league.played as usize;
        imported.collections.push((id, league.settings.name, 0..0));
    }
    if imported.collections.is_empty() {
        let job = Job { paths: &paths, name: &name, opened: Some(file), is_pasted: false };
        imported = Storer::new(store, &name).run(job, &never, on_progress)?.unless_refused()?;
        imported.collections.iter().try_for_each(|(id, ..)| store.note_import(&digest, *id))?;
    }
    Ok(imported)
}

/// The collection is made if need be. Once `stop` is set, it keeps what has come in. A path that cannot be read is
/// among what is skipped.
pub fn import_into(
    store: &Store,
    paths: &[PathBuf],
    name: &str,
    stop: &AtomicBool,
    on_progress: impl Fn(u64, u64),
) -> Result<Imported, ImportError> {
    let name = valid_name(name)?;
    Storer::new(store, name).run(Job { paths, name, opened: None, is_pasted: false }, stop, on_progress)
}

/// A folder's name has no ending, whatever dots it has.
pub fn collection_name(path: &Path) -> String {
    let folder = path.canonicalize().ok().filter(|path| path.is_dir());
    let name = bot_source::name_from(&folder.map_or(path.into(), |folder| folder.with_added_extension("folder")));
    valid_name(&name).unwrap_or("Games").into()
}

/// Adds the games of a text to the user's own. `ending` is the one that a file of them would have.
pub fn import_text(store: &Store, text: &str, ending: &str) -> Result<Imported, ImportError> {
    import_text_into(store, text, ending, OWN_GAMES)
}

pub fn import_text_into(store: &Store, text: &str, ending: &str, name: &str) -> Result<Imported, ImportError> {
    let name = valid_name(name)?;
    let unreadable = |error| ImportError::Read(ReadError::Io(store.home().into(), error));
    let folder = TemporaryFolder::within(store.home(), "paste").map_err(unreadable)?;
    let paths = [folder.path().join(OWN_GAMES).with_extension(ending)];
    std::fs::write(&paths[0], text).map_err(unreadable)?;
    let job = Job { paths: &paths, name, opened: None, is_pasted: true };
    Storer::new(store, name).run(job, &AtomicBool::new(false), |_, _| {})?.unless_refused()
}

/// Adds a game that belongs to no league to the user's own.
pub fn import_game(store: &Store, record: &Record, tree: Tree) -> Result<Imported, StoreError> {
    let mut game = Prepared::of_record(record, Annotations { tree: Some(tree), ..Annotations::default() });
    game.arrival.may_be_live = false;
    let mut storer = Storer::new(store, OWN_GAMES);
    storer.take(vec![finding::Item::Game(game.into())])?;
    storer.finish(|_| {})
}
