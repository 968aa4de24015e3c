//! A small process that kills the players' process groups when the arena ends, even by `kill -9`.
//!
//! The parent-death signal exists only on Linux and reaches no grandchild. A closed pipe works everywhere.

use std::collections::HashSet;
use std::io::{self, BufRead, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

static REAPER: Mutex<Option<Child>> = Mutex::new(None);

fn reaper() -> MutexGuard<'static, Option<Child>> {
    REAPER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A variable that every descendant inherits, so that one which leaves its group can still be found.
fn mark_of(reaper: u32) -> String {
    format!("RINGSIDE_REAPER_{reaper}")
}

/// Returns the variable to mark children with.
pub fn ensure_running() -> io::Result<String> {
    let mut reaper = reaper();
    if !reaper.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None))) {
        let mut command = Command::new(super::own_executable()?);
        command.arg("internal-reaper").process_group(0);
        *reaper = Some(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    }
    Ok(mark_of(reaper.as_ref().map_or(0, Child::id)))
}

fn tell(number: i32) {
    if let Some(pipe) = reaper().as_mut().and_then(|child| child.stdin.as_mut()) {
        // A reaper that has gone is replaced at the next spawn.
        let _ = pipe.write_all(format!("{number}\n").as_bytes());
    }
}

pub fn remember(group: Pid) {
    tell(group.as_raw_pid());
}

pub fn forget(group: Pid) {
    tell(-group.as_raw_pid());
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
    for number in io::stdin().lock().lines().map_while(Result::ok).filter_map(|line| line.parse::<i32>().ok()) {
        if number > 1 {
            groups.insert(number);
        } else {
            groups.remove(&number.saturating_neg());
        }
    }
    for group in groups.into_iter().filter_map(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
    kill_marked();
}

/// Finds nothing on a system without `/proc`.
fn kill_marked() {
    let mark = format!("{}=1", mark_of(std::process::id()));
    for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let pid = entry.file_name().to_str().and_then(|name| name.parse().ok()).and_then(Pid::from_raw);
        let is_marked =
            |variables: Vec<u8>| variables.split(|&byte| byte == 0).any(|variable| variable == mark.as_bytes());
        if let Some(pid) = pid.filter(|_| std::fs::read(entry.path().join("environ")).is_ok_and(is_marked)) {
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}
