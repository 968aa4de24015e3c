//! Turns a table of system calls into a seccomp program.
//!
//! The kernel compiles the program anew at each start, at a cost that grows with its length, so neighbouring calls
//! share their instructions and are found by halving.

use std::collections::BTreeMap;
use std::io;
use std::os::fd::RawFd;

use libc::{BPF_ABS, BPF_ALU, BPF_AND, BPF_JA, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W, c_long, sock_filter};

/// In a rule's values: the process's own id, which is not known until it starts.
pub const OWN_PID: u32 = 0xfeed_0001;
/// Where `seccomp_data` holds the call's number, its architecture and its first argument.
const OFFSETS: (u32, u32, u32) = (0, 4, 16);
#[cfg(target_arch = "x86_64")]
const AUDIT_ARCH: u32 = 0xc000_003e;
#[cfg(target_arch = "aarch64")]
const AUDIT_ARCH: u32 = 0xc000_00b7;

/// Half of an argument, by the argument's place. Of an `int`, the kernel reads only the low half.
#[derive(Clone, Copy, PartialEq)]
pub enum Half {
    Low(u32),
    High(u32),
}

#[derive(Clone, PartialEq)]
pub enum Rule {
    Always(u32),
    Test { half: Half, mask: u32, values: Vec<u32>, then: Box<Rule>, otherwise: Box<Rule> },
}

#[derive(Clone)]
pub struct Filter {
    code: Vec<sock_filter>,
    own_pid_places: Vec<usize>,
}

fn instruction(code: u32, k: u32, jt: usize, jf: usize) -> sock_filter {
    sock_filter { code: code as u16, jt: jt as u8, jf: jf as u8, k }
}

fn load(offset: u32) -> sock_filter {
    instruction(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0)
}

fn answer(action: u32) -> sock_filter {
    instruction(BPF_RET, action, 0, 0)
}

fn apply(rule: &Rule) -> Vec<sock_filter> {
    match rule {
        Rule::Always(action) => vec![answer(*action)],
        Rule::Test { half, mask, values, then, otherwise } => {
            let mut code = vec![match half {
                Half::Low(argument) => load(OFFSETS.2 + 8 * argument),
                Half::High(argument) => load(OFFSETS.2 + 8 * argument + 4),
            }];
            code.extend((*mask != u32::MAX).then(|| instruction(BPF_ALU | BPF_AND, *mask, 0, 0)));
            let otherwise = apply(otherwise);
            for (index, &value) in values.iter().enumerate() {
                code.push(instruction(BPF_JMP | BPF_JEQ, value, values.len() - 1 - index + otherwise.len(), 0));
            }
            [code, otherwise, apply(then)].concat()
        }
    }
}

/// Each range begins at its number and ends where the next begins.
fn decide(ranges: &[(u32, &Rule)]) -> Vec<sock_filter> {
    match ranges {
        [(_, rule)] => apply(rule),
        _ => {
            let (low, high) = ranges.split_at(ranges.len() / 2);
            let below = decide(low);
            let from = high[0].0;
            let skip = match u8::try_from(below.len()) {
                Ok(_) => vec![instruction(BPF_JMP | BPF_JGE, from, below.len(), 0)],
                Err(_) => vec![
                    instruction(BPF_JMP | BPF_JGE, from, 0, 1),
                    instruction(BPF_JMP | BPF_JA, below.len() as u32, 0, 0),
                ],
            };
            [skip, below, decide(high)].concat()
        }
    }
}

impl Filter {
    /// `unlisted` also answers the calls of any other architecture.
    pub fn new(rules: &BTreeMap<c_long, Rule>, unlisted: u32) -> Filter {
        let default = Rule::Always(unlisted);
        let last = rules.keys().max().copied().unwrap_or(0);
        let mut ranges: Vec<_> =
            (0..=last + 1).map(|number| (number as u32, rules.get(&number).unwrap_or(&default))).collect();
        ranges.dedup_by_key(|(_, rule)| *rule);
        let mut code =
            vec![load(OFFSETS.1), instruction(BPF_JMP | BPF_JEQ, AUDIT_ARCH, 1, 0), answer(unlisted), load(OFFSETS.0)];
        code.extend(decide(&ranges));
        Filter { own_pid_places: (0..code.len()).filter(|&place| code[place].k == OWN_PID).collect(), code }
    }

    pub fn allowing_all() -> Filter {
        Filter::new(&BTreeMap::new(), libc::SECCOMP_RET_ALLOW)
    }

    /// Binds the calling thread, and returns the listener if one was asked for. It allocates nothing.
    pub fn install(&mut self, with_listener: bool) -> io::Result<RawFd> {
        let pid = rustix::process::getpid().as_raw_pid().cast_unsigned();
        self.own_pid_places.iter().for_each(|&place| self.code[place].k = pid);
        let program = libc::sock_fprog { len: self.code.len() as u16, filter: self.code.as_mut_ptr() };
        // Kernels before 5.16 would otherwise slow every program under a filter, as a defence of that program.
        let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW
            | if with_listener { libc::SECCOMP_FILTER_FLAG_NEW_LISTENER } else { 0 };
        // SAFETY: the kernel only reads the program, which outlives the call.
        match unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program) } {
            ..0 => Err(io::Error::last_os_error()),
            listener => Ok(listener as RawFd),
        }
    }
}
