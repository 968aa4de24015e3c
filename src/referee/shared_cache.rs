//! Large files that every game of a league shares, and so are read once.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::games::polyglot::Book;

const BOOK_LIMIT: u64 = 1 << 30;

pub struct SharedCache<K, V>(Mutex<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V> SharedCache<K, V> {
    pub const fn new() -> Self {
        SharedCache(Mutex::new(Vec::new()))
    }

    pub fn get(&self, key: K, read: impl FnOnce() -> Result<V, String>) -> Result<Arc<V>, String> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = known.iter().find(|(own, _)| *own == key) {
            return Ok(value.clone());
        }
        let value = Arc::new(read()?);
        known.push((key, value.clone()));
        Ok(value)
    }
}

pub fn open_book(path: &Path) -> Result<Arc<Book>, String> {
    static OPENED: SharedCache<(PathBuf, Option<std::time::SystemTime>), Book> = SharedCache::new();
    OPENED.get((path.into(), path.metadata().and_then(|data| data.modified()).ok()), || {
        let mut bytes = Vec::new();
        let unreadable = |error: std::io::Error| say!("game-book-unreadable", error);
        let file = std::fs::File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > BOOK_LIMIT {
            return Err(say!("game-book-too-large", megabytes = BOOK_LIMIT >> 20));
        }
        file.take(BOOK_LIMIT).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(Book::new(bytes)?)
    })
}
