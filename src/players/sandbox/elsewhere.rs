//! Systems without Landlock and seccomp, and processors that the filter does not know, where a program starts as any other.

use std::io;
use std::path::Path;
use std::process::Command;

use strum::VariantArray;

use super::{Access, ProgramKind, Restriction};
use crate::players::Breach;
use crate::players::process::Process;

pub fn unenforced() -> Vec<Restriction> {
    Restriction::VARIANTS.to_vec()
}

pub fn confine_this_process() -> io::Result<()> {
    Ok(())
}

pub struct Confinement;

impl Confinement {
    pub fn new(_: ProgramKind, _: &Access, _scratch: &Path) -> io::Result<Confinement> {
        Ok(Confinement)
    }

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
