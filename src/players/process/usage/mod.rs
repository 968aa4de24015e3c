//! What the system tells of a player's use of the processor, and of its waiting for one.

mod estimate;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(target_os = "linux")]
pub use linux::{Meter, allowed_cores, arena_queued};
#[cfg(target_os = "macos")]
pub use macos::{Meter, allowed_cores, arena_queued};
#[cfg(windows)]
pub use windows::{Meter, allowed_cores, arena_queued};

/// What a process and its descendants did since they were last looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// Since that look.
    pub span: Duration,
    /// On a core, all threads together.
    pub ran: Duration,
    pub busiest_thread: Duration,
    /// Ready to run and without a core, all threads together.
    pub queued: Duration,
    /// How long a thread may have been queued by now. The system counts a wait only when it ends.
    pub maybe_queued: Duration,
    /// How many cores it would use just now.
    pub cores_wanted: usize,
}

impl Usage {
    /// The least time that this work takes on so many cores of its own.
    pub fn least_time_on(&self, cores: usize) -> Duration {
        self.busiest_thread.max(self.ran / cores.max(1) as u32)
    }
}
