//! Finds Rust's compiler, which as a rule is behind rustup.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::players::files::locate;

/// Tried in this order, since a lone file does not say which it is written in.
pub const EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];

/// It may be only rustup's stand-in.
pub fn on_path() -> Option<PathBuf> {
    // A window that was opened from the desktop does not have the shell's PATH.
    let usual_home = || Some(directories::BaseDirs::new()?.home_dir().join(".cargo"));
    let in_home = || {
        let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual_home)?;
        locate("rustc", Some(&home.join("bin")))
    };
    locate("rustc", None).or_else(in_home)
}

/// The real one: rustup would look for its settings in the home folder, which the sandbox hides.
pub fn compiler() -> Option<PathBuf> {
    let found = on_path()?;
    let mut question = Command::new(&found);
    // Not in the working folder, where an entrant's `rust-toolchain.toml` could name any program.
    question.args(["--print", "sysroot"]).current_dir(found.parent()?).stdin(Stdio::null());
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut question, 0x0800_0000); // CREATE_NO_WINDOW
    let answer = question.output().ok().filter(|output| output.status.success())?.stdout;
    locate("rustc", Some(&Path::new(String::from_utf8_lossy(&answer).trim()).join("bin")))
}
