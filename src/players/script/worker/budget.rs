//! What one call of a bot has used. Nothing here goes by the wall clock, which also runs while others have the core.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::output::say;
use crate::games::to_json_text;
use crate::players::script::messages::Cost;

/// QuickJS polls once in 10,000 branches and calls. So many polls take an ordinary computer a millisecond.
const POLLS_PER_MS: u32 = 4;
const POLLS_PER_REPORT: u32 = 64;

/// Time in built-ins has few polls, so this share of the CPU time counts as work too.
/// It is so small that counting decides for all other bots, alike on every computer.
const CPU_SHARE: u32 = 4;

/// A quicker call is not worth a look at the system's clock.
const SHORTEST_REPORTED: Duration = Duration::from_millis(1);

pub struct Budget {
    limit: Cell<Duration>,
    began: Cell<Instant>,
    cpu_before: Cell<Duration>,
    polls: Cell<u32>,
    has_called_arena: Cell<bool>,
}

impl Budget {
    pub fn new() -> Budget {
        Budget {
            limit: Cell::new(Duration::MAX),
            began: Cell::new(Instant::now()),
            cpu_before: Cell::default(),
            polls: Cell::default(),
            has_called_arena: Cell::default(),
        }
    }

    pub fn begin(&self, limit_ms: u64) {
        self.limit.set(Duration::from_millis(limit_ms));
        self.began.set(Instant::now());
        self.cpu_before.set(thread_cpu_time());
        self.polls.set(0);
        self.has_called_arena.set(false);
    }

    pub fn count_poll(&self) {
        self.polls.set(self.polls.get().saturating_add(1));
        if self.polls.get().is_multiple_of(POLLS_PER_REPORT) {
            self.report();
        }
    }

    /// That time would be no shorter under Node, so the call's CPU time then says nothing of the bot's weight.
    pub fn count_arena_call(&self) {
        self.has_called_arena.set(true);
    }

    fn cpu_time(&self) -> Duration {
        thread_cpu_time().saturating_sub(self.cpu_before.get())
    }

    pub fn is_spent(&self) -> bool {
        // CPU time never passes wall time, which is cheaper to read.
        self.began.get().elapsed() > self.limit.get() && self.cpu_time() > self.limit.get()
    }

    /// Tells the arena what the call has cost so far.
    pub fn report(&self) {
        if self.began.get().elapsed() >= SHORTEST_REPORTED {
            let cpu_ms = self.cpu_time().as_millis().try_into().unwrap_or(u32::MAX);
            let in_built_ins = if self.has_called_arena.get() { 0 } else { cpu_ms / CPU_SHARE };
            let work_ms = (self.polls.get() / POLLS_PER_MS).max(in_built_ins);
            say(&format!("cost {}", to_json_text(&Cost { work_ms, cpu_ms })));
        }
    }
}

#[cfg(unix)]
fn thread_cpu_time() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library does not tell it")]
fn thread_cpu_time() -> Duration {
    use windows_sys::Win32::Foundation::FILETIME;
    use windows_sys::Win32::System::Threading::{GetCurrentThread, GetThreadTimes};
    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: it fills the four values that it is pointed to.
    unsafe { GetThreadTimes(GetCurrentThread(), &raw mut created, &raw mut ended, &raw mut kernel, &raw mut user) };
    let ticks = |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos((ticks(kernel) + ticks(user)) * 100)
}
