//! What a waiting system call asks for, read from its arguments and from the program's memory.
//!
//! The program can change that memory afterwards. So the supervisor either acts on its own copy, or lets the kernel
//! make the call under Landlock.

use std::ffi::{CStr, OsStr, c_long};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags, Timespec, Timestamps};
use rustix::io::Errno;

/// A file as the program named it, by a path that means the same in the arena.
pub struct Target {
    pub path: PathBuf,
    pub follows_link: bool,
}

pub enum Request {
    Open { path: PathBuf, flags: OFlags },
    Link { from: PathBuf, to: PathBuf },
    Unlink(PathBuf),
    SetMode(Target, Mode),
    SetTimes(Target, Timestamps),
    SetLength(Target, u64),
    Map { bytes: u64, is_shared: bool },
    Forbidden,
}

/// By the number of its thread.
struct Caller(u32);

impl Caller {
    /// Fewer bytes if its memory ends there.
    fn read(&self, address: u64, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        let count = std::fs::File::open(format!("/proc/{}/mem", self.0))?.read_at(&mut bytes, address)?;
        bytes.truncate(count);
        Ok(bytes)
    }

    fn path(&self, address: u64) -> io::Result<PathBuf> {
        let bytes = self.read(address, libc::PATH_MAX as usize)?;
        let text = CStr::from_bytes_until_nul(&bytes).map_err(|_| Errno::NAMETOOLONG)?;
        Ok(OsStr::from_bytes(text.to_bytes()).into())
    }

    /// Without a path, it is the file behind `descriptor`.
    fn target(&self, descriptor: u64, address: u64, flags: u64) -> io::Result<Target> {
        let own = PathBuf::from(format!("/proc/{}", self.0));
        let start = match descriptor as i32 {
            libc::AT_FDCWD => own.join("cwd"),
            number => own.join(format!("fd/{number}")),
        };
        let path = if address == 0 { PathBuf::new() } else { self.path(address)? };
        if path == Path::new("") {
            return Ok(Target { path: start, follows_link: true });
        }
        // The C library names an open file so.
        let path = path.strip_prefix("/proc/self").map_or_else(|_| start.join(&path), |rest| own.join(rest));
        Ok(Target { path, follows_link: flags as i32 & libc::AT_SYMLINK_NOFOLLOW == 0 })
    }

    fn times(&self, address: u64) -> io::Result<Timestamps> {
        let mut numbers = [0, libc::UTIME_NOW, 0, libc::UTIME_NOW];
        if address != 0 {
            let bytes = self.read(address, size_of_val(&numbers))?;
            let words: [[u8; 8]; 4] = bytes.as_chunks().0.try_into().map_err(|_| Errno::FAULT)?;
            numbers = words.map(i64::from_ne_bytes);
        }
        let time = |place: usize| Timespec { tv_sec: numbers[place], tv_nsec: numbers[place + 1] };
        Ok(Timestamps { last_access: time(0), last_modification: time(2) })
    }
}

impl Request {
    /// Fails if the program's memory cannot be read.
    pub fn read(notice: &libc::seccomp_notif) -> io::Result<Request> {
        const HERE: u64 = libc::AT_FDCWD as u64;
        let caller = Caller(notice.pid);
        let [first, second, third, fourth, ..] = notice.data.args;
        let mode = |bits: u64| Mode::from_raw_mode(bits as u32 & 0o777);
        let flags = |bits: u64| OFlags::from_bits_retain(bits as u32);
        Ok(match c_long::from(notice.data.nr) {
            libc::SYS_openat => Request::Open { path: caller.path(second)?, flags: flags(third) },
            libc::SYS_linkat => Request::Link { from: caller.path(second)?, to: caller.path(fourth)? },
            libc::SYS_unlinkat => Request::Unlink(caller.path(second)?),
            libc::SYS_fchmod => Request::SetMode(caller.target(first, 0, 0)?, mode(second)),
            libc::SYS_fchmodat => Request::SetMode(caller.target(first, second, 0)?, mode(third)),
            libc::SYS_utimensat => Request::SetTimes(caller.target(first, second, fourth)?, caller.times(third)?),
            libc::SYS_truncate => Request::SetLength(caller.target(HERE, first, 0)?, second),
            libc::SYS_mmap => Request::Map { bytes: second, is_shared: fourth as i32 & libc::MAP_SHARED != 0 },
            #[cfg(target_arch = "x86_64")]
            libc::SYS_open => Request::Open { path: caller.path(first)?, flags: flags(second) },
            #[cfg(target_arch = "x86_64")]
            libc::SYS_link => Request::Link { from: caller.path(first)?, to: caller.path(second)? },
            #[cfg(target_arch = "x86_64")]
            libc::SYS_unlink => Request::Unlink(caller.path(first)?),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_chmod => Request::SetMode(caller.target(HERE, first, 0)?, mode(second)),
            _ => Request::Forbidden,
        })
    }
}
