//! How much the room may ask. docs/club-routes.md states each of these numbers.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::desk::audience::Refusal;
use crate::store::nights::EntrantId;

pub const HEADER_BYTES: usize = 16 * 1024;
/// Of a body that is not an upload.
pub const FORM_BYTES: u64 = 4 * 1024;
/// For a request's headers, and for each next piece of its body. An idle connection is closed after it too.
pub const SILENCE: Duration = Duration::from_secs(10);
pub const WHOLE_BODY: Duration = Duration::from_secs(120);
/// For a visitor who takes nothing of its answer.
pub const UNREAD: Duration = Duration::from_secs(30);
pub const UPLOADS_AT_ONCE: usize = 40;
pub const UPLOADS_AT_ONCE_EACH: usize = 2;
/// Of the feeds that are kept for entrants.
pub const FEEDS_EACH: usize = 3;
const MOST_CONNECTIONS: u64 = 1000;
const PAUSE_AFTER_WRONG_CODES: Duration = Duration::from_secs(30);
/// A limiter with more keys than this forgets those that have been quiet.
const KEYS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capacity {
    pub connections: usize,
    pub feeds: usize,
    /// More feeds, for entrants alone.
    pub entrant_feeds: usize,
}

impl Capacity {
    pub fn here() -> Capacity {
        #[cfg(unix)]
        let open_files = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
        #[cfg(not(unix))]
        let open_files = None;
        Capacity::with_open_files(open_files)
    }

    /// Over half of the files stay for the games. Feeds never end, so they must leave room for other requests.
    fn with_open_files(open_files: Option<u64>) -> Capacity {
        let share = open_files.map_or(MOST_CONNECTIONS, |files| (files / 2).saturating_sub(32));
        let connections = share.clamp(10, MOST_CONNECTIONS) as usize;
        Capacity { connections, feeds: connections / 2, entrant_feeds: connections / 5 }
    }
}

pub struct Rate<K: Hash + Eq + Clone>(DefaultKeyedRateLimiter<K>);

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(at_once: u32, a_minute: u32) -> Rate<K> {
        let count = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Rate(RateLimiter::keyed(Quota::per_minute(count(a_minute)).allow_burst(count(at_once))))
    }

    pub fn charge(&self, key: K) -> Result<(), Refusal> {
        if self.0.len() > KEYS {
            self.0.retain_recent();
        }
        self.0.check_key(&key).map_err(|until| too_often(until.wait_time_from(self.0.clock().now())))
    }
}

fn too_often(wait: Duration) -> Refusal {
    Refusal::wait(wait.as_secs() + 1)
}

/// A whole room may share one address, so what is counted by address is generous, and entrants are counted apart.
pub struct Rates {
    pub spectators: Rate<IpAddr>,
    /// Joins, and tokens that have not been seen before.
    pub newcomers: Rate<IpAddr>,
    pub entrants: Rate<EntrantId>,
    pub uploads: Rate<EntrantId>,
    wrong_codes: Rate<IpAddr>,
    /// Until when an address may try no code.
    pauses: Mutex<HashMap<IpAddr, Instant>>,
}

impl Rates {
    pub fn new() -> Rates {
        Rates {
            spectators: Rate::new(5000, 60_000),
            newcomers: Rate::new(300, 300),
            entrants: Rate::new(300, 1200),
            uploads: Rate::new(10, 6),
            wrong_codes: Rate::new(30, 10),
            pauses: Mutex::default(),
        }
    }

    fn pauses(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.pauses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// During a pause the right code is refused too, or guessing could go on.
    pub fn try_code<T>(&self, address: IpAddr, attempt: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
        let now = Instant::now();
        self.pauses().retain(|_, until| *until > now);
        if let Some(until) = self.pauses().get(&address) {
            return Err(too_often(*until - now));
        }
        let outcome = attempt();
        if matches!(outcome, Err(Refusal::WrongCode)) && self.wrong_codes.charge(address).is_err() {
            self.pauses().insert(address, Instant::now() + PAUSE_AFTER_WRONG_CODES);
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn most_open_files_stay_for_the_games() {
        let of = |files| Capacity::with_open_files(files);
        assert_eq!(of(Some(256)), Capacity { connections: 96, feeds: 48, entrant_feeds: 19 });
        assert_eq!(of(Some(1024)), Capacity { connections: 480, feeds: 240, entrant_feeds: 96 });
        assert_eq!(of(Some(10_240)), Capacity { connections: 1000, feeds: 500, entrant_feeds: 200 });
        assert_eq!(of(None), of(Some(10_240)));
    }

    #[test]
    fn an_address_that_asks_without_end_is_refused_and_others_are_not() {
        let rates = Rates::new();
        for (rate, at_once) in [(&rates.spectators, 5000), (&rates.newcomers, 300)] {
            let granted = (0..5_000_000).position(|_| rate.charge([192, 168, 1, 2].into()).is_err());
            assert!(granted.is_some_and(|granted| granted >= at_once), "{granted:?}");
            assert!(rate.charge([192, 168, 1, 3].into()).is_ok());
        }
    }
}
