//! The log file in the data folder, and what becomes of a panic. It gets rare events only, never each move or game.

use std::backtrace::Backtrace;
use std::fs::File;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, PanicHookInfo, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

const FILE_NAME: &str = "ringside.log";
const OLDER_NAME: &str = "ringside.old.log";
/// At this size the log becomes the older one, and a new one begins.
const SIZE_LIMIT: u64 = 1 << 20;
const ENTRY_LIMIT: usize = 32 << 10;

static LOG: OnceLock<Log> = OnceLock::new();

pub fn path(home: &Path) -> PathBuf {
    std::path::absolute(home).unwrap_or_else(|_| home.into()).join(FILE_NAME)
}

/// From now on Ringside's `tracing` events and all panics go to the log of this data folder.
pub fn begin(home: &Path) {
    let log = LOG.get_or_init(|| Log { path: path(home), unwritten: Mutex::default() });
    let own_events = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    let subscriber = tracing_subscriber::fmt().with_target(false).with_writer(move || log).finish().with(own_events);
    if tracing::subscriber::set_global_default(subscriber).is_ok() {
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            record(panic);
            print(panic);
        }));
    }
}

/// Writes what was logged before there was a data folder, which the log never makes.
pub fn catch_up() {
    LOG.get().inspect(|log| log.add(""));
}

fn record(panic: &PanicHookInfo<'_>) {
    let thread = std::thread::current();
    tracing::error!("thread '{}' {panic}\n{}", thread.name().unwrap_or("unnamed"), Backtrace::force_capture());
}

/// A panic that was caught. Its cause is in the log.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", apology())]
pub struct Panic;

fn apology() -> String {
    match LOG.get() {
        Some(log) => say!("runner-panic-with-log", path = log.path.display()),
        None => say!("runner-panic").into(),
    }
}

/// The caller must not go on using what `work` may have left half done.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panic)
}

/// Each entry opens the file anew and is one append, so any number of programs can share it.
struct Log {
    path: PathBuf,
    /// What the disk has refused so far.
    unwritten: Mutex<String>,
}

impl Log {
    fn add(&self, entry: &str) {
        let mut unwritten = self.unwritten.lock().unwrap_or_else(PoisonError::into_inner);
        if unwritten.len() > ENTRY_LIMIT {
            unwritten.clear();
        }
        if !entry.is_empty() {
            let entry = entry[..entry.floor_char_boundary(ENTRY_LIMIT)].trim_end();
            // Only an entry's first line begins at the margin.
            *unwritten += &format!("[{}] {}\n", std::process::id(), entry.replace('\n', "\n    "));
        }
        if !unwritten.is_empty() && self.append(&unwritten).is_ok() {
            unwritten.clear();
        }
    }

    fn append(&self, text: &str) -> io::Result<()> {
        if self.size() >= SIZE_LIMIT {
            // It fails while another program does the same, or while a viewer on Windows holds the file.
            let _ = self.set_aside();
        }
        if self.size() >= 2 * SIZE_LIMIT {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        File::options().create(true).append(true).open(&self.path)?.write_all(text.as_bytes())
    }

    fn size(&self) -> u64 {
        self.path.metadata().map_or(0, |data| data.len())
    }

    /// Under a lock, or a second program would set the new log aside too, over the first.
    fn set_aside(&self) -> io::Result<()> {
        let lock = File::create(self.path.with_extension("log.lock"))?;
        lock.try_lock()?;
        let moved = match self.size() {
            SIZE_LIMIT.. => std::fs::rename(&self.path, self.path.with_file_name(OLDER_NAME)),
            _ => Ok(()),
        };
        lock.unlock().and(moved)
    }
}

/// The subscriber writes each event in one piece. A log that cannot be written troubles nobody.
impl Write for &Log {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        self.add(&String::from_utf8_lossy(entry));
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn log_in(home: &Path) -> Log {
        Log { path: path(home), unwritten: Mutex::default() }
    }

    #[test]
    fn several_writers_keep_the_log_bounded_and_every_entry_whole() {
        let home = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for letter in ["a", "b", "c"] {
                let log = log_in(home.path());
                scope.spawn(move || (0..300).for_each(|_| log.add(&letter.repeat(5000))));
            }
        });
        let [older, newer] =
            [OLDER_NAME, FILE_NAME].map(|name| std::fs::read_to_string(home.path().join(name)).unwrap());
        let slack = 3 * 2 * ENTRY_LIMIT as u64;
        assert!((SIZE_LIMIT..2 * SIZE_LIMIT + slack).contains(&(older.len() as u64)));
        assert!((newer.len() as u64) < 2 * SIZE_LIMIT + slack);
        for line in older.lines().chain(newer.lines()) {
            let text = line.split_once("] ").unwrap().1;
            assert_eq!(text, text[..1].repeat(5000));
        }
    }

    #[test]
    fn an_entry_waits_for_the_data_folder_and_does_not_make_it() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        let log = log_in(&home);
        log.add("first");
        assert!(!home.exists());
        std::fs::create_dir(&home).unwrap();
        log.add(&"é".repeat(ENTRY_LIMIT));
        let written = std::fs::read_to_string(&log.path).unwrap();
        assert!(written.lines().next().unwrap().ends_with("first") && written.len() < ENTRY_LIMIT + 50);
    }

    /// The hook is the whole process's, so the panic happens in a second copy of this test.
    #[test]
    fn a_panic_on_any_thread_is_logged_with_its_place_and_backtrace() {
        const HOME: &str = "RINGSIDE_TEST_PANIC_HOME";
        if let Some(home) = std::env::var_os(HOME) {
            begin(home.as_ref());
            let panic = std::thread::spawn(|| catch(|| panic!("out of cheese"))).join().unwrap().unwrap_err();
            assert!(panic.to_string().ends_with(&*path(home.as_ref()).to_string_lossy()));
            return;
        }
        let home = tempfile::tempdir().unwrap();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.args(["--exact", std::thread::current().name().unwrap()]).env(HOME, home.path());
        assert!(again.output().unwrap().status.success());
        let written = std::fs::read_to_string(path(home.path())).unwrap();
        for part in ["ERROR", "out of cheese", "log.rs:", "ringside::system::log::"] {
            assert!(written.contains(part), "{part} is not in {written}");
        }
    }
}
