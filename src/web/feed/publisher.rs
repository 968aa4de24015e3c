//! The one thread that makes the feed's events, while somebody listens and something changes.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::{Channel, Snapshot, event};
use crate::desk::audience::{Audience, Motion, Refusal};
use crate::desk::night::{self, Hosting};
use crate::store::Store;
use crate::store::nights::Night;
use crate::system::log;

pub const TICK: Duration = Duration::from_millis(333);
const TABLES_EVERY: Duration = Duration::from_millis(900);
/// After an event that took long, the thread rests this many times as long, so that the games keep their cores.
const REST: u32 = 10;
const AFTER_FAILURE: Duration = Duration::from_secs(5);

pub struct Publisher {
    store: Store,
    hosting: Arc<Hosting>,
    editions: Vec<Edition>,
}

/// The events of one language. They are made only while it has readers.
struct Edition {
    channel: Channel,
    known: Known,
}

/// What the events were made of.
#[derive(Default)]
struct Known {
    night: Option<Night>,
    /// The store's version, whether entries are open, and whether play is paused.
    tables: Option<(i64, Option<bool>, bool)>,
    tables_due: Option<Instant>,
    boards: Option<(i64, Motion)>,
}

impl Publisher {
    pub fn new(store: Store, hosting: Arc<Hosting>, channels: &[Channel]) -> Publisher {
        let editions = channels.iter().map(|channel| Edition { channel: channel.clone(), known: Known::default() });
        Publisher { store, hosting, editions: editions.collect() }
    }

    pub fn run(mut self, stopped: &Receiver<()>) {
        let mut pause = TICK;
        while stopped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            // The log has the cause of a failure.
            pause = log::catch(|| self.refresh()).ok().and_then(Result::ok).unwrap_or(AFTER_FAILURE);
        }
    }

    /// Returns how long to rest.
    fn refresh(&mut self) -> Result<Duration, Refusal> {
        let (followed, idle): (Vec<_>, Vec<_>) =
            self.editions.iter_mut().partition(|edition| edition.channel.readers() > 0);
        idle.into_iter().for_each(Edition::forget);
        // The languages share the thread's part of a core.
        let rest = REST * followed.len() as u32;
        let mut pause = TICK;
        for edition in followed {
            let language = edition.channel.language;
            pause = pause.max(language.speak(|| edition.refresh(&self.store, &self.hosting, rest))?);
        }
        Ok(pause.min(AFTER_FAILURE))
    }
}

impl Edition {
    /// The next reader must not be greeted with old news.
    fn forget(&mut self) {
        self.known = Known::default();
        self.channel.snapshots.send_replace(Snapshot::default());
    }

    /// Returns how long to rest, which is `rest` times as long as the boards took.
    fn refresh(&mut self, store: &Store, hosting: &Hosting, rest: u32) -> Result<Duration, Refusal> {
        let version = store.data_version()?;
        let motion = Motion::of(hosting);
        let is_paused = motion.is_paused();
        let tables = Some((version, self.known.night.as_ref().map(night::is_open), is_paused));
        let began = Instant::now();
        if tables != self.known.tables && self.known.tables_due.is_none_or(|due| due <= began) {
            let (night, about, table) = Audience::read(store, hosting, |audience| {
                Ok((audience.night.clone(), audience.about()?, audience.table()?))
            })?;
            self.publish(0, "night", &about);
            self.publish(1, "table", &table);
            self.known.night = Some(night);
            self.known.tables = tables;
            self.known.tables_due = Some(began + TABLES_EVERY.max(began.elapsed() * rest));
        }
        let began = Instant::now();
        let boards = Some((version, motion));
        if boards != self.known.boards {
            self.publish(2, "boards", &Audience::read(store, hosting, |audience| audience.boards())?);
            self.known.boards = boards;
        }
        Ok(began.elapsed() * rest)
    }

    /// An event that is the same as before is not sent, so that even its time tells nothing of a hidden game.
    fn publish(&self, place: usize, name: &str, data: &Value) {
        let new = event(name, data);
        self.channel.snapshots.send_if_modified(|snapshot| {
            let is_news = snapshot[place] != new;
            if is_news {
                snapshot[place] = new;
            }
            is_news
        });
    }
}
