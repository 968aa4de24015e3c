//! A read that a tab draws from.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::{Backend, Job};
use crate::store::{self, Store};
use crate::ui::{Command, background};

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
        self.ask(backend, key, read, Backend::submit_read)
    }

    /// The same for a read that may take long, which the other lists then do not wait for.
    pub fn latest_slowly(
        &mut self,
        backend: &Backend,
        key: K,
        read: fn(&Store, K) -> store::Result<V>,
    ) -> Option<(K, Arc<V>)> {
        self.ask(backend, key, read, Backend::submit_search)
    }

    fn ask(
        &mut self,
        backend: &Backend,
        key: K,
        read: fn(&Store, K) -> store::Result<V>,
        submit: fn(&Backend, Job),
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
            submit(
                backend,
                Box::new(move |store| {
                    let _ = sender.send((key.clone(), background::guard(&context, || read(store, key)).ok()));
                    context.request_repaint();
                }),
            );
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
