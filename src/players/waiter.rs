//! Waiting for a player in a way that can be cancelled, and that charges it for its own time only.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::ArenaFault;
use super::process::{self, Process};
use super::stopwatch::Stopwatch;
use super::{Cores, Failure, Waiting};
use crate::games::Reason;

/// The longest single wait.
const SLICE: Duration = Duration::from_millis(20);

/// A wait that comes back this late, and not for lack of a core, means that the arena was suspended.
const STALL: Duration = Duration::from_millis(250);

/// A quicker answer is charged as it is, since asking the system would cost a fast league its speed.
const SHORTEST_LOOK: Duration = Duration::from_millis(2);
const LOOKS_PER_LIMIT: u32 = 50;

/// Under the wall clock, a look serves only to warn.
const BETWEEN_SAMPLES: Duration = Duration::from_millis(500);

/// This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ClockKind {
    /// Waiting for a core that someone else holds is not charged.
    #[default]
    Fair,
    Wall,
}

impl ClockKind {
    pub fn is_fair(&self) -> bool {
        *self == ClockKind::Fair
    }
}

/// Whatever is waited for.
pub trait Timed {
    fn process(&mut self) -> Option<&mut Process>;

    /// Told how much of the wait so far is not charged.
    fn excused(&mut self, _time: Duration) {}
}

impl Timed for Process {
    fn process(&mut self) -> Option<&mut Process> {
        Some(self)
    }
}

/// How other threads reach a game in progress.
#[derive(Debug, Default)]
pub struct Signals {
    pub cancelled: AtomicBool,
    pub paused: AtomicBool,
    pub core_loan: CoreLoan,
}

/// While a core is wanted for other work, the first table to reach the end of a turn rests, with no clock running.
#[derive(Debug, Default)]
pub struct CoreLoan(AtomicU8);

impl CoreLoan {
    const UNWANTED: u8 = 0;
    const WANTED: u8 = 1;
    const LENT: u8 = 2;

    pub fn set_wanted(&self, is_wanted: bool) {
        self.0.store(if is_wanted { Self::WANTED } else { Self::UNWANTED }, Ordering::Relaxed);
    }

    pub fn is_lent(&self) -> bool {
        self.0.load(Ordering::Relaxed) == Self::LENT
    }

    /// Returns whether the caller is the one to rest.
    fn lend(&self) -> bool {
        self.0.load(Ordering::Relaxed) == Self::WANTED
            && self.0.compare_exchange(Self::WANTED, Self::LENT, Ordering::Relaxed, Ordering::Relaxed).is_ok()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Waiter {
    pub signals: Arc<Signals>,
    pub cores: Cores,
}

pub struct Waited<T> {
    /// `None` if the time ran out.
    pub outcome: Result<Option<T>, Failure>,
    /// What is charged.
    pub elapsed: Duration,
    pub waiting: Waiting,
}

impl Waiter {
    pub fn is_cancelled(&self) -> bool {
        self.signals.cancelled.load(Ordering::Relaxed)
    }

    pub fn hold_while_paused(&self) -> Result<(), Failure> {
        let loan = &self.signals.core_loan;
        let mut is_lending = false;
        while !self.is_cancelled() {
            is_lending = (is_lending && loan.is_lent()) || loan.lend();
            if !is_lending && !self.signals.paused.load(Ordering::Relaxed) {
                return Ok(());
            }
            std::thread::sleep(SLICE);
        }
        Err(Failure::Cancelled)
    }

    /// Calls `attempt`, which must return by the instant it is given, until it yields or `subject` has had `limit`.
    pub fn wait<S: Timed + ?Sized, T>(
        &self,
        subject: &mut S,
        limit: Duration,
        attempt: impl FnMut(&mut S, Instant) -> Result<Option<T>, Failure>,
    ) -> Waited<T> {
        self.wait_by(ClockKind::Fair, subject, limit, attempt)
    }

    pub fn wait_by<S: Timed + ?Sized, T>(
        &self,
        kind: ClockKind,
        subject: &mut S,
        limit: Duration,
        mut attempt: impl FnMut(&mut S, Instant) -> Result<Option<T>, Failure>,
    ) -> Waited<T> {
        let between_looks = (limit / LOOKS_PER_LIMIT).clamp(SHORTEST_LOOK, SLICE);
        let longest_slice = if kind.is_fair() { between_looks } else { SLICE };
        let mut stopwatch = Stopwatch::default();
        let mut was_suspended = false;
        let mut time_asleep = Duration::ZERO;
        let mut bytes_heard = None;
        let mut before = Instant::now();
        let mut date_before = SystemTime::now();
        loop {
            let slice = longest_slice.min(limit.saturating_sub(stopwatch.own_at_least()).max(SHORTEST_LOOK / 2));
            let mut outcome =
                if self.is_cancelled() { Err(Failure::Cancelled) } else { attempt(subject, before + slice) };
            let now = Instant::now();
            let date = SystemTime::now();
            let passed = now - std::mem::replace(&mut before, now);
            // On some systems only the date moves while a laptop sleeps.
            let away = date.duration_since(std::mem::replace(&mut date_before, date)).unwrap_or_default().max(passed);
            let has_ended = !matches!(outcome, Ok(None));
            let is_due = if has_ended {
                stopwatch.wall() + passed >= SHORTEST_LOOK
            } else {
                stopwatch.since_look() + passed >= between_looks || stopwatch.own_at_least() + passed >= limit
            };
            let process = if is_due && kind.is_fair() { subject.process() } else { None };
            let arena_queued = if process.is_some() { process::arena_queued() } else { Duration::ZERO };
            let slept = away > slice + STALL + arena_queued;
            was_suspended |= slept;
            stopwatch.advance(if slept { slice } else { passed });
            if slept {
                time_asleep += passed.saturating_sub(slice);
            }
            let has_news = slept || process.is_some();
            if let Some(process) = process {
                // The arena's own waits hold a player up only while lines pass between the two.
                let has_spoken = bytes_heard.replace(process.bytes_heard()) != Some(process.bytes_heard());
                if has_spoken || has_ended {
                    stopwatch.excuse(arena_queued.min(stopwatch.since_look()));
                }
                let usage = process.usage();
                stopwatch.note(&usage, self.cores.numbers().len(), between_looks);
                process.hold_within(&self.cores, &usage);
            }
            if has_news {
                subject.excused(time_asleep + stopwatch.wall() - stopwatch.own_at_least());
            }
            let timed_out = match &outcome {
                Ok(None) if stopwatch.own_at_least() < limit => continue,
                Ok(None) => true,
                Err(Failure::Player(fault)) => fault.reason() == Reason::Timeout,
                _ => false,
            };
            if timed_out && was_suspended {
                outcome = Err(Failure::Arena(ArenaFault::Suspended));
            }
            let queued = match kind {
                ClockKind::Fair => stopwatch.wall() - stopwatch.own(),
                ClockKind::Wall => self.sample_queued(subject, timed_out),
            };
            return Waited { outcome, elapsed: stopwatch.own(), waiting: Waiting { wall: stopwatch.wall(), queued } };
        }
    }

    /// Since the last sample, which was some turns ago.
    fn sample_queued(&self, subject: &mut (impl Timed + ?Sized), is_urgent: bool) -> Duration {
        let process = subject.process().filter(|process| is_urgent || process.unwatched_for() >= BETWEEN_SAMPLES);
        let usage = process.map(Process::usage).unwrap_or_default();
        usage.queued.min(usage.span.saturating_sub(usage.least_time_on(self.cores.numbers().len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Nobody;

    impl Timed for Nobody {
        fn process(&mut self) -> Option<&mut Process> {
            None
        }
    }

    #[test]
    fn time_that_the_arena_slept_is_not_charged() {
        let waited = Waiter::default().wait(&mut Nobody, Duration::from_secs(60), |_, _| {
            std::thread::sleep(STALL * 2);
            Ok(Some(()))
        });
        assert_eq!((waited.outcome, waited.elapsed), (Ok(Some(())), SLICE));
    }

    #[test]
    fn a_timeout_during_a_stall_is_the_arenas_fault() {
        let waited = Waiter::default().wait(&mut Nobody, SLICE, |_, _| {
            std::thread::sleep(STALL * 2);
            Ok(None::<()>)
        });
        assert!(matches!(waited.outcome, Err(Failure::Arena(_))));
    }
}
