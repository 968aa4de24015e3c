//! The threads that keep a night going while it is hosted.

mod checker;
mod folder_reader;
mod games;
mod wakeups;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use wakeups::Wakeups;

use super::{NightError, Result};
use crate::desk::Runs;
use crate::desk::runs::RunWatcher;
use crate::players::Waiter;
use crate::store::nights::{Lock, NightId};
use crate::store::{GameId, Store};
use crate::system::log;

/// How soon a change by another program is noticed.
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
/// How soon what has failed is tried again, if nothing changes.
const BETWEEN_TRIES: Duration = Duration::from_secs(30);

/// Dropping it stops its threads. Games that have been started go on in the [`Runs`].
pub struct Hosting {
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
    on_screen: Mutex<Option<(GameId, usize)>>,
    _lock: Lock,
}

struct Shared {
    home: PathBuf,
    night: NightId,
    runs: Arc<Runs>,
    wakeups: Arc<Wakeups>,
    /// Cancelled when the hosting ends.
    waiter: Waiter,
    /// By the name of the duty that has it.
    troubles: Mutex<BTreeMap<&'static str, String>>,
}

/// Why a duty has its turn. It also has one whenever anything may have changed.
#[derive(Clone, Copy)]
struct Occasion {
    has_night_changed: bool,
    is_time_to_retry: bool,
}

/// The work of one thread.
trait Duty: Send + 'static {
    const NAME: &'static str;

    /// An error is shown to the organizer until a turn ends well.
    fn take_turn(&mut self, shared: &Shared, store: &Store, occasion: Occasion) -> anyhow::Result<()>;
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn lock(store: &Store, id: NightId) -> Result<Lock> {
    let name = store.night(id)?.settings.name;
    store.lock_night(id)?.ok_or(NightError::HostedElsewhere(name))
}

impl Hosting {
    /// Carries on wherever the night stood.
    pub fn start(home: &Path, night: NightId, runs: Arc<Runs>) -> Result<Hosting> {
        let lock = lock(&Store::reopen(home)?, night)?;
        let wakeups = Arc::<Wakeups>::default();
        let watcher: Arc<dyn RunWatcher> = wakeups.clone();
        runs.add_watcher(Arc::downgrade(&watcher));
        let shared =
            Shared { home: home.into(), night, runs, wakeups, waiter: Waiter::default(), troubles: Mutex::default() };
        let mut hosting =
            Hosting { shared: Arc::new(shared), threads: Vec::new(), on_screen: Mutex::default(), _lock: lock };
        hosting.spawn(checker::Checker::default())?;
        hosting.spawn(folder_reader::FolderReader::default())?;
        hosting.spawn(games::GameStarter::default())?;
        Ok(hosting)
    }

    fn spawn<D: Duty>(&mut self, duty: D) -> Result<()> {
        let store = Store::reopen(self.home())?;
        let shared = self.shared.clone();
        let thread = std::thread::Builder::new().name(D::NAME.into()).spawn(move || shared.serve(&store, duty));
        self.threads.push(thread.map_err(NightError::Thread)?);
        Ok(())
    }

    pub fn home(&self) -> &Path {
        &self.shared.home
    }

    pub fn night(&self) -> NightId {
        self.shared.night
    }

    pub fn runs(&self) -> &Runs {
        &self.shared.runs
    }

    /// After a change, so that it is noticed at once.
    pub fn wake(&self) {
        self.shared.wakeups.notice();
    }

    /// The game that the projector shows, and how many of its turns.
    pub fn set_on_screen(&self, shown: Option<(GameId, usize)>) {
        *locked(&self.on_screen) = shown;
    }

    pub fn on_screen(&self) -> Option<(GameId, usize)> {
        *locked(&self.on_screen)
    }

    /// What keeps a part of the night from going on, for the organizer. It is tried again by itself.
    pub fn trouble(&self) -> Option<String> {
        locked(&self.shared.troubles).values().next().cloned()
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.shared.waiter.signals.cancelled.store(true, Ordering::Relaxed);
        self.wake();
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl Shared {
    fn serve<D: Duty>(&self, store: &Store, mut duty: D) {
        let mut seen = None;
        let mut seen_revision = None;
        let mut retried = Instant::now();
        loop {
            // Read first, so that the end of the hosting, or a change during the turn, ends the wait below.
            let wakeups = self.wakeups.count();
            if self.waiter.is_cancelled() {
                return;
            }
            let data_version = store.data_version().ok();
            let revision = Some(store.night_revision(self.night).ok());
            let has_night_changed = std::mem::replace(&mut seen_revision, revision) != revision;
            let has_any_changed = seen.replace((wakeups, data_version)) != Some((wakeups, data_version));
            let is_time_to_retry = retried.elapsed() >= BETWEEN_TRIES;
            if is_time_to_retry {
                retried = Instant::now();
            }
            if has_night_changed || has_any_changed || is_time_to_retry {
                let turn = log::catch(|| duty.take_turn(self, store, Occasion { has_night_changed, is_time_to_retry }));
                self.note(D::NAME, turn.unwrap_or_else(|panic| Err(panic.into())));
            }
            self.wakeups.wait(wakeups, BETWEEN_LOOKS);
        }
    }

    fn note(&self, duty: &'static str, outcome: anyhow::Result<()>) {
        let mut troubles = locked(&self.troubles);
        let Err(error) = outcome else {
            troubles.remove(duty);
            return;
        };
        let trouble = error.to_string();
        if troubles.get(duty) != Some(&trouble) {
            tracing::warn!("night {}: {trouble}", self.night.0);
            troubles.insert(duty, trouble);
        }
    }
}
