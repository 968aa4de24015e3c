//! The thread that follows the watched folder.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::anyhow;

use super::{Duty, Occasion, Shared};
use crate::desk::night::folder::take_folder;
use crate::desk::night::is_open;
use crate::desk::runs::RunWatcher;
use crate::desk::uploads::FolderWatch;
use crate::store::Store;

#[derive(Default)]
pub struct FolderReader {
    /// Only while the entries are open.
    folder: Option<PathBuf>,
    watch: Option<FolderWatch>,
    has_changed: Arc<AtomicBool>,
    /// Of the last reading.
    trouble: Option<String>,
}

impl Duty for FolderReader {
    const NAME: &'static str = "night folder";

    fn take_turn(&mut self, shared: &Shared, store: &Store, occasion: Occasion) -> anyhow::Result<()> {
        if occasion.has_night_changed || occasion.is_time_to_retry || self.has_changed.load(Ordering::Relaxed) {
            let night = store.night(shared.night)?;
            let folder = night.rules.folder.clone().filter(|_| is_open(&night));
            // A network drive may tell of no change, so the folder is also read now and then.
            let is_due = self.has_changed.swap(false, Ordering::Relaxed) || occasion.is_time_to_retry;
            let is_new = folder != self.folder;
            if is_new || (self.trouble.is_some() && occasion.is_time_to_retry) {
                self.follow(shared, folder);
            }
            if is_new || is_due || self.trouble.is_some() {
                let refusals = take_folder(store, &night).unwrap_or_else(|error| vec![error.to_string()]);
                self.trouble = refusals.into_iter().next();
                if store.waiting_uploads(night.id)? > 0 {
                    shared.wakeups.notice();
                }
            }
        }
        self.trouble.as_ref().map_or(Ok(()), |why| Err(anyhow!("{why}")))
    }
}

impl FolderReader {
    fn follow(&mut self, shared: &Shared, folder: Option<PathBuf>) {
        let has_changed = self.has_changed.clone();
        let wakeups = shared.wakeups.clone();
        let on_change = move || {
            has_changed.store(true, Ordering::Relaxed);
            wakeups.notice();
        };
        self.watch = folder.as_deref().map(|folder| FolderWatch::new(folder, on_change));
        self.folder = folder;
    }
}
