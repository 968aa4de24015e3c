//! Folders that go when their work is done, or else at the next start, as after `kill -9`.
//!
//! Each holds a file that its owner keeps locked. The system frees a lock however its owner ends.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const PREFIX: &str = "ringside-";
const LOCK: &str = "in-use-by-ringside";
const CONTENTS: &str = "work";

pub struct TemporaryFolder {
    contents: PathBuf,
    lock: Option<File>,
    /// For one outside the system's temporary folder: it tells the next start where to look.
    _signpost: Option<Box<TemporaryFolder>>,
}

impl TemporaryFolder {
    /// In the system's temporary folder. `purpose` becomes part of its name.
    pub fn new(purpose: &str) -> io::Result<TemporaryFolder> {
        TemporaryFolder::create(&std::env::temp_dir(), purpose, "")
    }

    /// On the disk of `parent`, so that a file can be moved from it into place.
    pub fn within(parent: &Path, purpose: &str) -> io::Result<TemporaryFolder> {
        let parent = std::path::absolute(parent)?;
        let signpost = TemporaryFolder::create(&std::env::temp_dir(), purpose, &parent.to_string_lossy());
        let mut folder = TemporaryFolder::create(&parent, purpose, "")?;
        folder._signpost = signpost.ok().map(Box::new);
        Ok(folder)
    }

    fn create(parent: &Path, purpose: &str, points_to: &str) -> io::Result<TemporaryFolder> {
        let outer = tempfile::Builder::new().prefix(&format!("{PREFIX}{purpose}-")).tempdir_in(parent)?;
        let mut lock = File::create_new(outer.path().join(LOCK))?;
        // Where a disk has no locks, nobody else can take this one either, and the folder is left alone.
        let _ = lock.lock();
        lock.write_all(points_to.as_bytes())?;
        let contents = outer.path().join(CONTENTS);
        std::fs::create_dir(&contents)?;
        drop(outer.keep());
        Ok(TemporaryFolder { contents, lock: Some(lock), _signpost: None })
    }

    pub fn path(&self) -> &Path {
        &self.contents
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        remove(&self.contents);
        // Windows keeps a folder with an open file in it.
        self.lock = None;
        self.contents.parent().map(remove);
    }
}

/// Removes what ended programs left in the system's temporary folder, in `home`, and wherever they said to look.
pub fn clear_leftovers(home: Option<&Path>) {
    clear_from(&std::env::temp_dir(), home);
}

fn clear_from(temporary: &Path, home: Option<&Path>) {
    let elsewhere = clear_in(temporary);
    for folder in elsewhere.iter().map(PathBuf::as_path).chain(home) {
        clear_in(folder);
    }
}

/// Returns the places that the removed folders pointed to.
fn clear_in(parent: &Path) -> Vec<PathBuf> {
    let items = std::fs::read_dir(parent).into_iter().flatten().flatten();
    let ours = items.filter(|item| item.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes()));
    let clear = |item: std::fs::DirEntry| {
        let folder = item.path();
        // Its contents are made last, under the lock. Neither a link nor a pipe is ours.
        let is_whole = item.file_type().ok()?.is_dir() && folder.join(CONTENTS).is_dir();
        folder.join(LOCK).symlink_metadata().ok().filter(|data| is_whole && data.is_file())?;
        let mut lock = File::options().read(true).write(true).open(folder.join(LOCK)).ok()?;
        lock.try_lock().ok()?;
        let mut place = String::new();
        let _ = lock.read_to_string(&mut place);
        drop(lock);
        remove(&folder);
        (!place.is_empty()).then(|| place.into())
    };
    ours.filter_map(clear).collect()
}

fn remove(folder: &Path) {
    if std::fs::remove_dir_all(folder).is_err() {
        #[cfg(unix)]
        open_up(folder);
        let _ = std::fs::remove_dir_all(folder);
    }
}

/// A player may have made folders that it has no right to list.
#[cfg(unix)]
fn open_up(folder: &Path) {
    let _ = rustix::fs::chmod(folder, rustix::fs::Mode::RWXU);
    let items = std::fs::read_dir(folder).into_iter().flatten().flatten();
    items.filter(|item| item.file_type().is_ok_and(|kind| kind.is_dir())).for_each(|item| open_up(&item.path()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_of_ours_whose_owner_has_gone_is_cleared() {
        let parent = tempfile::tempdir().unwrap();
        let in_use = TemporaryFolder::create(parent.path(), "test", "").unwrap();
        let exports = tempfile::tempdir().unwrap();
        let left = TemporaryFolder::create(exports.path(), "test", "").unwrap();
        let signpost = TemporaryFolder::create(parent.path(), "test", exports.path().to_str().unwrap()).unwrap();
        for abandoned in [&left, &signpost] {
            abandoned.lock.as_ref().unwrap().unlock().unwrap();
        }
        let users_own = parent.path().join("ringside-bots/work");
        std::fs::create_dir_all(&users_own).unwrap();
        clear_from(parent.path(), None);
        assert_eq!([in_use.path(), left.path(), &users_own].map(Path::exists), [true, false, true]);
        drop(in_use);
        assert_eq!(std::fs::read_dir(&parent).unwrap().count(), 1);
    }
}
