//! Where one program runs for one game, and the watch on what it uses.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};

use super::platform::Confinement;
use super::scratch::{MOST_FILES, Scratch};
use super::{Access, Launch, MOST_THREADS, ProgramKind, Restriction, last_words, unenforced};
use crate::games::Reason;
use crate::players::process::Process;
use crate::players::{ArenaFault, Breach, Failure, Fault};

/// Beside the `PATH`, all of the arena's environment that a confined program gets.
/// Windows cannot start a program without the last.
const KEPT_VARIABLES: [&str; 2] = ["TZ", "SYSTEMROOT"];

pub struct Sandbox {
    program_kind: ProgramKind,
    /// `None` with the sandbox switched off. Dropped first, since its supervisor writes in the scratch folder.
    confinement: Option<Confinement>,
    scratch: Scratch,
}

fn broke(breach: Breach) -> Option<Fault> {
    Some(breach.into())
}

fn is_enforced(rule: Restriction) -> bool {
    !unenforced().contains(&rule)
}

/// With `.` or an empty part in it, a compiler would take a file of the entry's for its assembler.
fn absolute_search_path() -> Option<std::ffi::OsString> {
    let path = std::env::var_os("PATH")?;
    std::env::join_paths(std::env::split_paths(&path).filter(|folder| folder.is_absolute()))
        .ok()
        .filter(|path| !path.is_empty())
}

impl Sandbox {
    /// Without `access`, the program gets its scratch folder and no restriction.
    pub fn new(program_kind: ProgramKind, access: Option<&Access>) -> io::Result<Sandbox> {
        let scratch = Scratch::new()?;
        let confinement = access.map(|access| Confinement::new(program_kind, access, scratch.path())).transpose()?;
        Ok(Sandbox { program_kind, scratch, confinement })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Whether the disk of its scratch folder is full.
    pub fn lacks_room(&self) -> bool {
        self.scratch.lacks_room()
    }

    /// The program must be given by its whole path. It runs in the scratch folder unless it names another.
    pub fn spawn(&mut self, mut command: Command) -> io::Result<Process> {
        let scratch = self.scratch.path();
        if command.get_current_dir().is_none() {
            command.current_dir(scratch);
        }
        let Some(confinement) = &mut self.confinement else { return Process::spawn(command) };
        command.env_clear().envs(KEPT_VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.envs(absolute_search_path().map(|path| ("PATH", path)));
        command.envs(["HOME", "TMPDIR", "TEMP"].map(|name| (name, scratch)));
        command.env("LANG", "C.UTF-8").env("PYTHONDONTWRITEBYTECODE", "1");
        command.envs(["USER", "LOGNAME"].map(|name| (name, "player")));
        confinement.spawn(command)
    }

    /// For a program that is yet to start. Its static data is one block, which it asks for by starting.
    pub fn inspect_program(&self, launch: &Launch) -> Option<Fault> {
        self.confinement.as_ref().filter(|_| is_enforced(Restriction::Memory))?;
        let bytes = launch.static_bytes.filter(|&bytes| bytes > self.program_kind.largest_block())?;
        broke(Breach::StaticMemory { size: bytes >> 20, limit: self.megabytes() })
    }

    /// For a process that is running. One that is caught at a forbidden call waits there until it is killed.
    pub fn inspect(&self, process: &Process) -> Option<Fault> {
        if let Some(attempt) = self.confinement.as_ref()?.attempt() {
            return broke(attempt);
        }
        if process.resident_bytes() > Some(self.program_kind.memory()) {
            return self.out_of_memory();
        }
        if process.sum_of("status", &["Threads:"]) > Some(MOST_THREADS) {
            return broke(Breach::Threads { limit: MOST_THREADS });
        }
        self.exceeds_scratch(self.confinement.as_ref()?.deleted_bytes())
    }

    /// For a process that has ended.
    pub fn inspect_scratch(&self) -> Option<Fault> {
        self.exceeds_scratch(0)
    }

    fn exceeds_scratch(&self, deleted_bytes: u64) -> Option<Fault> {
        self.confinement.as_ref()?;
        let room = self.program_kind.scratch().checked_sub(deleted_bytes);
        room.is_none_or(|room| self.scratch.exceeds(room, MOST_FILES)).then(|| self.out_of_scratch())?
    }

    /// The restriction that made a program fail, if its end shows one. A refused file is seen only in its own words.
    pub fn explain(&self, status: ExitStatus, error_lines: &[String]) -> Option<Fault> {
        let confinement = self.confinement.as_ref()?;
        // One thread may have ended the program while another waited in a forbidden call.
        if let Some(attempt) = confinement.attempt() {
            return broke(attempt);
        }
        if status.success() {
            return None;
        }
        #[cfg(target_os = "linux")]
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(libc::SIGSYS) => return broke(Breach::UnnamedCall),
            Some(libc::SIGXFSZ) => return self.out_of_scratch(),
            _ => {}
        }
        let says = |phrases: &[&str]| last_words::unsurvived(error_lines, phrases);
        let refusal = says(&["Permission denied", "permission denied", "AccessDeniedException"]);
        if let Some(words) = refusal.filter(|_| is_enforced(Restriction::Files)) {
            broke(Breach::Files { last_words: words })
        } else if says(&["File too large", "file too large"]).is_some() {
            self.out_of_scratch()
        } else if let Some(bytes) = confinement.refused_bytes() {
            broke(Breach::MemoryRequest { size: bytes >> 20, limit: self.megabytes() })
        } else {
            let words = says(&["MemoryError", "Out of memory", "out of memory", "bad_alloc", "Cannot allocate memory"]);
            let words = words.filter(|_| is_enforced(Restriction::Memory))?;
            broke(Breach::MemoryRanOut { limit: self.megabytes(), last_words: words })
        }
    }

    /// A program that kept to its restrictions is not blamed for failing on a full disk.
    pub fn blame(&self, fault: Fault) -> Failure {
        match fault.reason() != Reason::Restriction && self.scratch.lacks_room() {
            true => Failure::Arena(ArenaFault::ScratchDiskFull { folder: self.scratch().display().to_string() }),
            false => fault.into(),
        }
    }

    fn out_of_memory(&self) -> Option<Fault> {
        broke(Breach::Memory { limit: self.megabytes() })
    }

    /// Of memory, which the program may use.
    fn megabytes(&self) -> u64 {
        self.program_kind.memory() >> 20
    }

    fn out_of_scratch(&self) -> Option<Fault> {
        broke(Breach::Scratch { limit: self.program_kind.scratch() >> 20, files: MOST_FILES })
    }
}
