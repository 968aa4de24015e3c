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
        let has_changed = self.has_changed.swap(false, Ordering::Relaxed);
        // An item that was refused may fit once the night has changed.
        let may_retry = self.trouble.is_some() && (occasion.has_night_changed || occasion.is_time_to_retry);
        if has_changed || may_retry || occasion.has_night_changed {
            let read = self.read(shared, store, has_changed || may_retry);
            self.trouble = read.map_or_else(|error| Some(error.to_string()), |refusals| refusals.into_iter().next());
        }
        self.trouble.as_ref().map_or(Ok(()), |why| Err(anyhow!("{why}")))
    }
}

impl FolderReader {
    /// A folder that is new to it is read even if it is not `due`.
    fn read(&mut self, shared: &Shared, store: &Store, is_due: bool) -> anyhow::Result<Vec<String>> {
        let night = store.night(shared.night)?;
        let folder = night.rules.folder.clone().filter(|_| is_open(&night));
        if folder != self.folder {
            self.follow(shared, folder);
        } else if !is_due {
            return Ok(Vec::new());
        }
        let refusals = take_folder(store, &night);
        shared.wakeups.notice();
        refusals
    }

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
