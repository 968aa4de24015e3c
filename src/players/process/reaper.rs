//! A small process that kills the players' process groups when the arena ends, even by `kill -9`.
//!
//! The parent-death signal exists only on Linux and reaches no grandchild. A closed pipe works everywhere.

use std::collections::HashSet;
use std::io::{self, BufRead, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::channel;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

use super::strays;

static REAPER: Mutex<Option<Child>> = Mutex::new(None);

fn reaper() -> MutexGuard<'static, Option<Child>> {
    REAPER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns the variable to mark children with.
pub fn ensure_running() -> io::Result<String> {
    let mut reaper = reaper();
    if !reaper.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None))) {
        let mut command = Command::new(super::own_executable()?);
        command.arg("internal-reaper").process_group(0);
        *reaper = Some(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    }
    Ok(strays::mark_of(reaper.as_ref().map_or(0, Child::id)))
}

fn tell(line: &str) {
    if let Some(pipe) = reaper().as_mut().and_then(|child| child.stdin.as_mut()) {
        // A reaper that has gone is replaced at the next spawn.
        let _ = pipe.write_all(line.as_bytes());
    }
}

pub fn remember(group: Pid) {
    tell(&format!("{}\n", group.as_raw_pid()));
}

pub fn forget(group: Pid, family: u64) {
    tell(&format!("{} {family}\n", group.as_raw_pid()));
}

/// For an orderly exit: returns once the reaper has done its work and gone.
pub fn dismiss_reaper() {
    if let Some(mut child) = reaper().take() {
        // Waiting closes the pipe first.
        let _ = child.wait();
    }
}

pub fn serve_as_reaper() {
    let mut groups = HashSet::new();
    let (ended, endings) = channel();
    std::thread::spawn(move || strays::kill_repeats(&endings));
    for line in io::stdin().lock().lines().map_while(Result::ok) {
        let (group, family) = line.split_once(' ').unwrap_or((&line, ""));
        let Some(group) = group.parse().ok().filter(|&number| number > 1).and_then(Pid::from_raw) else { continue };
        if let Ok(family) = family.parse() {
            groups.remove(&group);
            let _ = ended.send(family);
        } else {
            groups.insert(group);
        }
    }
    for group in groups {
        let _ = kill_process_group(group, Signal::KILL);
    }
    strays::kill_all();
}
