//! A child process that speaks in lines, can never block the arena, and dies with it.

mod lines;
#[cfg(unix)]
mod reaper;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

pub use lines::Lines;
#[cfg(unix)]
pub use reaper::{dismiss_reaper, serve_as_reaper};
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Output(String),
    /// From standard error.
    Complaint(String),
    Nothing,
    /// The process has ended or closed its output, and every line has been read.
    Closed,
}

/// Both outputs of a process, as the platform's pipes fill them.
#[derive(Default)]
struct Inbox {
    output: Lines,
    errors: Lines,
}

pub struct Process {
    child: Child,
    pipes: platform::Pipes,
    /// Kills the process and its descendants when dropped.
    family: Option<platform::Family>,
    inbox: Inbox,
}

impl Process {
    /// On Linux the process also dies with the calling thread, so that thread must be the one that uses it.
    pub fn spawn(mut command: Command) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, family) = platform::spawn(&mut command)?;
        let pipes = platform::Pipes::take_from(&mut child)?;
        Ok(Process { child, pipes, family: Some(family), inbox: Inbox::default() })
    }

    /// Never blocks. If the process has gone, [`Process::hear`] says so.
    pub fn say(&mut self, line: &str) {
        self.pipes.write_line(line);
    }

    /// The next line, waiting no longer than `until`.
    pub fn hear(&mut self, until: Instant) -> Heard {
        loop {
            if let Some(line) = self.inbox.output.pop() {
                return Heard::Output(line);
            }
            if let Some(line) = self.inbox.errors.pop() {
                return Heard::Complaint(line);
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
            } else if self.family.is_some() && self.has_exited() {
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
        while !self.has_exited() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_micros(500));
        }
        self.child.try_wait().ok().flatten()
    }

    /// Where the system tells.
    pub fn resident_bytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?.split_whitespace().next()?;
        Some(kilobytes.parse::<u64>().ok()? * 1024)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family = None;
        // An error here means that the process has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Whether something other than the process itself ended it: a person, a shutdown, or a system short of memory.
pub fn was_killed_from_outside(status: ExitStatus) -> bool {
    platform::was_killed_from_outside(status)
}

/// This program, which also serves as its own workers.
pub fn own_executable() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    if cfg!(test) {
        // Unit tests run from `deps`, one folder below the program that Cargo builds for the other tests.
        return Ok(path.with_file_name(format!("../ringside{}", std::env::consts::EXE_SUFFIX)));
    }
    // After an upgrade under a running league the file has gone, but Linux still has its contents.
    Ok(if cfg!(target_os = "linux") && !path.exists() { "/proc/self/exe".into() } else { path })
}

/// Whether a failure to start a process is the machine's, and not the program's.
pub fn is_short_of_resources(error: &io::Error) -> bool {
    // Too many open files in the process or the system.
    const NO_MORE_FILES: [i32; 2] = [23, 24];
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory | io::ErrorKind::ExecutableFileBusy)
        || (cfg!(unix) && error.raw_os_error().is_some_and(|code| NO_MORE_FILES.contains(&code)))
}
