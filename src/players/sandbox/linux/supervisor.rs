//! A thread for each confined process, which answers the calls that the filter cannot judge by their numbers.

use std::ffi::c_long;
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use rustix::event::{EventfdFlags, eventfd};
use rustix::fs::{AtFlags, CWD, Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Pid, Resource, Rlimit};

use super::listener::{Answer, Listener};
use super::requests::{Request, Target};
use super::{calls, temporary, usage};
use crate::players::sandbox::ProgramKind;
use crate::players::sandbox::scratch::ScratchFile;

pub struct Supervisor {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

struct Shared {
    /// Kept open after the thread has ended, since a waiting call would otherwise fail and let the program go on.
    listener: Listener,
    stop: OwnedFd,
    forbidden_call: OnceLock<c_long>,
    refused_bytes: OnceLock<u64>,
}

impl Supervisor {
    /// `scratch` must be canonical.
    pub fn start(listener: OwnedFd, program_kind: ProgramKind, scratch: PathBuf) -> io::Result<Supervisor> {
        let shared = Arc::new(Shared {
            listener: Listener(listener),
            stop: eventfd(0, EventfdFlags::CLOEXEC)?,
            forbidden_call: OnceLock::new(),
            refused_bytes: OnceLock::new(),
        });
        let service = Service { shared: shared.clone(), program_kind, scratch, shared_memory: SharedMemory::default() };
        let thread = std::thread::Builder::new().name("supervisor".into()).spawn(|| service.run())?;
        Ok(Supervisor { shared, thread: Some(thread) })
    }

    pub fn forbidden_call(&self) -> Option<c_long> {
        self.shared.forbidden_call.get().copied()
    }

    pub fn refused_bytes(&self) -> Option<u64> {
        self.shared.refused_bytes.get().copied()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        if rustix::io::write(&self.shared.stop, &1u64.to_ne_bytes()).is_ok() {
            self.thread.take().map(JoinHandle::join);
        }
    }
}

/// A shared block keeps all its pages until the last is unmapped, and Linux does not tell how many those are.
#[derive(Default)]
struct SharedMemory {
    /// The most that the blocks which are still mapped can hold.
    bound: u64,
    largest_block: u64,
}

struct Service {
    shared: Arc<Shared>,
    program_kind: ProgramKind,
    scratch: PathBuf,
    shared_memory: SharedMemory,
}

impl Service {
    fn run(mut self) {
        while let Some(notice) = self.shared.listener.next(&self.shared.stop) {
            let call = notice.data.nr.into();
            let answer = match Request::read(&notice) {
                Ok(request) => self.answer(request, notice.pid),
                // Some systems let no process read another's memory.
                Err(_) if calls::is_guarded_by_landlock(call) => Some(Answer::Proceed),
                Err(_) if call == libc::SYS_truncate => Some(Answer::Fail(Errno::NOSYS)),
                Err(_) => Some(Answer::Done),
            };
            match answer {
                Some(answer) => self.shared.listener.answer(notice.id, answer),
                None => _ = self.shared.forbidden_call.set(call),
            }
        }
    }

    /// A forbidden call gets none, and waits until its program is killed.
    fn answer(&mut self, request: Request, thread: u32) -> Option<Answer> {
        Some(match request {
            Request::Open { path, flags } => temporary::open(&self.scratch, &path, flags),
            Request::Link { from, to } => temporary::link(&self.scratch, &from, &to),
            Request::Unlink(path) => temporary::unlink(&self.scratch, &path),
            Request::SetMode(target, mode) => self.change(&target, |file| rustix::fs::chmod(file, mode)).into(),
            Request::SetTimes(target, times) => {
                self.change(&target, |file| rustix::fs::utimensat(CWD, file, &times, AtFlags::empty())).into()
            }
            Request::SetLength(_, bytes) if bytes > self.program_kind.scratch() => Answer::Fail(Errno::FBIG),
            Request::SetLength(target, bytes) => {
                let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
                let cut = |file: &Path| rustix::fs::ftruncate(rustix::fs::open(file, flags, Mode::empty())?, bytes);
                self.change(&target, cut).into()
            }
            Request::Map { bytes, is_shared } => self.map(Pid::from_raw(thread.cast_signed())?, bytes, is_shared),
            Request::Forbidden => return None,
        })
    }

    /// Only in the scratch folder. That folder itself stays private, and a link has nothing to change.
    fn change(&self, target: &Target, change: impl FnOnce(&Path) -> Result<(), Errno>) -> io::Result<()> {
        let file = ScratchFile::open(&self.scratch, &target.path, target.follows_link)?;
        let path = file.path();
        if path.read_link()? != self.scratch && !path.metadata()?.is_symlink() {
            change(&path)?;
        }
        Ok(())
    }

    fn map(&mut self, thread: Pid, bytes: u64, is_shared: bool) -> Answer {
        let most = self.program_kind.largest_block();
        let memory = &mut self.shared_memory;
        if is_shared && memory.bound.saturating_add(bytes) > most {
            let blocks = usage::shared_blocks(thread).unwrap_or(u64::MAX);
            memory.bound = memory.bound.min(blocks.saturating_mul(memory.largest_block));
        }
        let wanted = bytes.saturating_add(if is_shared { memory.bound } else { 0 });
        let reserved = || usage::status_figure(thread, "VmData:").unwrap_or(0) << 10;
        let reservable = super::locks::reservable_bytes(self.program_kind);
        if wanted > most {
            _ = self.shared.refused_bytes.set(wanted);
            // `malloc` would now get the same from `brk`, which only this limit can refuse.
            let limit = Some(reservable.min(reserved() + most));
            _ = rustix::process::prlimit(Some(thread), Resource::Data, Rlimit { current: limit, maximum: limit });
            return Answer::Fail(Errno::NOMEM);
        }
        // The kernel will refuse it, and a program that does not check would seem to crash for no reason.
        if let Some(total) = (!is_shared).then(|| reserved() + bytes).filter(|&total| total > reservable) {
            _ = self.shared.refused_bytes.set(total);
        }
        if is_shared {
            *memory = SharedMemory { bound: wanted, largest_block: memory.largest_block.max(bytes) };
        }
        Answer::Proceed
    }
}
