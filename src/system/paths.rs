//! Paths in the form that other programs can use.

use std::io;
use std::path::{Path, PathBuf};

/// The whole path of a file or folder that exists.
pub fn real(path: &Path) -> io::Result<PathBuf> {
    // Windows' canonical form begins with `\\?\`. Many programs refuse it, and a `/` after it is no separator.
    if cfg!(windows) { path.metadata().and(std::path::absolute(path)) } else { path.canonicalize() }
}
