//! Finds Node.js, and starts it inside the sandbox.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use serde_json::json;

use super::{HARNESS, MEMORY_LIMIT};

use crate::players::files::locate;
use crate::players::process::{Heard, Process};
use crate::players::sandbox::{Launch, ProgramKind, Sandbox};

const HOST: &str = include_str!("../../../assets/script/node-host.cjs");
const WATCHDOG: &str = include_str!("../../../assets/script/node-watchdog.cjs");
const NEWER_BUILT_INS: &str = include_str!("../../../assets/script/newer-built-ins.js");

const PATIENCE: Duration = Duration::from_secs(30);

const FLAGS: [&str; 5] = [
    // In place of the host's source, in a list of processes.
    "--title=node",
    // The process's CPU time is then the bot's, and it takes no other table's core.
    "--single-threaded",
    "--experimental-vm-modules",
    "--no-warnings",
    "--disallow-code-generation-from-strings",
];

/// The `node` of a version manager only starts the real one, which the sandbox would forbid.
fn real_program(found: &Path) -> Option<PathBuf> {
    let mut command = Command::new(found);
    command.env_remove("NODE_OPTIONS").args(["--print", "process.execPath"]);
    let mut process = Process::spawn(command).ok()?;
    let deadline = Instant::now() + PATIENCE;
    loop {
        match process.hear(deadline) {
            Heard::Output(line) => return Some(PathBuf::from(line)).filter(|path| path.is_file()),
            Heard::ErrorOutput(_) if Instant::now() < deadline => {}
            _ => return None,
        }
    }
}

/// With as much of the sandbox as this system has.
pub(super) fn start() -> io::Result<(Process, Sandbox)> {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let missing = || io::Error::new(io::ErrorKind::NotFound, "it is not on the PATH");
    let found = locate("node", None).ok_or_else(missing)?;
    let program = PROGRAM.get_or_init(|| real_program(&found).unwrap_or(found));
    // As an engine it may live for many games. The connection holds it to a script's memory.
    let launch =
        Launch::resolve(&[program.to_string_lossy().into()], &[], ProgramKind::Engine).map_err(|_| missing())?;
    let mut sandbox = Sandbox::new(ProgramKind::Engine, Some(&launch.access))?;
    let mut command = launch.command(sandbox.scratch());
    // Node stops if it may not read OpenSSL's settings, and each build keeps them in a place of its own.
    command.args(cfg!(target_os = "linux").then_some("--openssl-config=/dev/null"));
    command.args(FLAGS).arg(format!("--max-old-space-size={}", MEMORY_LIMIT >> 20)).args(["--eval", HOST]);
    let mut process = sandbox.spawn(command)?;
    let sources = json!({ "harness": HARNESS, "watchdog": WATCHDOG, "newerBuiltIns": NEWER_BUILT_INS });
    process.say(&format!("sources {sources}"));
    Ok((process, sandbox))
}
