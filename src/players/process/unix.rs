//! Process groups, and pipes polled on the caller's own thread: no other thread wakes between `go` and the answer.

use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};

use super::lines::Lines;
use super::{Inbox, reaper};

/// A process group.
pub struct Family(Pid);

impl Drop for Family {
    fn drop(&mut self) {
        // An error means that the group is already empty.
        let _ = kill_process_group(self.0, Signal::KILL);
        reaper::forget(self.0);
    }
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
    command.env(reaper::ensure_running()?, "1");
    // Its own group also keeps the terminal's Ctrl-C from looking like the player's crash.
    command.process_group(0);
    #[cfg(target_os = "linux")]
    die_with_parent(command);
    let child = command.spawn()?;
    let family = Family(Pid::from_child(&child));
    reaper::remember(family.0);
    Ok((child, family))
}

/// Covers the moment before the reaper has heard of the child, and a reaper that was itself killed.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only code between fork and exec can set the signal")]
fn die_with_parent(command: &mut Command) {
    let arena = rustix::process::getpid();
    let hook = move || {
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if rustix::process::getppid() == Some(arena) { Ok(()) } else { Err(rustix::io::Errno::SRCH.into()) }
    };
    // SAFETY: the hook makes two system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(hook) };
}

pub fn was_killed_from_outside(status: ExitStatus) -> bool {
    [Signal::KILL, Signal::TERM, Signal::INT, Signal::HUP].iter().any(|signal| status.signal() == Some(signal.as_raw()))
}

pub struct Pipes {
    input: ChildStdin,
    output: ChildStdout,
    errors: ChildStderr,
    unwritten: Vec<u8>,
    buffer: Box<[u8]>,
}

impl Pipes {
    pub fn take_from(child: &mut Child) -> io::Result<Pipes> {
        let (Some(input), Some(output), Some(errors)) = (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(ErrorKind::BrokenPipe.into());
        };
        rustix::io::ioctl_fionbio(&input, true)?;
        Ok(Pipes { input, output, errors, unwritten: Vec::new(), buffer: vec![0; 1 << 16].into() })
    }

    pub fn write_line(&mut self, line: &str) {
        self.unwritten.extend_from_slice(line.as_bytes());
        self.unwritten.push(b'\n');
        self.flush();
    }

    fn flush(&mut self) {
        match self.input.write(&self.unwritten) {
            Ok(written) => drop(self.unwritten.drain(..written)),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(_) => self.unwritten.clear(),
        }
    }

    /// Waits up to `patience` for any pipe, and returns whether one was ready.
    pub fn fill(&mut self, inbox: &mut Inbox, patience: Duration) -> bool {
        let wanted = [!inbox.output.is_closed(), !inbox.errors.is_closed(), !self.unwritten.is_empty()];
        let all = [
            PollFd::new(&self.output, PollFlags::IN),
            PollFd::new(&self.errors, PollFlags::IN),
            PollFd::new(&self.input, PollFlags::OUT),
        ];
        let mut polled: Vec<PollFd<'_>> =
            all.into_iter().zip(wanted).filter(|pair| pair.1).map(|pair| pair.0).collect();
        if !poll(&mut polled, Timespec::try_from(patience).ok().as_ref()).is_ok_and(|ready| ready > 0) {
            return false;
        }
        let mut answers = polled.iter().map(|pipe| !pipe.revents().is_empty());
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
