//! Which files a confined program may open.

use std::ffi::CStr;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use crate::players::sandbox::{Access, ProgramKind, SYSTEM_FOLDERS};

/// An older kernel enforces what it knows of this.
const NEWEST: ABI = ABI::V6;
/// What runtimes read as they start. Of `/proc`, nothing about any process.
const SYSTEM_FILES: [&str; 16] = [
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/timezone",
    "/etc/locale.alias",
    "/etc/mime.types",
    "/etc/ssl/openssl.cnf",
    "/dev/zero",
    "/dev/urandom",
    "/dev/random",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/loadavg",
    "/proc/uptime",
    "/sys/devices/system/cpu",
    "/sys/devices/system/node",
];
/// Where a library reads how much memory and time its own process has used.
const OWN_FIGURES: [&CStr; 3] = [c"/proc/self/stat", c"/proc/self/statm", c"/proc/self/status"];
const TOOLCHAIN: [&str; 7] =
    ["/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/bin", "/usr/local/include", "/usr/local/libexec"];

/// `None` on a system without Landlock. A path that does not exist is passed over.
pub fn ruleset(program_kind: ProgramKind, access: &Access, scratch: Option<&Path>) -> io::Result<Option<OwnedFd>> {
    let read = AccessFs::from_read(NEWEST);
    let write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    // No sockets or devices, and nothing to execute. A link gives no right to what it leads to.
    let manage = AccessFs::ReadDir
        | AccessFs::MakeReg
        | AccessFs::MakeDir
        | AccessFs::MakeSym
        | AccessFs::MakeFifo
        | AccessFs::RemoveFile
        | AccessFs::RemoveDir
        | AccessFs::Refer;
    let toolchain = TOOLCHAIN.iter().filter(|_| program_kind == ProgramKind::Compiler);
    let build = || -> Result<_, RulesetError> {
        Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(SYSTEM_FOLDERS.iter().chain(&SYSTEM_FILES).chain(toolchain), read))?
            .add_rules(path_beneath_rules(&access.readable, read))?
            .add_rules(path_beneath_rules(&access.listable, AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(["/dev/null"], write))?
            .add_rules(path_beneath_rules(scratch, write | manage))
    };
    build().map(Into::into).map_err(io::Error::other)
}

/// Linux makes a file of `/proc` anew unless it is held open, and Landlock would not know the new one.
pub type HeldOpen = [Option<OwnedFd>; OWN_FIGURES.len()];

/// For the calling process, so it is called between clone and exec. A program can play without them.
pub fn allow_own_figures(rules: &OwnedFd) -> HeldOpen {
    const PATH_BENEATH: libc::c_int = 1;
    #[repr(C, packed)]
    struct PathBeneath {
        access: u64,
        file: libc::c_int,
    }
    OWN_FIGURES.map(|path| {
        let file = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()).ok()?;
        let rule = PathBeneath { access: AccessFs::ReadFile as u64, file: file.as_raw_fd() };
        // SAFETY: the kernel only reads the rule, which is laid out as `landlock_path_beneath_attr`.
        unsafe { libc::syscall(libc::SYS_landlock_add_rule, rules.as_raw_fd(), PATH_BENEATH, &raw const rule, 0) };
        Some(file)
    })
}

/// One system call, and so safe between clone and exec.
pub fn enter(rules: &OwnedFd) -> io::Result<()> {
    // SAFETY: the call takes two numbers and touches no memory.
    match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
