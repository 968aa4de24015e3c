//! Seccomp's listener, where a program's calls wait for an answer.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;

pub struct Listener(pub OwnedFd);

pub enum Answer {
    /// The kernel makes the call after all, under Landlock.
    Proceed,
    Done,
    Fail(Errno),
    /// The call returns a descriptor for this file.
    File {
        file: OwnedFd,
        closes_on_exec: bool,
    },
}

impl From<io::Result<()>> for Answer {
    fn from(outcome: io::Result<()>) -> Answer {
        outcome.map_or_else(|error| Answer::Fail(errno_of(&error)), |()| Answer::Done)
    }
}

fn errno_of(error: &io::Error) -> Errno {
    Errno::from_io_error(error).unwrap_or(Errno::INVAL)
}

impl Listener {
    /// Waits for a call. `None` once the program has ended or `stop` can be read.
    pub fn next(&self, stop: &OwnedFd) -> Option<libc::seccomp_notif> {
        loop {
            let mut polled = [PollFd::new(&self.0, PollFlags::IN), PollFd::new(stop, PollFlags::IN)];
            rustix::io::retry_on_intr(|| poll(&mut polled, None)).ok()?;
            if polled[0].revents().contains(PollFlags::HUP) || !polled[1].revents().is_empty() {
                return None;
            }
            if !polled[0].revents().contains(PollFlags::IN) {
                continue;
            }
            // SAFETY: the structure is plain numbers, and the kernel wants it zeroed.
            let mut notice: libc::seccomp_notif = unsafe { std::mem::zeroed() };
            // SAFETY: the request fills exactly this structure. It fails if a signal has ended the call meanwhile.
            if unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut notice) } == 0 {
                return Some(notice);
            }
        }
    }

    pub fn answer(&self, id: u64, answer: Answer) {
        let mut response = libc::seccomp_notif_resp { id, val: 0, error: 0, flags: 0 };
        match answer {
            Answer::Proceed => response.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
            Answer::Done => {}
            Answer::Fail(errno) => response.error = -errno.raw_os_error(),
            Answer::File { file, closes_on_exec } => match self.hand_over(id, &file, closes_on_exec) {
                Ok(number) => response.val = number.into(),
                Err(error) => response.error = -errno_of(&error).raw_os_error(),
            },
        }
        // SAFETY: the request reads exactly this structure. It fails only if the caller waits no longer.
        unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut response) };
    }

    /// Returns the file's number in the program.
    fn hand_over(&self, id: u64, file: &OwnedFd, closes_on_exec: bool) -> io::Result<i32> {
        let newfd_flags = if closes_on_exec { libc::O_CLOEXEC.cast_unsigned() } else { 0 };
        let srcfd = file.as_raw_fd().cast_unsigned();
        let request = libc::seccomp_notif_addfd { id, flags: 0, srcfd, newfd: 0, newfd_flags };
        // SAFETY: the request reads exactly this structure.
        match unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_ADDFD, &raw const request) } {
            ..0 => Err(io::Error::last_os_error()),
            number => Ok(number),
        }
    }
}
