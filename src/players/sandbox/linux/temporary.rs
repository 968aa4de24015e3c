//! The C library makes temporary files in `/tmp` and semaphores in `/dev/shm`, whatever `TMPDIR` says.
//!
//! Those folders stay closed. A new file that a program makes there is a hidden file of its scratch folder instead.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, Mode, OFlags};

use super::listener::Answer;

/// Each with how the names of its files begin in the scratch folder.
const FOLDERS: [(&str, &str); 2] = [("/tmp", ".tmp-"), ("/dev/shm", ".shm-")];

/// Directly in `scratch`, so that no link of the program's lies on the way.
fn substitute(scratch: &Path, path: &Path) -> Option<PathBuf> {
    let (_, start) = FOLDERS.iter().find(|(folder, _)| path.parent() == Some(Path::new(folder)))?;
    let mut name = OsString::from(start);
    name.push(path.file_name()?);
    Some(scratch.join(name))
}

fn existing_substitute(scratch: &Path, path: &Path) -> Option<PathBuf> {
    substitute(scratch, path).filter(|file| file.symlink_metadata().is_ok_and(|data| data.is_file()))
}

fn is_named_by_tmpnam(path: &Path) -> bool {
    path.to_str().and_then(|path| path.strip_prefix("/tmp/file")).is_some_and(|random| random.len() == 6)
}

pub fn open(scratch: &Path, path: &Path, flags: OFlags) -> Answer {
    let is_new = flags.contains(OFlags::CREATE) && (flags.contains(OFlags::EXCL) || is_named_by_tmpnam(path));
    let place = if flags.contains(OFlags::TMPFILE) {
        FOLDERS.iter().any(|(folder, _)| path == Path::new(folder)).then(|| scratch.to_owned())
    } else if is_new {
        substitute(scratch, path)
    } else {
        existing_substitute(scratch, path)
    };
    let Some(place) = place else { return Answer::Proceed };
    let kept = OFlags::ACCMODE | OFlags::CREATE | OFlags::EXCL | OFlags::TRUNC | OFlags::APPEND | OFlags::TMPFILE;
    // The program may have put a link or a pipe there by now.
    let ours = OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
    match rustix::fs::open(place, flags & kept | ours, Mode::RUSR | Mode::WUSR) {
        Ok(file) => Answer::File { file, closes_on_exec: flags.contains(OFlags::CLOEXEC) },
        Err(errno) => Answer::Fail(errno),
    }
}

pub fn link(scratch: &Path, from: &Path, to: &Path) -> Answer {
    let (Some(from), Some(to)) = (existing_substitute(scratch, from), substitute(scratch, to)) else {
        return Answer::Proceed;
    };
    rustix::fs::linkat(CWD, from, CWD, to, AtFlags::empty()).map_or_else(Answer::Fail, |()| Answer::Done)
}

pub fn unlink(scratch: &Path, path: &Path) -> Answer {
    existing_substitute(scratch, path).map_or(Answer::Proceed, |file| std::fs::remove_file(file).into())
}
