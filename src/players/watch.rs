//! Waiting for a player in a way that can be cancelled, and that never charges it for the arena's own sleep.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use super::Failure;
use crate::games::Reason;

/// The longest single wait.
const SLICE: Duration = Duration::from_millis(20);

/// A wait that comes back this late means that the arena was suspended or starved.
const STALL: Duration = Duration::from_millis(250);

/// How other threads reach a game in progress.
#[derive(Debug, Default)]
pub struct Signals {
    pub cancelled: AtomicBool,
    pub paused: AtomicBool,
}

#[derive(Clone, Debug, Default)]
pub struct Watch {
    pub signals: Arc<Signals>,
}

pub struct Waited<T> {
    /// `None` if the time ran out.
    pub outcome: Result<Option<T>, Failure>,
    /// Without the time that the arena was stalled.
    pub elapsed: Duration,
}

impl Watch {
    pub fn is_cancelled(&self) -> bool {
        self.signals.cancelled.load(Ordering::Relaxed)
    }

    pub fn hold_while_paused(&self) -> Result<(), Failure> {
        while !self.is_cancelled() {
            if !self.signals.paused.load(Ordering::Relaxed) {
                return Ok(());
            }
            std::thread::sleep(SLICE);
        }
        Err(Failure::Cancelled)
    }

    /// Calls `attempt`, which must return by the instant it is given, until it yields or `limit` has passed.
    pub fn wait<T>(
        &self,
        limit: Duration,
        mut attempt: impl FnMut(Instant) -> Result<Option<T>, Failure>,
    ) -> Waited<T> {
        let (mut elapsed, mut stalled) = (Duration::ZERO, false);
        let (mut before, mut wall_before) = (Instant::now(), SystemTime::now());
        loop {
            let slice = SLICE.min(limit.saturating_sub(elapsed));
            let mut outcome = if self.is_cancelled() { Err(Failure::Cancelled) } else { attempt(before + slice) };
            let (now, wall_now) = (Instant::now(), SystemTime::now());
            // On some systems only the wall clock runs while a laptop sleeps.
            let slept = wall_now.duration_since(wall_before).unwrap_or_default().max(now - before) > slice + STALL;
            stalled |= slept;
            elapsed += if slept { slice } else { now - before };
            (before, wall_before) = (now, wall_now);
            let timed_out = match &outcome {
                Ok(None) if elapsed < limit => continue,
                Ok(None) => true,
                Err(Failure::Player(fault)) => fault.reason == Reason::Timeout,
                _ => false,
            };
            if timed_out && stalled {
                outcome = Err(Failure::Arena("the arena was suspended while a clock ran".into()));
            }
            return Waited { outcome, elapsed };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_that_the_arena_slept_is_not_charged() {
        let waited = Watch::default().wait(Duration::from_secs(60), |_| {
            std::thread::sleep(STALL * 2);
            Ok(Some(()))
        });
        assert_eq!((waited.outcome, waited.elapsed), (Ok(Some(())), SLICE));
    }

    #[test]
    fn a_timeout_during_a_stall_is_the_arenas_fault() {
        let waited = Watch::default().wait(SLICE, |_| {
            std::thread::sleep(STALL * 2);
            Ok(None::<()>)
        });
        assert!(matches!(waited.outcome, Err(Failure::Arena(_))));
    }
}
