//! Which system calls a confined program may make. One that is not listed does not exist for it.

use std::collections::BTreeMap;

use libc::*;

use super::bpf::{Filter, Half, OWN_PID, Rule};
use crate::players::Breach;
use crate::players::ForbiddenDeed::{self, ShareMemory, Signal, StartProcess, UseNetwork};

/// These act on the process itself, on what it has open, or on paths that Landlock guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_read, SYS_write, SYS_close, SYS_close_range, SYS_lseek, SYS_pread64, SYS_pwrite64, SYS_readv, SYS_writev,
    SYS_preadv, SYS_pwritev, SYS_dup, SYS_dup3, SYS_pipe2, SYS_socketpair, SYS_recvfrom, SYS_recvmsg, SYS_shutdown,
    SYS_getsockname, SYS_getpeername, SYS_getsockopt, SYS_setsockopt, SYS_flock, SYS_fsync, SYS_fdatasync,
    SYS_ftruncate, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2,
    SYS_umask, SYS_execve, SYS_brk, SYS_munmap, SYS_mprotect, SYS_mremap, SYS_msync, SYS_madvise, SYS_membarrier,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigtimedwait, SYS_rt_sigsuspend,
    SYS_sigaltstack, SYS_restart_syscall, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_exit,
    SYS_exit_group, SYS_wait4, SYS_waitid, SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_getitimer, SYS_setitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_getoverrun, SYS_timer_delete, SYS_timerfd_create,
    SYS_timerfd_settime, SYS_timerfd_gettime, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_eventfd2, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getgroups, SYS_getresuid, SYS_getresgid, SYS_getrusage, SYS_times, SYS_sysinfo, SYS_uname,
    SYS_getrandom, SYS_getpgid, SYS_getsid, SYS_getpriority, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_max, SYS_sched_get_priority_min, SYS_sched_rr_get_interval, SYS_sched_getattr,
    SYS_preadv2, SYS_pwritev2, SYS_copy_file_range, SYS_splice, SYS_readahead, SYS_linkat, SYS_symlinkat, SYS_mknodat,
    SYS_mincore, SYS_mlock, SYS_munlock, SYS_signalfd4, SYS_epoll_pwait2,
];

/// Older spellings of the same.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_OF_OLD: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_pipe, SYS_dup2, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_pause,
    SYS_alarm, SYS_time, SYS_getrlimit, SYS_getpgrp, SYS_arch_prctl, SYS_setrlimit, SYS_link, SYS_symlink, SYS_mknod,
    SYS_eventfd, SYS_sendfile, SYS_fadvise64,
];
/// `renameat`, `sendfile`, `getrlimit`, `setrlimit` and `fadvise64`, which the libc crate does not all name on ARM.
#[cfg(target_arch = "aarch64")]
const HARMLESS_OF_OLD: &[c_long] = &[38, 71, 163, 164, 223];

/// These succeed and do nothing. The arena sets a program's cores and priority, and its files have one owner.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_sched_setaffinity, SYS_setpriority, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr,
    SYS_ioprio_set, SYS_fchown, SYS_fchownat, SYS_sync, SYS_syncfs, SYS_mlockall, SYS_munlockall,
    #[cfg(target_arch = "x86_64")] SYS_chown,
    #[cfg(target_arch = "x86_64")] SYS_lchown,
    #[cfg(target_arch = "x86_64")] SYS_utime,
    #[cfg(target_arch = "x86_64")] SYS_utimes,
    #[cfg(target_arch = "x86_64")] SYS_futimesat,
];

/// Landlock does not guard these, so the supervisor makes them. Without one they are ignored.
#[rustfmt::skip]
const CHANGING_ATTRIBUTES: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_utimensat,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

/// The supervisor looks at these for a temporary file's name.
#[rustfmt::skip]
const CHANGING_NAMES: &[c_long] = &[
    SYS_linkat, SYS_unlinkat,
    #[cfg(target_arch = "x86_64")] SYS_link,
    #[cfg(target_arch = "x86_64")] SYS_unlink,
];

/// They fail as on a disk without extended attributes, which every library expects.
#[rustfmt::skip]
const EXTENDED_ATTRIBUTES: &[c_long] = &[
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr, SYS_listxattr,
    SYS_llistxattr, SYS_flistxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
];

/// The others could make a file send signals, or take a lease on it.
#[rustfmt::skip]
const FILE_CONTROLS: &[c_int] = &[
    F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK,
    F_OFD_SETLKW, F_GETPIPE_SZ,
];

/// The bits of a length that make it 64 MB or more.
const HUGE: c_int = !0 << 26;

/// No runtime makes these of its own accord, so each is the program's attempt.
const FORBIDDEN: &[(c_long, &str, ForbiddenDeed)] = &[
    (SYS_connect, "connect", UseNetwork),
    (SYS_bind, "bind", UseNetwork),
    (SYS_listen, "listen", UseNetwork),
    (SYS_sendto, "sendto", UseNetwork),
    (SYS_sendmsg, "sendmsg", UseNetwork),
    (SYS_sendmmsg, "sendmmsg", UseNetwork),
    (SYS_clone, "clone", StartProcess),
    #[cfg(target_arch = "x86_64")]
    (SYS_fork, "fork", StartProcess),
    #[cfg(target_arch = "x86_64")]
    (SYS_vfork, "vfork", StartProcess),
    (SYS_kill, "kill", Signal),
    (SYS_tgkill, "tgkill", Signal),
    (SYS_pidfd_send_signal, "pidfd_send_signal", Signal),
    (SYS_shmget, "shmget", ShareMemory),
    (SYS_shmat, "shmat", ShareMemory),
    (SYS_msgget, "msgget", ShareMemory),
    (SYS_ptrace, "ptrace", ShareMemory),
    (SYS_process_vm_readv, "process_vm_readv", ShareMemory),
    (SYS_process_vm_writev, "process_vm_writev", ShareMemory),
];

pub fn breach(call: c_long) -> Breach {
    let known = FORBIDDEN.iter().find(|(number, ..)| *number == call);
    known.map_or(Breach::UnknownCall(call), |&(_, name, deed)| Breach::ForbiddenCall { deed, name: name.into() })
}

/// Of the calls that the supervisor hears of, whether the kernel can safely make this one.
pub fn is_guarded_by_landlock(call: c_long) -> bool {
    call != SYS_truncate && !CHANGING_ATTRIBUTES.contains(&call)
}

/// Who hears of a call that the filter cannot simply allow.
#[derive(Clone, Copy, PartialEq)]
pub enum Oversight {
    /// A forbidden call kills the program, and cannot be named.
    Nobody,
    /// A forbidden call waits on the listener.
    Listener,
    /// Calls that are harmless in the scratch folder also wait there, and are answered.
    Supervisor { sees_plain_opens: bool },
}

const ALLOW: Rule = Rule::Always(SECCOMP_RET_ALLOW);
const ASK: Rule = Rule::Always(SECCOMP_RET_USER_NOTIF);
const IGNORE: Rule = fail(0);

const fn fail(errno: c_int) -> Rule {
    Rule::Always(SECCOMP_RET_ERRNO | errno.cast_unsigned())
}

fn test(half: Half, mask: c_int, values: &[c_int], then: Rule, otherwise: Rule) -> Rule {
    let values = values.iter().map(|value| value.cast_unsigned()).collect();
    Rule::Test { half, mask: mask.cast_unsigned(), values, then: then.into(), otherwise: otherwise.into() }
}

fn only(argument: u32, values: &[c_int], otherwise: Rule) -> Rule {
    test(Half::Low(argument), !0, values, ALLOW, otherwise)
}

/// `flags` is that argument's place. A question takes time, so the many opens of a runtime's start ask none.
fn opening(flags: u32, oversight: Oversight) -> Rule {
    let temporary = O_EXCL | (O_TMPFILE & !O_DIRECTORY);
    let usual = match oversight {
        Oversight::Supervisor { sees_plain_opens: true } => {
            test(Half::Low(flags), temporary | O_NOFOLLOW | O_CLOEXEC, &[O_CLOEXEC], ALLOW, ASK)
        }
        Oversight::Supervisor { .. } => test(Half::Low(flags), temporary, &[0], ALLOW, ASK),
        _ => ALLOW,
    };
    // Before Linux 6.2, Landlock lets a file that may only be read be emptied as it is opened.
    test(Half::Low(flags), O_TRUNC | O_ACCMODE, &[O_TRUNC, O_TRUNC | O_ACCMODE], fail(EACCES), usual)
}

/// The supervisor hears of shared memory, which no limit of the kernel counts, and of huge writable blocks.
fn mapping() -> Rule {
    let if_huge = test(Half::High(1), !0, &[0], test(Half::Low(1), HUGE, &[0], ALLOW, ASK), ASK);
    let private = test(Half::Low(2), PROT_WRITE, &[0], ALLOW, if_huge);
    let anonymous = test(Half::Low(3), MAP_SHARED, &[0], private, ASK);
    test(Half::Low(3), MAP_ANONYMOUS, &[0], ALLOW, anonymous)
}

pub fn filter(oversight: Oversight) -> Filter {
    let forbidden = || if oversight == Oversight::Nobody { Rule::Always(SECCOMP_RET_KILL_PROCESS) } else { ASK };
    let own = OWN_PID.cast_signed();
    let mut rules: BTreeMap<c_long, Rule> = FORBIDDEN.iter().map(|call| (call.0, forbidden())).collect();
    rules.extend(HARMLESS.iter().chain(HARMLESS_OF_OLD).map(|&call| (call, ALLOW)));
    rules.extend(IGNORED.iter().chain(CHANGING_ATTRIBUTES).map(|&call| (call, IGNORE)));
    rules.extend(EXTENDED_ATTRIBUTES.iter().map(|&call| (call, fail(EOPNOTSUPP))));
    rules.extend([
        (SYS_clone, test(Half::Low(0), CLONE_THREAD, &[CLONE_THREAD], ALLOW, forbidden())),
        (SYS_kill, only(0, &[own, 0], forbidden())),
        (SYS_tgkill, only(0, &[own], forbidden())),
        (SYS_tkill, only(0, &[own], fail(EPERM))),
        (SYS_rt_sigqueueinfo, only(0, &[own], fail(EPERM))),
        (SYS_prlimit64, only(0, &[0, own], fail(EPERM))),
        // Java makes an idle socket to see whether IPv6 exists, and the C library a local one to look up a user.
        (SYS_socket, only(0, &[AF_INET, AF_INET6], fail(EACCES))),
        // With no address, it goes to the other end of the program's own pair.
        (SYS_sendto, only(5, &[0], forbidden())),
        (SYS_fcntl, only(1, FILE_CONTROLS, fail(EINVAL))),
        (SYS_ioctl, only(1, &[FIONBIO, FIONREAD, FIOCLEX, FIONCLEX].map(|request| request as c_int), fail(ENOTTY))),
        (SYS_prctl, only(0, &[PR_SET_NAME, PR_GET_NAME], fail(EINVAL))),
        // Another mode could take room on the disk that the file's size does not show.
        (SYS_fallocate, only(1, &[0], fail(EOPNOTSUPP))),
        (SYS_mmap, ALLOW),
        (SYS_unshare, only(0, &[CLONE_FILES], fail(EPERM))),
        (SYS_openat, opening(2, oversight)),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1, oversight)),
    ]);
    if let Oversight::Supervisor { .. } = oversight {
        rules.extend(CHANGING_ATTRIBUTES.iter().chain(CHANGING_NAMES).map(|&call| (call, ASK)));
        rules.extend([(SYS_truncate, ASK), (SYS_mmap, mapping())]);
    }
    Filter::new(&rules, SECCOMP_RET_ERRNO | ENOSYS.cast_unsigned())
}

/// A compiler starts its helpers, but has no use for the network, a local socket or another process's memory.
pub fn compiler_filter() -> Filter {
    let refused = [SYS_socket, SYS_io_uring_setup, SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev];
    Filter::new(&refused.into_iter().map(|call| (call, fail(EACCES))).collect(), SECCOMP_RET_ALLOW)
}
