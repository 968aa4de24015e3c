//! The live feed. All readers of a language get the same bytes, and a slow one gets only the newest.

mod publisher;

use std::convert::Infallible;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use axum::body::{Body, Bytes};
use serde_json::{Value, json};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, timeout_at};

use super::limits::{self, Capacity};
use super::places::Places;
use crate::desk::audience::Refusal;
use crate::desk::night::Hosting;
use crate::store::Store;
use crate::store::nights::EntrantId;
use crate::system::language::Language;
use publisher::Publisher;
pub use publisher::TICK;

/// It also keeps a quiet connection open, and finds one whose reader has gone.
const TIME_EVERY: Duration = Duration::from_secs(15);

/// The events `night`, `table` and `boards`, ready to send. One that has not been made yet is empty.
type Snapshot = [Bytes; 3];

fn event(name: &str, data: &Value) -> Bytes {
    format!("event: {name}\ndata: {data}\n\n").into()
}

/// The feed in one language.
#[derive(Clone)]
struct Channel {
    language: Language,
    snapshots: watch::Sender<Snapshot>,
}

impl Channel {
    fn readers(&self) -> usize {
        self.snapshots.receiver_count()
    }
}

pub struct Feed {
    /// English comes first.
    channels: Vec<Channel>,
    for_anyone: Arc<Semaphore>,
    for_entrants: Places,
    running: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Feed {
    pub fn start(hosting: Arc<Hosting>, capacity: Capacity) -> anyhow::Result<Feed> {
        let open = |language| Channel { language, snapshots: watch::Sender::new(Snapshot::default()) };
        let channels = Vec::from_iter(Language::all().map(open));
        let publisher = Publisher::new(Store::reopen(hosting.home())?, hosting, &channels);
        let (stop, stopped) = mpsc::channel();
        let thread = std::thread::Builder::new().name("web-feed".into()).spawn(move || publisher.run(&stopped))?;
        Ok(Feed {
            channels,
            for_anyone: Arc::new(Semaphore::new(capacity.feeds)),
            for_entrants: Places::new(capacity.entrant_feeds, limits::FEEDS_EACH),
            running: Some((stop, thread)),
        })
    }

    #[cfg(feature = "window")]
    pub fn readers(&self) -> usize {
        self.channels.iter().map(Channel::readers).sum()
    }

    /// In the current language.
    pub fn follow(&self, entrant: Option<EntrantId>) -> Result<Body, Refusal> {
        let place: Box<dyn Send> = match entrant.and_then(|entrant| self.for_entrants.take(entrant).ok()) {
            Some(place) => Box::new(place),
            None => Box::new(self.for_anyone.clone().try_acquire_owned().map_err(|_| Refusal::Busy)?),
        };
        let channel = self.channels.iter().find(|channel| channel.language == Language::current());
        let reader = Reader::new(&channel.unwrap_or(&self.channels[0]).snapshots);
        let events = futures_util::stream::unfold((reader, place), |(mut reader, place)| async {
            let event = reader.next().await?;
            Some((Ok::<Bytes, Infallible>(event), (reader, place)))
        });
        Ok(Body::from_stream(events))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            drop(thread.join());
        }
    }
}

struct Reader {
    snapshots: watch::Receiver<Snapshot>,
    sent: Snapshot,
    /// `None` at first.
    told_time: Option<Instant>,
}

impl Reader {
    fn new(snapshots: &watch::Sender<Snapshot>) -> Reader {
        Reader { snapshots: snapshots.subscribe(), sent: Snapshot::default(), told_time: None }
    }

    async fn next(&mut self) -> Option<Bytes> {
        while let Some(due) = self.told_time.map(|told| told + TIME_EVERY).filter(|due| Instant::now() < *due) {
            if let Some(event) = self.take_news() {
                return Some(event);
            }
            if let Ok(Err(_)) = timeout_at(due, self.snapshots.changed()).await {
                return None;
            }
        }
        self.told_time = Some(Instant::now());
        Some(event("time", &json!({ "now": jiff::Timestamp::now().as_second() })))
    }

    /// `sent` keeps its bytes alive, so the same address means the same event.
    fn take_news(&mut self) -> Option<Bytes> {
        let newest = self.snapshots.borrow_and_update();
        let mut pairs = self.sent.iter_mut().zip(newest.iter());
        let (sent, new) = pairs.find(|(sent, new)| !new.is_empty() && sent.as_ptr() != new.as_ptr())?;
        *sent = new.clone();
        Some(new.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_reader_gets_only_the_newest_of_what_has_changed() {
        let snapshots = watch::Sender::new(["night", "table", "boards"].map(Bytes::from));
        let mut reader = Reader::new(&snapshots);
        let mut news = || Vec::from_iter(std::iter::from_fn(|| reader.take_news()));
        assert_eq!(news(), ["night", "table", "boards"]);
        for number in 1..=100 {
            snapshots.send_modify(|snapshot| snapshot[2] = format!("boards {number}").into());
        }
        assert_eq!(news(), ["boards 100"]);
    }
}
