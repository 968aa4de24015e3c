//! Process groups, and pipes polled on the caller's own thread: no other thread wakes between `go` and the answer.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, kill_process_group, waitid, waitpid,
};

use super::lines::Lines;
use super::{Inbox, SetUpFailure, reaper};

pub struct Family {
    /// Unlike a process's number, it is never used again.
    number: u64,
    /// Of its process group. There is none for a process that can start no other.
    leader: Option<Pid>,
}

impl Family {
    fn new() -> Family {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Family { number: NEXT.fetch_add(1, Ordering::Relaxed), leader: None }
    }

    #[cfg(target_os = "linux")]
    pub fn leader(&self) -> Option<Pid> {
        self.leader
    }

    fn led_by(mut self, leader: Pid) -> Family {
        reaper::remember(leader);
        self.leader = Some(leader);
        self
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if let Some(leader) = self.leader {
            // An error means that the group is already empty.
            let _ = kill_process_group(leader, Signal::KILL);
            reaper::forget(leader, self.number);
        }
    }
}

/// In place of the standard library's, which cannot stand for a process that the sandbox has started.
pub struct Child {
    pid: Pid,
    status: Option<ExitStatus>,
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = waitpid(Some(self.pid), WaitOptions::NOHANG);
    }
}

impl Child {
    pub fn id(&self) -> u32 {
        self.pid.as_raw_pid().cast_unsigned()
    }

    /// Leaves the process uncollected until this is dropped, so that its times can still be read.
    fn learn_end(&mut self, options: WaitIdOptions) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none() {
            let options = options | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            let ended = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(self.pid), options))?;
            let raw = ended.and_then(|end| end.exit_status().map(|code| code << 8).or(end.terminating_signal()));
            self.status = raw.map(ExitStatus::from_raw);
        }
        Ok(self.status)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.learn_end(WaitIdOptions::NOHANG)
    }

    pub fn wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.learn_end(WaitIdOptions::empty())
    }

    pub fn kill(&mut self) -> io::Result<()> {
        Ok(kill_process(self.pid, Signal::KILL)?)
    }

    /// Wakes at the very moment, which polling would miss by longer than a small program runs.
    #[cfg(target_os = "linux")]
    pub fn await_exit(&self, patience: Duration) {
        if self.status.is_none()
            && let Ok(handle) = rustix::process::pidfd_open(self.pid, rustix::process::PidfdFlags::empty())
        {
            let _ = poll(&mut [PollFd::new(&handle, PollFlags::IN)], Timespec::try_from(patience).ok().as_ref());
        }
    }
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family, Pipes)> {
    let family = Family::new();
    command.env(reaper::ensure_running().map_err(SetUpFailure::of("starting the reaper"))?, family.number.to_string());
    // Its own group also keeps the terminal's Ctrl-C from looking like the player's crash.
    command.process_group(0);
    #[cfg(target_os = "linux")]
    die_with_parent(command);
    let child = command.spawn()?;
    let pid = Pid::from_child(&child);
    let family = family.led_by(pid);
    let (Some(input), Some(output), Some(errors)) = (child.stdin, child.stdout, child.stderr) else {
        return Err(ErrorKind::BrokenPipe.into());
    };
    Ok((Child { pid, status: None }, family, Pipes::new([input.into(), output.into(), errors.into()])?))
}

#[cfg(target_os = "linux")]
pub fn start_with(
    may_fork: bool,
    start: impl FnOnce(&[OwnedFd; 3]) -> io::Result<Pid>,
) -> io::Result<(Child, Family, Pipes)> {
    if may_fork {
        reaper::ensure_running().map_err(SetUpFailure::of("starting the reaper"))?;
    }
    let pipe = || io::pipe().map_err(SetUpFailure::of("making a pipe"));
    let (far_input, input) = pipe()?;
    let (output, far_output) = pipe()?;
    let (errors, far_errors) = pipe()?;
    let pipes = Pipes::new([input.into(), output.into(), errors.into()]).map_err(SetUpFailure::of("making a pipe"))?;
    let pid = start(&[far_input.into(), far_output.into(), far_errors.into()])?;
    Ok((Child { pid, status: None }, if may_fork { Family::new().led_by(pid) } else { Family::new() }, pipes))
}

/// Covers the moment before the reaper has heard of the child, and a reaper that was itself killed.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only code between fork and exec can set the signal")]
fn die_with_parent(command: &mut Command) {
    let arena = rustix::process::getpid();
    let hook = move || {
        // Only a number comes back from here, and it must not be one that blames the program.
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL)).map_err(|_| rustix::io::Errno::PERM)?;
        if rustix::process::getppid() == Some(arena) { Ok(()) } else { Err(rustix::io::Errno::SRCH.into()) }
    };
    // SAFETY: the hook makes two system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(hook) };
}

pub fn was_killed_from_outside(status: ExitStatus) -> bool {
    [Signal::KILL, Signal::TERM, Signal::INT, Signal::HUP].iter().any(|signal| status.signal() == Some(signal.as_raw()))
}

pub struct Pipes {
    input: Option<File>,
    output: File,
    errors: File,
    unwritten: Vec<u8>,
    buffer: Box<[u8]>,
}

impl Pipes {
    fn new(ends: [OwnedFd; 3]) -> io::Result<Pipes> {
        let [input, output, errors] = ends.map(File::from);
        rustix::io::ioctl_fionbio(&input, true)?;
        Ok(Pipes { input: Some(input), output, errors, unwritten: Vec::new(), buffer: vec![0; 1 << 16].into() })
    }

    pub fn end_input(&mut self) {
        self.input = None;
        self.unwritten.clear();
    }

    /// Only Linux answers at the end that writes.
    pub fn unread_input(&self) -> Option<u64> {
        let input = self.input.as_ref().filter(|_| cfg!(target_os = "linux"))?;
        Some(rustix::io::ioctl_fionread(input).ok()? + self.unwritten.len() as u64)
    }

    pub fn write_line(&mut self, line: &str) {
        self.unwritten.extend_from_slice(line.as_bytes());
        self.unwritten.push(b'\n');
        self.flush();
    }

    fn flush(&mut self) {
        match self.input.as_mut().map_or(Ok(self.unwritten.len()), |input| input.write(&self.unwritten)) {
            Ok(written) => drop(self.unwritten.drain(..written)),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(_) => self.unwritten.clear(),
        }
    }

    /// Waits up to `patience` for any pipe, and returns whether one was ready.
    pub fn fill(&mut self, inbox: &mut Inbox, patience: Duration) -> bool {
        let wanted = [!inbox.output.is_closed(), !inbox.errors.is_closed(), !self.unwritten.is_empty()];
        let mut pipes = [
            PollFd::new(&self.output, PollFlags::IN),
            PollFd::new(&self.errors, PollFlags::IN),
            PollFd::new(self.input.as_ref().unwrap_or(&self.output), PollFlags::OUT),
        ];
        let mut count = 0;
        for index in (0..pipes.len()).filter(|&index| wanted[index]) {
            pipes.swap(count, index);
            count += 1;
        }
        if !poll(&mut pipes[..count], Timespec::try_from(patience).ok().as_ref()).is_ok_and(|ready| ready > 0) {
            return false;
        }
        let mut answers = pipes.iter().map(|pipe| !pipe.revents().is_empty());
        let [output, errors, input] = wanted.map(|wanted| wanted && answers.next() == Some(true));
        if output {
            read_once(&mut self.output, &mut self.buffer, &mut inbox.output);
        }
        if errors {
            read_once(&mut self.errors, &mut self.buffer, &mut inbox.errors);
        }
        if input {
            self.flush();
        }
        true
    }
}

fn read_once(pipe: &mut impl Read, buffer: &mut [u8], lines: &mut Lines) {
    match pipe.read(buffer) {
        Err(error) if error.kind() == ErrorKind::Interrupted => {}
        Ok(0) | Err(_) => lines.close(),
        Ok(count) => lines.push(&buffer[..count]),
    }
}
