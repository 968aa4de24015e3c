//! Systems without Landlock and seccomp, and processors that the filter does not know, where a program starts as any other.
//! Windows can at least cap its memory and the number of its processes.

use std::io;
use std::path::Path;
use std::process::Command;

use strum::VariantArray;

use super::{Access, ProgramKind, Restriction};
use crate::players::Breach;
use crate::players::process::Process;

pub fn unenforced() -> Vec<Restriction> {
    Restriction::VARIANTS.iter().copied().filter(|&rule| !(cfg!(windows) && rule == Restriction::Memory)).collect()
}

pub fn confine_this_process() -> io::Result<()> {
    Ok(())
}

/// More than one, since a launcher and the console's own host count too. So "no new process" is not claimed.
#[cfg(windows)]
const MOST_PROCESSES: u32 = 8;

pub struct Confinement {
    #[cfg_attr(not(windows), expect(dead_code, reason = "only Windows has caps"))]
    program_kind: ProgramKind,
}

impl Confinement {
    pub fn new(program_kind: ProgramKind, _: &Access, _scratch: &Path) -> io::Result<Confinement> {
        Ok(Confinement { program_kind })
    }

    #[cfg(windows)]
    pub fn spawn(&mut self, command: Command) -> io::Result<Process> {
        let caps =
            crate::players::process::Caps { bytes: self.program_kind.largest_block(), processes: MOST_PROCESSES };
        Process::spawn_within(command, caps)
    }

    #[cfg(not(windows))]
    pub fn spawn(&mut self, command: Command) -> io::Result<Process> {
        Process::spawn(command)
    }

    pub fn attempt(&self) -> Option<Breach> {
        None
    }

    pub fn refused_bytes(&self) -> Option<u64> {
        None
    }

    pub fn deleted_bytes(&self) -> u64 {
        0
    }
}
