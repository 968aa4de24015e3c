//! What keeps finished games when the disk fills up, turns read-only or loses the data folder.

use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::connection::identify;
use super::{FILE_NAME, LEAGUE_FILE_ENDING, Result, Store, StoreError, refused};

/// Enough for the longest games of many tables.
const RESERVE_SIZE: u64 = 4 << 20;

/// Room on the store's disk, which dropping this gives back.
pub struct Reserve {
    _file: File,
}

impl Store {
    /// `None` if there is not that much room.
    pub fn reserve(&self) -> Option<Reserve> {
        let file = tempfile::tempfile_in(&self.home).ok()?;
        // There a length alone takes no room.
        #[cfg(unix)]
        rustix::fs::fallocate(&file, rustix::fs::FallocateFlags::empty(), 0, RESERVE_SIZE).ok()?;
        file.set_len(RESERVE_SIZE).ok().map(|()| Reserve { _file: file })
    }

    /// SQLite would go on writing to a file that has no name any more.
    pub fn check_presence(&self) -> Result<()> {
        if identify(&self.home.join(FILE_NAME)) == self.identity {
            Ok(())
        } else {
            Err(StoreError::Vanished(self.home.clone()))
        }
    }

    /// Copies a store whose folder has gone from the file that is still open, and returns where to.
    pub fn rescue(&self) -> Option<PathBuf> {
        let ending = format!(".{LEAGUE_FILE_ENDING}");
        let copy =
            tempfile::Builder::new().prefix("ringside-rescued-").suffix(&ending).tempfile().ok()?.into_temp_path();
        self.connection.execute("VACUUM INTO ?", [copy.to_str()?]).ok()?;
        copy.keep().ok()
    }

    /// Fails if writing to `path` would replace the store, or one of the files that SQLite keeps beside it.
    pub fn refuse_own_file(&self, path: &Path) -> Result<()> {
        let store = self.home.join(FILE_NAME);
        // SQLite keeps its files beside the one that a link leads to.
        for base in [follow_links(&store), store] {
            for suffix in ["", "-wal", "-shm", "-journal"] {
                let mut own = base.clone().into_os_string();
                own.push(suffix);
                if is_same_file(path, Path::new(&own)) {
                    let path = path.display();
                    return Err(refused(say!("store-own-file", path)));
                }
            }
        }
        Ok(())
    }
}

/// The file that a write to `path` reaches, even if it is not there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path).unwrap_or(path.into());
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    path.canonicalize()
        .ok()
        .or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
        .unwrap_or(path)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    // A hard link or a second mount has another path, and the same number.
    let is_same_node =
        |one: &Path, other: &Path| cfg!(unix) && identify(one).is_some() && identify(one) == identify(other);
    let [one, other] = [one, other].map(follow_links);
    // Many disks ignore letter case.
    let is_same_name =
        one.file_name().zip(other.file_name()).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other));
    let is_same_folder =
        one.parent().zip(other.parent()).is_some_and(|(one, other)| one == other || is_same_node(one, other));
    is_same_node(&one, &other) || (is_same_name && is_same_folder)
}

/// Reads without making the index of the log that SQLite keeps beside a store, and so without any lock.
pub(super) fn open_untouched(file: &Path) -> Result<Connection> {
    let path = std::path::absolute(file).unwrap_or(file.into()).to_string_lossy().into_owned();
    let has_log = Path::new(&format!("{path}-wal")).metadata().is_ok_and(|log| log.len() > 0);
    let way = match (has_log, cfg!(windows)) {
        (false, _) => "immutable=1",
        (true, false) => "vfs=unix-none",
        (true, true) => "vfs=win32-none",
    };
    let address = format!("file:{}?{way}", path.replace('%', "%25").replace('?', "%3f").replace('#', "%23"));
    let connection =
        Connection::open_with_flags(address, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(connection)
}
