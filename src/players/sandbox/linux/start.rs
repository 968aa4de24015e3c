//! Starts a program inside its locks.
//!
//! The standard library would fork for this, and a fork of the arena costs more than a small program's whole turn.
//! So the child borrows the arena's memory until its `exec`, and must neither allocate, lock nor panic.

use std::ffi::{CString, OsStr, c_char, c_int, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::ptr::{null, null_mut};

use rustix::process::{Pid, Resource, Signal, WaitOptions};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::locks::{Locks, SystemSupport};
use super::{files, usage};
use crate::players::process::SetUpFailure;

pub struct Started {
    pub pid: Pid,
    pub listener: Option<OwnedFd>,
    pub figures: files::HeldOpen,
}

struct Plan<'a> {
    locks: &'a mut Locks,
    pipes: &'a [OwnedFd; 3],
    arena: Pid,
    folder: CString,
    arguments: Vec<*const c_char>,
    variables: Vec<*const c_char>,
    /// The child then shares the arena's descriptors until its listener is among them.
    with_listener: bool,
    /// Without `close_range`, those below this number are closed one by one.
    descriptors: Option<RawFd>,
    listener: Option<RawFd>,
    figures: files::HeldOpen,
    failure: Option<Stop>,
}

/// Why the child did not become the program.
enum Stop {
    SetUp(SetUpFailure),
    Exec(io::Error),
}

fn step<T>(step: &'static str, outcome: Result<T, impl Into<io::Error>>) -> Result<T, SetUpFailure> {
    outcome.map_err(|error| SetUpFailure { step, error: error.into() })
}

fn checked(outcome: c_int) -> io::Result<()> {
    if outcome < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Root's powers go too, and no `exec` brings any back.
pub fn renounce_privileges() -> io::Result<()> {
    let none = CapabilitySet::empty();
    rustix::thread::set_no_new_privs(true)?;
    Ok(rustix::thread::set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?)
}

pub fn close_from(first: u32, flags: u32) -> io::Result<()> {
    // SAFETY: the call takes three numbers, and is made only where nothing uses those descriptors again.
    checked(unsafe { libc::syscall(libc::SYS_close_range, first, u32::MAX, flags) } as c_int)
}

/// Gives the calling thread a table of descriptors of its own.
pub fn unshare_descriptors() -> io::Result<()> {
    // SAFETY: the call takes a number, and every descriptor stays valid.
    // Container runtimes often refuse `unshare`, and allow the other way to the same end.
    checked(unsafe { libc::unshare(libc::CLONE_FILES) }).or_else(|_| close_from(u32::MAX, libc::CLOSE_RANGE_UNSHARE))
}

impl Plan<'_> {
    /// Runs in the child.
    fn set_up(&mut self) -> Result<(), SetUpFailure> {
        step("setpgid", rustix::process::setpgid(None, None))?;
        step("giving up privileges", renounce_privileges())?;
        step("prctl", rustix::process::set_parent_process_death_signal(Some(Signal::KILL)))?;
        if rustix::process::getppid() != Some(self.arena) {
            return step("getppid", Err(rustix::io::Errno::SRCH));
        }
        step("entering its folder", rustix::process::chdir(self.folder.as_c_str()))?;
        if let Some(rules) = &self.locks.rules {
            let figures = files::allow_own_figures(rules);
            if self.with_listener {
                self.figures = figures;
            }
            step("Landlock", files::enter(rules))?;
        }
        if let Some(filter) = &mut self.locks.filter {
            self.listener = Some(step("seccomp", filter.install(self.with_listener))?).filter(|_| self.with_listener);
        }
        if self.with_listener {
            step("unshare", unshare_descriptors())?;
        }
        for (number, pipe) in (0..).zip(self.pipes) {
            // SAFETY: the call takes two numbers, and the table is the child's own by now.
            step("dup2", checked(unsafe { libc::dup2(pipe.as_raw_fd(), number) }))?;
        }
        // Whatever a library of the window opened carelessly.
        match self.descriptors {
            None => step("close_range", close_from(3, 0))?,
            // SAFETY: the child uses none of them again.
            Some(end) => (3..end).for_each(|number| _ = unsafe { libc::syscall(libc::SYS_close, number) }),
        }
        for &(resource, limit) in &self.locks.limits {
            step("setrlimit", rustix::process::setrlimit(resource, limit))?;
        }
        Ok(())
    }

    /// Runs in the child, and returns only if the program cannot be run.
    fn exec(&self) -> io::Error {
        // SAFETY: these are system calls on numbers, on a set that is initialized first, and on lists that end in null.
        unsafe {
            for signal in [libc::SIGPIPE, libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
                libc::signal(signal, libc::SIG_DFL);
            }
            let mut none = MaybeUninit::uninit();
            libc::sigemptyset(none.as_mut_ptr());
            libc::pthread_sigmask(libc::SIG_SETMASK, none.as_ptr(), null_mut());
            libc::execve(*self.arguments.as_ptr(), self.arguments.as_ptr(), self.variables.as_ptr());
        }
        io::Error::last_os_error()
    }
}

extern "C" fn in_child(plan: *mut c_void) -> c_int {
    // SAFETY: `start` passes its plan, and is suspended until this process has called `exec` or ended.
    let plan = unsafe { &mut *plan.cast::<Plan<'_>>() };
    plan.failure = Some(plan.set_up().map_or_else(Stop::SetUp, |()| Stop::Exec(plan.exec())));
    127
}

fn descriptor_table_size() -> RawFd {
    let size = usage::status_figure(rustix::process::getpid(), "FDSize:");
    size.or(rustix::process::getrlimit(Resource::Nofile).current).unwrap_or(u64::MAX).min(1 << 20) as RawFd
}

/// The program gets only those variables that `command` sets.
pub fn start(
    locks: &mut Locks,
    command: &Command,
    pipes: &[OwnedFd; 3],
    support: SystemSupport,
) -> io::Result<Started> {
    let text =
        |parts: &[&OsStr]| CString::new(parts.iter().flat_map(|part| part.as_bytes()).copied().collect::<Vec<_>>());
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let words = words.map(|word| text(&[word])).collect::<Result<Vec<_>, _>>()?;
    let settings = command.get_envs().filter_map(|(name, value)| Some(text(&[name, "=".as_ref(), value?])));
    let settings = settings.collect::<Result<Vec<_>, _>>()?;
    let pointers = |texts: &[CString]| texts.iter().map(|text| text.as_ptr()).chain([null()]).collect();
    let stack = locks.stack.top();
    let with_listener = support.listener && locks.filter.is_some() && locks.is_overheard;
    let mut plan = Plan {
        locks,
        pipes,
        arena: rustix::process::getpid(),
        folder: text(&[command.get_current_dir().map_or(".".as_ref(), |folder| folder.as_os_str())])?,
        arguments: pointers(&words),
        variables: pointers(&settings),
        with_listener,
        descriptors: (!support.close_range).then(descriptor_table_size),
        listener: None,
        figures: files::HeldOpen::default(),
        failure: None,
    };
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD | if with_listener { libc::CLONE_FILES } else { 0 };
    // SAFETY: the stack and the plan outlive the child's use of them, since this thread waits for its `exec`.
    // With all signals held, no handler of the arena's can run in the child.
    let started = unsafe {
        let mut all = MaybeUninit::uninit();
        let mut before = MaybeUninit::uninit();
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
        let pid = libc::clone(in_child, stack, flags, (&raw mut plan).cast());
        let started = checked(pid).map(|()| Pid::from_raw(pid));
        libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), null_mut());
        started
    };
    // SAFETY: the child left this descriptor in the arena's table, and nothing else owns it.
    let listener = plan.listener.map(|raw| unsafe { OwnedFd::from_raw_fd(raw) });
    let pid = started.map_err(SetUpFailure::of("clone"))?.ok_or(io::ErrorKind::WouldBlock)?;
    let Some(failure) = plan.failure else { return Ok(Started { pid, listener, figures: plan.figures }) };
    let _ = rustix::process::waitpid(Some(pid), WaitOptions::empty());
    Err(match failure {
        Stop::SetUp(failure) => io::Error::other(failure),
        Stop::Exec(error) => error,
    })
}
