//! The window's way to the store. No frame waits for it: answers arrive in a later one.
//!
//! Reads and writes have a thread and a connection each. A write can wait long for the lock that a league or another
//! program holds, and no list may wait with it. Nor may it wait for a search of a million games, so those have a third.

mod query;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::{Command, background};
use crate::store::Store;
pub use query::Query;

/// How often to look whether a league or a command has written to the store.
const LOOK_EVERY: Duration = Duration::from_millis(250);

type Job = Box<dyn FnOnce(&Store) + Send>;

/// What the reading thread is asked for.
enum Request {
    Run(Job),
    /// Other work may have written, so it looks now and not at its next round.
    Look,
    /// The window itself has written.
    Refresh,
}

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
    reader: Sender<Request>,
    /// Without a second connection, the reader writes too.
    writer: Option<Sender<Job>>,
    /// Without a third, it also searches.
    searcher: Option<Sender<Job>>,
    inbox: Receiver<Command>,
    /// Rises whenever the store has changed.
    revision: Arc<AtomicU64>,
    has_asked: Cell<bool>,
}

impl Backend {
    pub fn start(context: &Context, store: Store) -> Backend {
        let (reader, requests) = channel();
        let (commands, inbox) = channel();
        let backend = Backend {
            home: store.home().into(),
            command_sender: CommandSender { commands, context: context.clone(), home: store.home().into() },
            reader,
            writer: Store::reopen(store.home()).ok().map(|store| start_worker(context, store)),
            searcher: Store::reopen(store.home()).ok().map(|store| start_worker(context, store)),
            inbox,
            revision: Arc::default(),
            has_asked: false.into(),
        };
        let revision = backend.revision.clone();
        let command_sender = backend.command_sender.clone();
        background::spawn(context, move || serve_reads(&store, &requests, &revision, &command_sender));
        backend
    }

    pub fn arrived(&self) -> Vec<Command> {
        let commands: Vec<Command> = self.inbox.try_iter().collect();
        // A command often names what its sender has just stored.
        if commands.iter().any(|command| !matches!(command, Command::ShowProgress(_))) {
            let _ = self.reader.send(Request::Look);
        }
        commands
    }

    /// Short work, done in the order that it was asked for.
    pub fn queue(&self, work: impl FnOnce(&Store) -> anyhow::Result<Vec<Command>> + Send + 'static) {
        let command_sender = self.command_sender.clone();
        let reader = self.reader.clone();
        self.submit_write(Box::new(move |store| {
            let outcome = work(store);
            let _ = reader.send(Request::Refresh);
            command_sender.deliver(outcome);
        }));
    }

    /// Short work that writes nothing. It may be done before work that was queued earlier.
    pub fn read(&self, work: impl FnOnce(&Store) -> anyhow::Result<Vec<Command>> + Send + 'static) {
        let command_sender = self.command_sender.clone();
        self.submit_read(Box::new(move |store| command_sender.deliver(work(store))));
    }

    /// Long work, on a thread and a connection of its own.
    pub fn spawn(&self, work: impl FnOnce(&Store) -> anyhow::Result<Vec<Command>> + Send + 'static) {
        let command_sender = self.command_sender.clone();
        let reader = self.reader.clone();
        let home = self.home.clone();
        background::spawn(&self.command_sender.context, move || {
            let outcome = Store::reopen(&home).map_err(Into::into).and_then(|store| work(&store));
            let _ = reader.send(Request::Look);
            command_sender.deliver(outcome);
        });
    }

    /// Waits for all that has been asked, and returns whether anything was since the last call.
    pub fn await_answers(&self) -> bool {
        let has_asked = self.has_asked.get();
        for submit in [Backend::submit_write, Backend::submit_read, Backend::submit_search] {
            let (done, waiting) = channel::<()>();
            submit(self, Box::new(|_| drop(done)));
            let _ = waiting.recv();
        }
        self.has_asked.set(false);
        has_asked
    }

    fn submit_read(&self, job: Job) {
        self.note_request(self.reader.send(Request::Run(job)).is_ok());
    }

    fn submit_write(&self, job: Job) {
        self.submit_to(self.writer.as_ref(), job);
    }

    fn submit_search(&self, job: Job) {
        self.submit_to(self.searcher.as_ref(), job);
    }

    fn submit_to(&self, worker: Option<&Sender<Job>>, job: Job) {
        match worker {
            Some(worker) => self.note_request(worker.send(job).is_ok()),
            None => self.submit_read(job),
        }
    }

    fn note_request(&self, was_sent: bool) {
        self.has_asked.set(true);
        if !was_sent {
            self.command_sender.send(Command::Complain(say!("notice-store-lost").into()));
        }
    }
}

fn start_worker(context: &Context, store: Store) -> Sender<Job> {
    let (worker, jobs) = channel::<Job>();
    let own_context = context.clone();
    background::spawn(context, move || {
        for job in jobs {
            // A transaction that a panic leaves is rolled back, so the store can serve on.
            let _ = background::guard(&own_context, || job(&store));
        }
    });
    worker
}

fn serve_reads(store: &Store, requests: &Receiver<Request>, revision: &AtomicU64, command_sender: &CommandSender) {
    let mut seen = store.data_version().ok();
    let mut looked = Instant::now();
    let mut was_present = true;
    loop {
        let request = match requests.recv_timeout(LOOK_EVERY.saturating_sub(looked.elapsed())) {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) => Request::Look,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let has_written = matches!(request, Request::Refresh);
        if let Request::Run(job) = request {
            let _ = background::guard(&command_sender.context, || job(store));
            if looked.elapsed() < LOOK_EVERY {
                continue;
            }
        }
        looked = Instant::now();
        let version = store.data_version().ok();
        if std::mem::replace(&mut seen, version) != version || has_written {
            revision.fetch_add(1, Ordering::Relaxed);
            command_sender.context.request_repaint();
        }
        let presence = store.check_presence();
        if std::mem::replace(&mut was_present, presence.is_ok())
            && let Err(error) = presence
        {
            command_sender.send(Command::Complain(say!("notice-store-away", error)));
        }
    }
}
