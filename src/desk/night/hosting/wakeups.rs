//! How a host's threads sleep until there may be work.

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use super::locked;
use crate::desk::runs::RunWatcher;

#[derive(Default)]
pub struct Wakeups {
    count: Mutex<u64>,
    raised: Condvar,
}

impl Wakeups {
    pub fn count(&self) -> u64 {
        *locked(&self.count)
    }

    /// Until the count is no longer `seen`, or for the `longest` time.
    pub fn wait(&self, seen: u64, longest: Duration) {
        drop(self.raised.wait_timeout_while(locked(&self.count), longest, |count| *count == seen));
    }
}

impl RunWatcher for Wakeups {
    fn notice(&self) {
        *locked(&self.count) += 1;
        self.raised.notify_all();
    }
}
