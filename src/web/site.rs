//! What all requests share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use serde_json::Value;

use super::cache::{Cache, Freshness};
use super::feed::Feed;
use super::languages::PageMessages;
use super::limits::{self, Capacity, Rates};
use super::places::Places;
use super::workers::Workers;
use crate::desk::audience::{Audience, Refusal, Reviewer};
use crate::desk::night::{self, Hosting};
use crate::store::Store;
use crate::store::nights::EntrantId;

pub struct Site {
    pub capacity: Capacity,
    pub rates: Arc<Rates>,
    pub feed: Feed,
    pub messages: PageMessages,
    pub uploads: Places,
    pub reviewer: Arc<Reviewer>,
    /// Entrants have workers of their own, so that no crowd of spectators keeps them waiting.
    for_entrants: Workers,
    for_spectators: Workers,
    hosting: Arc<Hosting>,
    answers: Arc<Answers>,
    /// It only says whom to charge for a request. The store says whether a token is valid.
    seen_tokens: Mutex<HashMap<String, EntrantId>>,
}

pub struct Answers {
    pub cache: Cache,
    /// It never writes, so its version moves with every change.
    watcher: Mutex<Store>,
}

impl Answers {
    /// Must be read before the facts that it stands for.
    pub fn version(&self) -> Result<i64, Refusal> {
        Ok(self.watcher.lock().unwrap_or_else(PoisonError::into_inner).data_version()?)
    }
}

impl Site {
    pub fn start(hosting: Arc<Hosting>) -> anyhow::Result<Site> {
        let capacity = Capacity::here();
        let home = hosting.home();
        Ok(Site {
            capacity,
            rates: Arc::new(Rates::new()),
            feed: Feed::start(hosting.clone(), capacity)?,
            messages: PageMessages::default(),
            uploads: Places::new(limits::UPLOADS_AT_ONCE, limits::UPLOADS_AT_ONCE_EACH),
            reviewer: Arc::new(Reviewer::start(home)?),
            for_entrants: Workers::start(home)?,
            for_spectators: Workers::start(home)?,
            answers: Arc::new(Answers { cache: Cache::default(), watcher: Mutex::new(Store::reopen(home)?) }),
            seen_tokens: Mutex::default(),
            hosting,
        })
    }

    pub async fn for_spectator<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Store, &Hosting, &Answers) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let hosting = self.hosting.clone();
        let answers = self.answers.clone();
        self.for_spectators.run(move |store| task(store, &hosting, &answers)).await
    }

    /// The same for all readers of a language. It is made anew when the store or `moment` has changed.
    pub async fn shared(
        &self,
        key: String,
        moment: i64,
        make: impl FnOnce(&Audience<'_>) -> Result<Value, Refusal> + Send + 'static,
    ) -> Result<Bytes, Refusal> {
        self.for_spectator(move |store, hosting, answers| {
            let text = || Ok(Audience::read(store, hosting, make)?.to_string());
            answers.cache.get(&key, (answers.version()?, moment), Freshness::Exact, text)
        })
        .await
    }

    pub async fn for_entrant<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Store, &Hosting) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let hosting = self.hosting.clone();
        self.for_entrants.run(move |store| task(store, &hosting)).await
    }

    /// For one entrant, and so never cached.
    pub async fn private<T: Send + 'static>(
        &self,
        make: impl FnOnce(&Audience<'_>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.for_entrant(|store, hosting| Audience::read(store, hosting, make)).await
    }

    fn seen_tokens(&self) -> MutexGuard<'_, HashMap<String, EntrantId>> {
        self.seen_tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn last_holder_of(&self, token: &str) -> Option<EntrantId> {
        self.seen_tokens().get(token).copied()
    }

    pub async fn holder_of(&self, token: &str) -> Result<EntrantId, Refusal> {
        let wanted = token.to_owned();
        let found = self.for_entrant(move |store, hosting| Ok(night::entrant_of(store, hosting.night(), &wanted)?));
        let Some(entrant) = found.await? else {
            self.seen_tokens().remove(token);
            return Err(Refusal::NoToken);
        };
        let mut seen = self.seen_tokens();
        if !seen.contains_key(token) {
            seen.retain(|_, holder| *holder != entrant);
            seen.insert(token.into(), entrant);
        }
        Ok(entrant)
    }
}
