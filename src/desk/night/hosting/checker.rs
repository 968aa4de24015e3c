//! The thread that checks uploads.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::anyhow;

use super::{Duty, Occasion, Shared};
use crate::desk::Runs;
use crate::desk::night::checking::check;
use crate::desk::runs::RunWatcher;
use crate::league::Settings;
use crate::runner::default_concurrency;
use crate::store::Store;
use crate::store::nights::UploadId;
use crate::system::log;

#[derive(Default)]
pub struct Checker {
    /// The uploads that the arena failed to check, and why. Until the next try they hold up no others.
    failed: BTreeMap<UploadId, String>,
}

impl Duty for Checker {
    const NAME: &'static str = "night checker";

    fn take_turn(&mut self, shared: &Shared, store: &Store, occasion: Occasion) -> anyhow::Result<()> {
        if occasion.is_time_to_retry {
            self.failed.clear();
        }
        let queue = store.upload_queue(shared.night)?;
        self.failed.retain(|id, _| queue.iter().any(|upload| upload.id == *id));
        if let Some(upload) = queue.iter().find(|upload| !self.failed.contains_key(&upload.id)) {
            let night = store.night(shared.night)?;
            let core = needs_core(&night.settings).then(|| BorrowedCore::wait_for(shared));
            let checked = log::catch(|| check(store, &night, upload, &shared.waiter));
            drop(core);
            if let Err(error) = checked.unwrap_or_else(|panic| Err(panic.into())) {
                self.failed.insert(upload.id, error.to_string());
            }
            // For the next upload, and for this one's games.
            shared.wakeups.notice();
        }
        self.failed.values().next().map_or(Ok(()), |why| Err(anyhow!("{why}")))
    }
}

/// The fair clock does not charge a player for the time that a check takes from it. The wall clock would.
fn needs_core(settings: &Settings) -> bool {
    let cores_each = if settings.ponder { 2 } else { 1 };
    !settings.clock.is_fair() && settings.concurrency.is_none_or(|tables| tables * cores_each >= default_concurrency())
}

/// One table rests between two turns until this is dropped.
struct BorrowedCore<'a>(&'a Runs);

impl<'a> BorrowedCore<'a> {
    fn wait_for(shared: &'a Shared) -> BorrowedCore<'a> {
        shared.runs.set_core_wanted(true);
        while !shared.runs.has_lent_core() && !shared.waiter.is_cancelled() {
            std::thread::sleep(Duration::from_millis(20));
        }
        BorrowedCore(&shared.runs)
    }
}

impl Drop for BorrowedCore<'_> {
    fn drop(&mut self) {
        self.0.set_core_wanted(false);
    }
}
