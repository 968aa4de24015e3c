//! Notices that a folder of entries has changed.
//!
//! It looks again and again. A shared folder on another computer sends no notices, and nor does one that is made anew.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use walkdir::WalkDir;

use crate::players::oneshot::{entry, is_litter};

const BETWEEN_LOOKS: Duration = Duration::from_millis(400);
/// An entry with more is refused in any case.
const MOST_ITEMS: usize = 6000;

/// Changes with the names, sizes and dates of files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp(u64);

/// What Ringside writes is no entry, and no change.
pub fn is_data_folder(path: &Path) -> bool {
    path.join("ringside.db").is_file()
}

impl Stamp {
    /// Of a file or a folder.
    pub fn of_entry(path: &Path) -> Stamp {
        let mut hasher = DefaultHasher::new();
        let walk = WalkDir::new(path).follow_root_links(false).sort_by_file_name().into_iter();
        let items = walk.filter_entry(|item| {
            let is_own = item.file_type().is_dir() && is_data_folder(item.path());
            !is_own && (item.depth() == 0 || !is_litter(&item.file_name().to_string_lossy()))
        });
        for item in items.flatten().take(MOST_ITEMS) {
            // A folder's own date also moves with its hidden files.
            let data = item.path().symlink_metadata().ok().filter(|data| !data.is_dir());
            (item.path(), data.map(|data| (data.len(), data.modified().ok()))).hash(&mut hasher);
        }
        Stamp(hasher.finish())
    }

    /// Of a folder of entries, or an archive in its place.
    pub fn of_folder(folder: &Path) -> Stamp {
        let mut hasher = DefaultHasher::new();
        let paths = entry::paths_in(folder, Path::new("")).unwrap_or_else(|_| vec![folder.into()]);
        paths.iter().for_each(|path| Stamp::of_entry(path).0.hash(&mut hasher));
        Stamp(hasher.finish())
    }
}

/// Until the folder is no longer as `known`, and has then stood still for one look. `None` once `is_over`.
pub fn wait_for_change(
    folder: &Path,
    known: Stamp,
    is_paused: impl Fn() -> bool,
    is_over: impl Fn() -> bool,
) -> Option<Stamp> {
    let mut last = known;
    loop {
        std::thread::sleep(BETWEEN_LOOKS);
        if is_over() {
            return None;
        }
        if !is_paused() {
            let now = Stamp::of_folder(folder);
            if std::mem::replace(&mut last, now) == now && now != known {
                return Some(now);
            }
        }
    }
}

/// Its thread ends soon after it is dropped.
pub struct FolderWatch(Arc<AtomicBool>);

impl FolderWatch {
    /// `on_change` is called for each change from now on. The folder need not exist yet.
    pub fn new(folder: &Path, on_change: impl Fn() + Send + 'static) -> FolderWatch {
        let watch = FolderWatch(Arc::default());
        let is_dropped = watch.0.clone();
        let folder = folder.to_owned();
        let mut known = Stamp::of_folder(&folder);
        std::thread::spawn(move || {
            while let Some(now) = wait_for_change(&folder, known, || false, || is_dropped.load(Ordering::Relaxed)) {
                known = now;
                on_change();
            }
        });
        watch
    }
}

impl Drop for FolderWatch {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
