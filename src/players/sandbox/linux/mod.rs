//! Landlock for files and seccomp for all else. Neither needs root.
#![expect(unsafe_code, reason = "seccomp's listener and a start without fork have no safe wrapper")]

mod bpf;
mod calls;
mod files;
mod listener;
mod locks;
mod requests;
mod stack;
mod start;
mod supervisor;
mod temporary;
mod usage;

use std::io;
use std::os::fd::{FromRawFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use rustix::process::Pid;

use super::{Access, ProgramKind, Restriction};
use crate::players::Breach;
use crate::players::process::{Process, SetUpFailure};
use bpf::Filter;
use calls::Oversight;
use locks::{Locks, SystemSupport, limits};
use stack::Stack;
use supervisor::Supervisor;

static SUPPORT: LazyLock<SystemSupport> = LazyLock::new(|| {
    // Each binds only the thread that asks for it.
    let trial = || {
        rustix::thread::set_no_new_privs(true).ok()?;
        let rules = files::ruleset(ProgramKind::Standalone, &Access::default(), None).ok().flatten();
        let landlock = rules.is_some_and(|rules| files::enter(&rules).is_ok());
        let mut filter = Filter::allowing_all();
        // SAFETY: the descriptor is new, and nothing else owns it.
        let listens = filter.install(true).map(|raw| drop(unsafe { OwnedFd::from_raw_fd(raw) })).is_ok();
        Some(SystemSupport {
            landlock,
            seccomp: listens || filter.install(false).is_ok(),
            listener: listens && start::unshare_descriptors().is_ok(),
            close_range: start::close_from(u32::MAX, 0).is_ok(),
        })
    };
    std::thread::spawn(trial).join().ok().flatten().unwrap_or_default()
});

/// What this system cannot enforce.
pub fn unenforced() -> Vec<Restriction> {
    let SystemSupport { landlock, seccomp, .. } = *SUPPORT;
    let rules = [
        (Restriction::Network, seccomp),
        (Restriction::Processes, seccomp),
        // Other processes can also be reached through files, and a file's mode is changed without opening it.
        (Restriction::Contact, seccomp && landlock),
        (Restriction::Files, seccomp && landlock),
    ];
    rules.into_iter().filter(|(_, is_enforced)| !is_enforced).map(|(rule, _)| rule).collect()
}

/// For the script worker, before it has a second thread. It keeps the system's libraries, and may write nowhere.
pub fn confine_this_process() -> io::Result<()> {
    let support = *SUPPORT;
    start::renounce_privileges()?;
    if let Some(rules) = files::ruleset(ProgramKind::Standalone, &Access::default(), None)?.filter(|_| support.landlock)
    {
        files::enter(&rules)?;
    }
    if support.seccomp {
        calls::filter(Oversight::Nobody).install(false)?;
    }
    Ok(())
}

/// Made once a game, so that each start has little left to do.
pub struct Confinement {
    program_kind: ProgramKind,
    /// Canonical.
    scratch: PathBuf,
    locks: Locks,
    /// The process that was last started.
    running: Option<Running>,
}

struct Running {
    pid: Pid,
    supervisor: Option<Supervisor>,
    _figures: files::HeldOpen,
}

impl Confinement {
    pub fn new(program_kind: ProgramKind, access: &Access, scratch: &Path) -> io::Result<Confinement> {
        let support = *SUPPORT;
        let oversight = match support {
            // A kernel with Landlock is also new enough to take a supervisor's answers.
            SystemSupport { listener: true, landlock: true, .. } => {
                Oversight::Supervisor { sees_plain_opens: access.names_temporary_files }
            }
            SystemSupport { listener: true, .. } => Oversight::Listener,
            _ => Oversight::Nobody,
        };
        let is_compiler = program_kind == ProgramKind::Compiler;
        Ok(Confinement {
            program_kind,
            scratch: scratch.canonicalize()?,
            locks: Locks {
                rules: if support.landlock { files::ruleset(program_kind, access, Some(scratch))? } else { None },
                filter: support
                    .seccomp
                    .then(|| if is_compiler { calls::compiler_filter() } else { calls::filter(oversight) }),
                is_overheard: !is_compiler,
                limits: limits(program_kind),
                stack: Stack::new()?,
            },
            running: None,
        })
    }

    pub fn spawn(&mut self, command: Command) -> io::Result<Process> {
        self.running = None;
        let mut listener = None;
        let process = Process::start_with(self.program_kind == ProgramKind::Compiler, |pipes| {
            let started = start::start(&mut self.locks, &command, pipes, *SUPPORT)?;
            listener = started.listener;
            self.running = Some(Running { pid: started.pid, supervisor: None, _figures: started.figures });
            Ok(started.pid)
        })?;
        if let (Some(running), Some(listener)) = (&mut self.running, listener) {
            let supervisor = Supervisor::start(listener, self.program_kind, self.scratch.clone());
            running.supervisor = Some(supervisor.map_err(SetUpFailure::of("starting its supervisor"))?);
        }
        Ok(process)
    }

    fn supervisor(&self) -> Option<&Supervisor> {
        self.running.as_ref()?.supervisor.as_ref()
    }

    /// The forbidden call that the process is waiting in.
    pub fn attempt(&self) -> Option<Breach> {
        self.supervisor()?.forbidden_call().map(calls::breach)
    }

    /// The first request for memory that was too large.
    pub fn refused_bytes(&self) -> Option<u64> {
        self.supervisor()?.refused_bytes()
    }

    /// In files that have no name, and that the running process still holds.
    pub fn deleted_bytes(&self) -> u64 {
        self.running.as_ref().map_or(0, |running| usage::deleted_bytes(running.pid, self.program_kind.scratch()))
    }
}
