//! Why an engine's process is of no more use.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use crate::players::{ArenaFault, Failure, Fault, Timed, Waiter};

#[derive(Debug)]
pub enum Breakdown {
    /// Its program is missing or cannot run, whatever protocol it may speak.
    Unstartable(Fault),
    /// By a signal, which the system or the engine itself may have sent.
    Killed(ExitStatus),
    Other(Failure),
}

impl From<Failure> for Breakdown {
    fn from(failure: Failure) -> Breakdown {
        Breakdown::Other(failure)
    }
}

impl From<Fault> for Breakdown {
    fn from(fault: Fault) -> Breakdown {
        Breakdown::Other(fault.into())
    }
}

impl From<Breakdown> for Failure {
    fn from(breakdown: Breakdown) -> Failure {
        match breakdown {
            Breakdown::Unstartable(fault) => fault.into(),
            Breakdown::Killed(status) => Failure::Arena(ArenaFault::Killed { status: status.to_string() }),
            Breakdown::Other(failure) => failure,
        }
    }
}

/// [`Waiter::wait`] for an attempt that can break down. Returns what came in time, and how long that took.
pub fn wait<S: Timed, T>(
    waiter: &Waiter,
    subject: &mut S,
    limit: Duration,
    mut attempt: impl FnMut(&mut S, Instant) -> Result<Option<T>, Breakdown>,
) -> Result<Option<(T, Duration)>, Breakdown> {
    let waited = waiter.wait(subject, limit, |subject, until| Ok(attempt(subject, until).transpose()));
    Ok(waited.outcome?.transpose()?.map(|value| (value, waited.elapsed)))
}
