//! The restrictions on untrusted programs.

mod elf;
mod instance;
mod last_words;
mod runtime;
mod scratch;

// The numbers of system calls differ between processors, and the filter knows those of two.
#[cfg_attr(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")), path = "linux/mod.rs")]
#[cfg_attr(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))), path = "elsewhere.rs")]
mod platform;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use instance::Sandbox;
pub use last_words::last_words;
pub use platform::{confine_this_process, unenforced};
pub use runtime::{Launch, SYSTEM_FOLDERS};

const MOST_THREADS: u64 = 256;

/// This is a stored format. Each alias is what format 1 stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Restriction {
    #[serde(alias = "no network")]
    Network,
    #[serde(alias = "no new process")]
    Processes,
    #[serde(alias = "no contact with other processes")]
    Contact,
    #[serde(alias = "no files but its own")]
    Files,
    #[serde(alias = "a cap on memory")]
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramKind {
    /// A one-shot or `json` program.
    Standalone,
    Engine,
    /// Trusted itself, and so free to start its helpers. Its input is not.
    Compiler,
}

impl ProgramKind {
    /// In bytes.
    pub fn memory(self) -> u64 {
        match self {
            ProgramKind::Standalone => 512 << 20,
            ProgramKind::Engine => 4 << 30,
            ProgramKind::Compiler => 2 << 30,
        }
    }

    /// In bytes: the most that it may ask for in one piece, even if it uses little of that.
    fn largest_block(self) -> u64 {
        self.memory() * 2
    }

    /// In bytes.
    fn scratch(self) -> u64 {
        if self == ProgramKind::Compiler { 256 << 20 } else { 16 << 20 }
    }
}

/// What a confined program may use, beyond the system's libraries and its scratch folder.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux can enforce it"))]
pub struct Access {
    pub readable: Vec<PathBuf>,
    /// Folders whose names it may see, but not their files.
    pub listable: Vec<PathBuf>,
    /// Whether its library gives out names in `/tmp` to be opened later, as C's `tmpnam` and Lua's `os.tmpname` do.
    pub names_temporary_files: bool,
}
