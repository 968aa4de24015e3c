//! All that binds a program from its start.

use std::os::fd::OwnedFd;

use rustix::process::{Resource, Rlimit};

use super::bpf::Filter;
use super::stack::Stack;
use crate::players::sandbox::{MOST_THREADS, ProgramKind};

/// The usual size, of the first thread's and so of every other's.
const STACK_BYTES: u64 = 8 << 20;

/// What works on this system, found by doing it.
#[derive(Clone, Copy, Default)]
pub struct SystemSupport {
    pub landlock: bool,
    pub seccomp: bool,
    /// A child makes its listener among the arena's descriptors, so it must also be able to part from those.
    pub listener: bool,
    pub close_range: bool,
}

pub struct Locks {
    pub rules: Option<OwnedFd>,
    pub filter: Option<Filter>,
    /// Whether the filter has calls for a listener.
    pub is_overheard: bool,
    pub limits: Vec<(Resource, Rlimit)>,
    /// For the child that puts them on.
    pub stack: Stack,
}

/// This counts what is never touched, such as most of a thread's stack, so it is only the backstop to `Cell::inspect`.
pub fn reservable_bytes(program_kind: ProgramKind) -> u64 {
    program_kind.largest_block() + MOST_THREADS * STACK_BYTES
}

pub fn limits(program_kind: ProgramKind) -> Vec<(Resource, Rlimit)> {
    let limit = |resource: Resource, usual: u64, most: u64| {
        let ours = rustix::process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
        (resource, Rlimit { current: Some(usual.min(ours)), maximum: Some(most.min(ours)) })
    };
    let fixed = |resource: Resource, most: u64| limit(resource, most, most);
    vec![
        fixed(Resource::Data, reservable_bytes(program_kind)),
        // A deep search may ask for more, and what it uses of that counts as memory.
        limit(Resource::Stack, STACK_BYTES, u64::MAX),
        fixed(Resource::Fsize, program_kind.scratch()),
        fixed(Resource::Nofile, 1024),
        fixed(Resource::Core, 0),
    ]
}
