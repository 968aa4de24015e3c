//! Tests that need an engine or a tool. Both the window's tests and the product's include this file.

use std::io::Write;
use std::path::Path;

/// With this variable set, as it is in CI, no test may be skipped for what could have been installed.
const NEED_ALL: &str = "RINGSIDE_TESTS_NEED_ALL";

/// Gives the path back if its file is there, and else skips the test.
#[track_caller]
pub fn installed(path: String) -> Option<String> {
    // Wine sees the files of Linux, but cannot play its programs.
    let is_there = cfg!(unix) && Path::new(&path).exists();
    if !is_there {
        skip(&format!("{path} is not installed"));
    }
    is_there.then_some(path)
}

#[track_caller]
pub fn skip(why: &str) {
    assert!(std::env::var_os(NEED_ALL).is_none(), "{why}, and {NEED_ALL} is set");
    say_skipped(why);
}

/// Written past the test harness, which would hide it. Call it directly only for what no package can give.
pub fn say_skipped(why: &str) {
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    std::io::stderr().write_all(format!("SKIPPED {test}: {why}\n").as_bytes()).unwrap();
}
