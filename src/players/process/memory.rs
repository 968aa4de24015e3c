//! What Linux's files tell of a process's memory and writing. Elsewhere there is no answer.

#[cfg(unix)]
pub fn resident_bytes(process: u32) -> Option<u64> {
    const KEYS: [&str; 2] = ["RssAnon:", "RssShmem:"];
    // Once the first thread has ended, only the others tell.
    let of_another_thread = || {
        let mut threads = std::fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten();
        threads.find_map(|thread| sum_of(process, &format!("task/{}/status", thread.file_name().display()), &KEYS))
    };
    sum_of(process, "status", &KEYS).or_else(of_another_thread).map(|kilobytes| kilobytes * 1024)
}

/// Adds up some lines of one file.
pub fn sum_of(process: u32, file: &str, keys: &[&str]) -> Option<u64> {
    // Under Wine the files are there, and tell of other processes.
    if cfg!(windows) {
        return None;
    }
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).ok()?;
    let value = |key: &&str| {
        text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse::<u64>().ok()
    };
    keys.iter().map(value).sum()
}
