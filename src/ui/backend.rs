//! The window's way to the store. No frame waits for it: answers arrive in a later one.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::{Command, background};
use crate::store::{self, Store};

/// How often to look whether a league or a command has written to the store.
const LOOK_EVERY: Duration = Duration::from_millis(250);

type Job = Box<dyn FnOnce(&Store) + Send>;

/// Sends commands to the window from any thread.
#[derive(Clone)]
pub struct CommandSender {
    commands: Sender<Command>,
    pub context: Context,
    pub home: PathBuf,
}

impl CommandSender {
    pub fn send(&self, command: Command) {
        // Nobody is listening once the window has closed.
        let _ = self.commands.send(command);
        self.context.request_repaint();
    }

    fn deliver(&self, outcome: anyhow::Result<Vec<Command>>) {
        let commands = outcome.unwrap_or_else(|error| vec![Command::Complain(error.to_string())]);
        commands.into_iter().for_each(|command| self.send(command));
        self.context.request_repaint();
    }
}

pub struct Backend {
    pub home: PathBuf,
    pub command_sender: CommandSender,
    jobs: Sender<Job>,
    inbox: Receiver<Command>,
    /// Rises whenever the store has changed.
    revision: Arc<AtomicU64>,
    has_asked: Cell<bool>,
}

impl Backend {
    pub fn start(context: &Context, store: Store) -> Backend {
        let (jobs, queue) = channel();
        let (commands, inbox) = channel();
        let command_sender = CommandSender { commands, context: context.clone(), home: store.home().into() };
        let backend = Backend {
            home: store.home().into(),
            command_sender,
            jobs,
            inbox,
            revision: Arc::default(),
            has_asked: false.into(),
        };
        let revision = backend.revision.clone();
        let command_sender = backend.command_sender.clone();
        background::spawn(context, move || serve(&store, &queue, &revision, &command_sender));
        backend
    }

    pub fn arrived(&self) -> Vec<Command> {
        self.inbox.try_iter().collect()
    }

    /// Short work, done in the order that it was asked for.
    pub fn queue(&self, work: impl FnOnce(&Store) -> anyhow::Result<Vec<Command>> + Send + 'static) {
        let command_sender = self.command_sender.clone();
        let revision = self.revision.clone();
        self.submit(Box::new(move |store| {
            let outcome = work(store);
            revision.fetch_add(1, Ordering::Relaxed);
            command_sender.deliver(outcome);
        }));
    }

    /// Long work, on a thread and a connection of its own.
    pub fn spawn(&self, work: impl FnOnce(&Store) -> anyhow::Result<Vec<Command>> + Send + 'static) {
        let command_sender = self.command_sender.clone();
        let home = self.home.clone();
        background::spawn(&self.command_sender.context, move || {
            command_sender.deliver(Store::reopen(&home).map_err(Into::into).and_then(|store| work(&store)))
        });
    }

    /// Waits for all that has been asked, and returns whether anything was since the last call.
    pub fn await_answers(&self) -> bool {
        let has_asked = self.has_asked.get();
        let (done, waiting) = channel::<()>();
        self.submit(Box::new(|_| drop(done)));
        self.has_asked.set(false);
        waiting.recv().is_err() && has_asked
    }

    fn submit(&self, job: Job) {
        self.has_asked.set(true);
        if self.jobs.send(job).is_err() {
            self.command_sender.send(Command::Complain("the window has lost its store; start Ringside again".into()));
        }
    }
}

fn serve(store: &Store, queue: &Receiver<Job>, revision: &AtomicU64, command_sender: &CommandSender) {
    let mut seen = store.data_version().ok();
    let mut looked = Instant::now();
    let mut was_present = true;
    loop {
        match queue.recv_timeout(LOOK_EVERY) {
            // A transaction that a panic leaves is rolled back, so the store can serve on.
            Ok(job) => _ = background::guard(&command_sender.context, || job(store)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if looked.elapsed() >= LOOK_EVERY {
            looked = Instant::now();
            let version = store.data_version().ok();
            if std::mem::replace(&mut seen, version) != version {
                revision.fetch_add(1, Ordering::Relaxed);
                command_sender.context.request_repaint();
            }
            let presence = store.check_presence();
            if std::mem::replace(&mut was_present, presence.is_ok())
                && let Err(error) = presence
            {
                command_sender.send(Command::Complain(format!("{error}. Nothing can be saved until it is back.")));
            }
        }
    }
}

/// `None` if the read panicked.
type Reading<V> = Option<store::Result<V>>;

/// A read from the store that keeps itself up to date for as long as it is drawn.
pub struct Query<K, V> {
    /// The value is `None` if the read failed.
    answer: Option<(K, Option<Arc<V>>)>,
    revision: u64,
    pending: Option<Receiver<(K, Reading<V>)>>,
    last_error: String,
}

impl<K, V> Default for Query<K, V> {
    fn default() -> Self {
        Query { answer: None, revision: 0, pending: None, last_error: String::new() }
    }
}

impl<K: Clone + PartialEq + Send + 'static, V: Send + 'static> Query<K, V> {
    /// `None` until the first answer for `key` has come.
    pub fn get(&mut self, backend: &Backend, key: K, read: fn(&Store, K) -> store::Result<V>) -> Option<Arc<V>> {
        self.latest(backend, key.clone(), read).filter(|(answered, _)| *answered == key).map(|(_, value)| value)
    }

    /// Asks about `key`, and meanwhile gives the last answer with the key that it was for.
    pub fn latest(
        &mut self,
        backend: &Backend,
        key: K,
        read: fn(&Store, K) -> store::Result<V>,
    ) -> Option<(K, Arc<V>)> {
        self.collect(backend);
        let revision = backend.revision.load(Ordering::Relaxed);
        let is_current =
            self.revision == revision && self.answer.as_ref().is_some_and(|(answered, _)| *answered == key);
        if self.pending.is_none() && !is_current {
            let (sender, receiver) = channel();
            let context = backend.command_sender.context.clone();
            self.pending = Some(receiver);
            self.revision = revision;
            backend.submit(Box::new(move |store| {
                let _ = sender.send((key.clone(), background::guard(&context, || read(store, key)).ok()));
                context.request_repaint();
            }));
        }
        self.answer.as_ref().and_then(|(key, value)| Some((key.clone(), value.clone()?)))
    }

    fn collect(&mut self, backend: &Backend) {
        let (key, outcome) = match self.pending.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return,
            Some(Err(TryRecvError::Disconnected)) => return self.pending = None,
            Some(Ok(answer)) => answer,
        };
        // A refusal means that the thing has been deleted, which its empty place shows.
        if let Some(Err(error)) = &outcome
            && !matches!(error, store::StoreError::Refused(_))
            && std::mem::replace(&mut self.last_error, error.to_string()) != self.last_error
        {
            backend.command_sender.send(Command::Complain(error.to_string()));
        }
        self.answer = Some((key, outcome.and_then(Result::ok).map(Arc::new)));
        self.pending = None;
    }
}
