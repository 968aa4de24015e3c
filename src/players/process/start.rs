//! What it takes to start a process, and whose failure it is if none starts.

use std::io;
use std::path::PathBuf;

use crate::players::{ArenaFault, Failure, Fault, ProgramFault};

/// This program, which also serves as its own workers.
pub fn own_executable() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    if cfg!(test) {
        // Unit tests run from `deps`, one folder below the program that Cargo builds for the other tests.
        return Ok(path.with_file_name(format!("../ringside{}", std::env::consts::EXE_SUFFIX)));
    }
    // After an upgrade under a running league the file has gone, but Linux still has its contents.
    Ok(if cfg!(target_os = "linux") && !path.exists() { "/proc/self/exe".into() } else { path })
}

/// One of the arena's own steps failed, before the program had its first chance to run.
#[derive(Debug, thiserror::Error)]
#[error("this system refused a step of Ringside's own ({step}): {error}")]
pub struct SetUpFailure {
    pub step: &'static str,
    pub error: io::Error,
}

impl SetUpFailure {
    pub fn of(step: &'static str) -> impl Fn(io::Error) -> io::Error {
        move |error| io::Error::other(SetUpFailure { step, error })
    }
}

/// Whether a failure to start a process is the machine's or the arena's, and not the program's.
fn is_arenas_fault(error: &io::Error) -> bool {
    if error.get_ref().is_some_and(|cause| cause.is::<SetUpFailure>()) {
        return true;
    }
    // No program's file causes these, but the steps that the standard library takes before `exec` can.
    #[cfg(unix)]
    if let Some(libc::ENFILE | libc::EMFILE | libc::EPERM | libc::ENOSYS | libc::ESRCH) = error.raw_os_error() {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory | io::ErrorKind::ExecutableFileBusy)
}

/// Whose failure it is that a player's program did not start.
pub fn blame_start(program: &str, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        _ if is_arenas_fault(error) => {
            return Failure::Arena(ArenaFault::NotStarted { program: program.into(), error: error.to_string() });
        }
        io::ErrorKind::PermissionDenied => ProgramFault::NotExecutable { program: program.into() },
        _ => ProgramFault::CannotRun { program: program.into(), error: error.to_string() },
    };
    Fault::from(cause).into()
}
