//! A few threads that read and write the store, so that the thread of the connections never waits for it.

use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use crate::desk::audience::Refusal;
use crate::store::Store;
use crate::system::language::Language;
use crate::system::log;

const THREADS: usize = 2;
/// As many as there can be connections. Only the requests of visitors who have left can fill it.
const QUEUE: usize = 1024;

type Job = Box<dyn FnOnce(&Store) + Send>;

pub struct Workers {
    jobs: Option<SyncSender<Job>>,
    threads: Vec<JoinHandle<()>>,
}

impl Workers {
    pub fn start(home: &Path) -> anyhow::Result<Workers> {
        let (jobs, queue) = sync_channel(QUEUE);
        let queue = Arc::new(Mutex::new(queue));
        let mut workers = Workers { jobs: Some(jobs), threads: Vec::new() };
        for _ in 0..THREADS {
            let store = Store::reopen(home)?;
            let queue = queue.clone();
            workers
                .threads
                .push(std::thread::Builder::new().name("web-worker".into()).spawn(move || work(&store, &queue))?);
        }
        Ok(workers)
    }

    /// In the language of the one who asks.
    pub async fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Store) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let language = Language::current();
        let job: Job = Box::new(move |store| {
            if !reply.is_closed() {
                drop(reply.send(language.speak(|| task(store))));
            }
        });
        self.jobs.as_ref().ok_or(Refusal::Busy)?.try_send(job).map_err(|_| Refusal::Busy)?;
        answer.await.unwrap_or(Err(Refusal::Failed))
    }
}

fn work(store: &Store, queue: &Mutex<Receiver<Job>>) {
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
    while let Ok(job) = next() {
        // A panic is in the log, and fails that one request.
        let _ = log::catch(|| job(store));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.jobs = None;
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
