//! What a process holds that neither its resident memory nor its scratch folder shows.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::process::Pid;

/// How often over a program may fill its scratch folder before files of unknown size count as full.
const MOST_FILLINGS: u64 = 16;

fn folder_of(process: Pid) -> PathBuf {
    format!("/proc/{}", process.as_raw_pid()).into()
}

fn figure(file: &Path, key: &str) -> Option<u64> {
    let text = std::fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}

pub fn status_figure(process: Pid, key: &str) -> Option<u64> {
    figure(&folder_of(process).join("status"), key)
}

fn items(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|item| item.path())
}

/// The inodes of the mappings whose line in `maps` is wanted.
fn mapped(thread: &Path, is_wanted: impl Fn(&str) -> bool) -> Option<HashSet<u64>> {
    let maps = std::fs::read(thread.join("maps")).ok()?;
    let maps = String::from_utf8_lossy(&maps);
    let inode = |line: &str| line.split_whitespace().nth(4)?.parse().ok();
    Some(maps.lines().filter(|line| is_wanted(line)).filter_map(inode).collect())
}

fn is_shared_block(line: &str) -> bool {
    line.ends_with(" /dev/zero (deleted)")
}

/// How many blocks of shared anonymous memory it has.
pub fn shared_blocks(thread: Pid) -> Option<u64> {
    mapped(&folder_of(thread), is_shared_block).map(|blocks| blocks.len() as u64)
}

/// In files without a name, none of which can be larger than `largest`.
pub fn deleted_bytes(process: Pid, largest: u64) -> u64 {
    let folder = folder_of(process);
    let written = ["wchar:", "write_bytes:"].map(|key| figure(&folder.join("io"), key).unwrap_or(0));
    let written = written[0].max(written[1]);
    // A thread can have descriptors of its own, but to look at each is worth it only after much writing.
    let threads = if written > largest { items(&folder.join("task")).collect() } else { vec![folder] };
    let open = threads.iter().flat_map(|thread| items(&thread.join("fd"))).filter_map(|file| file.metadata().ok());
    let open: HashMap<u64, u64> =
        open.filter(|file| file.is_file() && file.nlink() == 0).map(|file| (file.ino(), file.len())).collect();
    let known = open.values().sum();
    if written <= MOST_FILLINGS * largest {
        return known;
    }
    // The size of a file that is only mapped is told to nobody.
    let is_deleted = |line: &str| line.ends_with(" (deleted)") && !is_shared_block(line);
    let files = threads.last().and_then(|thread| mapped(thread, is_deleted)).unwrap_or_default();
    let unknown = files.iter().filter(|inode| !open.contains_key(inode)).count() as u64;
    if unknown > MOST_FILLINGS { written } else { known }
}
