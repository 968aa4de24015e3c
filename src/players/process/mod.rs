//! A child process that speaks in lines, can never block the arena, and dies with it.

mod host;
mod inbox;
#[cfg(windows)]
mod job;
mod lines;
mod memory;
#[cfg(unix)]
mod reaper;
mod start;
#[cfg(unix)]
mod strays;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

use std::io;
#[cfg(target_os = "linux")]
use std::os::fd::OwnedFd;

use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::Cores;
use inbox::Inbox;
#[cfg(windows)]
pub use job::Caps;
pub use start::{SetUpFailure, blame_start, own_executable};

pub use host::settle_in;
pub use lines::Lines;
#[cfg(unix)]
pub use reaper::{dismiss_reaper, serve_as_reaper};
#[cfg(target_os = "linux")]
use rustix::process::Pid;
#[cfg(unix)]
use unix as platform;
use usage::Meter;
pub use usage::{Usage, allowed_cores, arena_queued};
#[cfg(windows)]
use windows as platform;

const TIME_TO_END: Duration = Duration::from_millis(200);
/// A period of grace lasts at most so many times as long for a process that keeps wanting a core.
const LONGEST_STRETCH: u32 = 10;

#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Output(String),
    /// From standard error.
    ErrorOutput(String),
    Nothing,
    /// The process has ended or closed its output, and every line has been read.
    Closed,
}

pub struct Process {
    child: platform::Child,
    pipes: platform::Pipes,
    /// Kills the process and its descendants when dropped.
    family: Option<platform::Family>,
    inbox: Inbox,
    meter: Meter,
    last_look: Instant,
    was_crowding_others: bool,
}

impl Process {
    fn new(child: platform::Child, family: platform::Family, pipes: platform::Pipes) -> Process {
        let meter = Meter::new(child.id());
        let inbox = Inbox::default();
        Process {
            child,
            pipes,
            family: Some(family),
            inbox,
            meter,
            last_look: Instant::now(),
            was_crowding_others: false,
        }
    }

    /// On Linux the process also dies with the calling thread, so that thread must be the one that uses it.
    pub fn spawn(mut command: Command) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (child, family, pipes) = platform::spawn(&mut command)?;
        Ok(Process::new(child, family, pipes))
    }

    #[cfg(windows)]
    pub fn spawn_within(mut command: Command, caps: Caps) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (child, family, pipes) = platform::spawn_within(&mut command, Some(caps))?;
        Ok(Process::new(child, family, pipes))
    }

    /// `start` gets the far ends of the three pipes, and must make its process the leader of a group.
    #[cfg(target_os = "linux")]
    pub fn start_with(may_fork: bool, start: impl FnOnce(&[OwnedFd; 3]) -> io::Result<Pid>) -> io::Result<Process> {
        let (child, family, pipes) = platform::start_with(may_fork, start)?;
        Ok(Process::new(child, family, pipes))
    }

    /// From now on our lines end in CR LF, and its own may end in a bare CR.
    pub fn use_carriage_returns(&mut self) {
        self.inbox.output.ends_at_carriage_return = true;
    }

    /// After a short line, which a pipe takes whole.
    pub fn end_input(&mut self) {
        self.pipes.end_input();
    }

    /// How many bytes wait in its input, where the system tells.
    pub fn unread_input(&self) -> Option<u64> {
        self.pipes.unread_input()
    }

    /// On both outputs together.
    pub fn bytes_heard(&self) -> u64 {
        self.inbox.output.total + self.inbox.errors.total
    }

    /// What followed the last line break, for a process that has ended of its own accord.
    pub fn unfinished_lines(&mut self) -> [Heard; 2] {
        [Heard::Output(self.inbox.output.take_rest()), Heard::ErrorOutput(self.inbox.errors.take_rest())]
    }

    /// Never blocks. If the process has gone, [`Process::hear`] says so.
    pub fn say(&mut self, line: &str) {
        if self.inbox.output.ends_at_carriage_return {
            self.pipes.write_line(&(line.replace('\n', "\r\n") + "\r"));
        } else {
            self.pipes.write_line(line);
        }
    }

    /// The next line, waiting no longer than `until`.
    pub fn hear(&mut self, until: Instant) -> Heard {
        loop {
            if let Some(line) = self.inbox.output.pop() {
                return Heard::Output(line);
            }
            if let Some(line) = self.inbox.errors.pop() {
                return Heard::ErrorOutput(line);
            }
            let closed = self.inbox.output.is_closed();
            let patience = if closed { Duration::ZERO } else { until.saturating_duration_since(Instant::now()) };
            if self.pipes.fill(&mut self.inbox, patience) {
                // Bytes that never make a line must not keep the caller past its time.
                if Instant::now() < until || self.inbox.output.has_line() || self.inbox.errors.has_line() {
                    continue;
                }
            } else if closed {
                return Heard::Closed;
            } else if self.family.is_some() && !patience.is_zero() && self.has_exited() {
                // A descendant may be holding the pipe open. Ending it brings the end of the output.
                self.family = None;
                continue;
            } else if self.family.is_none() && !patience.is_zero() {
                self.inbox.output.close();
                continue;
            }
            return Heard::Nothing;
        }
    }

    fn has_exited(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(Some(_)))
    }

    /// How the process ended, or `None` if it is still running after `patience`.
    pub fn exit_status(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        #[cfg(target_os = "linux")]
        self.child.await_exit(patience);
        while !self.has_exited() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_micros(500));
        }
        self.child.try_wait().ok().flatten()
    }

    /// Whether `time` has passed since then, and it is not just waiting for a core. For short periods of grace.
    pub fn has_had(&self, time: Duration, since: Instant) -> bool {
        since.elapsed() >= time && (since.elapsed() >= time * LONGEST_STRETCH || !self.meter.wants_a_core())
    }

    /// How it ended, once its output has closed. `None` if it lives on.
    pub fn cause_of_silence(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            let is_last_look = self.has_had(TIME_TO_END, began);
            let status = self.exit_status(TIME_TO_END / 10);
            if status.is_some() || is_last_look {
                return status;
            }
        }
    }

    /// What it has done since the last call, or since its start.
    pub fn usage(&mut self) -> Usage {
        let now = Instant::now();
        let span = now - std::mem::replace(&mut self.last_look, now);
        self.meter.look(span, self.family.as_ref())
    }

    pub fn unwatched_for(&self) -> Duration {
        self.last_look.elapsed()
    }

    /// Pins it to `cores` if it wants more of them for the second time running. Others are left to the system,
    /// which knows better where a core is free.
    pub fn hold_within(&mut self, cores: &Cores, usage: &Usage) {
        let is_crowding = usage.cores_wanted > cores.numbers().len() && !cores.is_whole_machine();
        if std::mem::replace(&mut self.was_crowding_others, is_crowding) && is_crowding {
            self.meter.keep_to(cores.numbers(), self.family.as_ref());
        }
    }

    /// Pins it to `cores` at once, if the user asked for that.
    pub fn bind_to(&mut self, cores: &Cores) {
        if cores.are_binding() {
            // The look finds its threads.
            self.usage();
            self.meter.keep_to(cores.numbers(), self.family.as_ref());
        }
    }

    /// Where the system tells.
    #[cfg(unix)]
    pub fn resident_bytes(&self) -> Option<u64> {
        memory::resident_bytes(self.child.id())
    }

    /// With its descendants, since the program may run behind a launcher such as Python's `py`.
    #[cfg(windows)]
    pub fn resident_bytes(&self) -> Option<u64> {
        job::resident_bytes(self.family.as_ref()?)
    }

    #[cfg(windows)]
    pub fn resident_bytes_with_descendants(&self) -> u64 {
        self.resident_bytes().unwrap_or(0)
    }

    /// Of those that the clock has found. It is 0 where the system does not tell.
    #[cfg(unix)]
    pub fn resident_bytes_with_descendants(&self) -> u64 {
        self.meter.processes().into_iter().filter_map(memory::resident_bytes).sum()
    }

    /// Adds up some lines of one of Linux's files about the process.
    pub fn sum_of(&self, file: &str, keys: &[&str]) -> Option<u64> {
        memory::sum_of(self.child.id(), file, keys)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family = None;
        if !self.has_exited() {
            // An error here means that the process has just gone.
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

/// Whether something other than the process itself ended it: a person, a shutdown, or a system short of memory.
pub fn was_killed_from_outside(status: ExitStatus) -> bool {
    platform::was_killed_from_outside(status)
}
