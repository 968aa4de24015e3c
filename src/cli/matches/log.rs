//! Where the match's lines go: the two outputs, and the file of `-log`.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use anyhow::Context;
use flate2::write::GzEncoder;

use super::files::Output;
use super::tool::Tool;
use crate::cli::output;
use crate::players::console::Stream;
use crate::referee::printable;
use crate::runner::EngineLineListener;

/// By fastchess's numbers.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Level {
    Trace = 1,
    Info,
    #[default]
    Warning,
    Error,
    Fatal,
}

pub const LEVELS: [(&str, Level); 5] = [
    ("trace", Level::Trace),
    ("info", Level::Info),
    ("warn", Level::Warning),
    ("err", Level::Error),
    ("fatal", Level::Fatal),
];

/// With `--json`, standard output is kept for the summary.
pub fn say(line: &str, keeps_output_free: bool) -> anyhow::Result<()> {
    if keeps_output_free {
        output::tell(line);
        return Ok(());
    }
    output::print(line)
}

#[derive(Clone)]
struct LogFile(Arc<Mutex<Box<dyn Write + Send>>>);

impl LogFile {
    fn add(&self, line: &str) -> io::Result<()> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).write_all(format!("{line}\n").as_bytes())
    }
}

pub struct Log {
    file: Option<LogFile>,
    style: Output,
    keeps_output_free: bool,
    /// Of a player.
    pub has_warned: Cell<bool>,
}

impl Log {
    pub fn new(file: Option<File>, style: &Output, keeps_output_free: bool) -> Log {
        let writer = |file| -> Box<dyn Write + Send> {
            if style.compresses_log { Box::new(GzEncoder::new(file, Default::default())) } else { Box::new(file) }
        };
        let file = file.map(|file| LogFile(Arc::new(Mutex::new(writer(file)))));
        Log { file, style: style.clone(), keeps_output_free, has_warned: Cell::new(false) }
    }

    pub fn engine_line_listener(&self) -> Option<EngineLineListener> {
        let log = self.file.clone().filter(|_| self.style.logs_engines || self.style.log_level == Level::Trace);
        let prints = self.style.is_debugging;
        let keeps_output_free = self.keeps_output_free;
        let began = Instant::now();
        let is_wanted = prints || log.is_some();
        let listen = move |name: &str, game: u32, stream: Stream, text: &str| {
            let line = format!(
                "{} {}{name}({game}): {}",
                began.elapsed().as_millis(),
                if stream == Stream::Sent { '>' } else { '<' },
                printable(text)
            );
            // A log that cannot be written must not end a game.
            let _ = log.as_ref().map(|file| file.add(&line));
            let _ = prints.then(|| say(&line, keeps_output_free));
        };
        is_wanted.then(|| Arc::new(listen) as EngineLineListener)
    }

    /// To the file alone.
    pub fn note(&self, level: Level, line: &str) -> anyhow::Result<()> {
        let file = self.file.as_ref().filter(|_| level >= self.style.log_level);
        file.map_or(Ok(()), |file| file.add(line)).context("the log cannot be written")
    }

    pub fn say(&self, line: &str) -> anyhow::Result<()> {
        say(line, self.keeps_output_free)?;
        self.note(Level::Info, line)
    }

    /// In Ringside's own words. A test framework would count a crash for each line that happens to name one.
    pub fn warn(&self, message: &str) -> anyhow::Result<()> {
        if !self.style.is_for_framework {
            output::tell(&format!("Warning: {message}"));
        }
        self.note(Level::Warning, message)
    }

    /// In words that scripts know.
    pub fn warn_of_player(&self, message: &str) -> anyhow::Result<()> {
        self.has_warned.set(true);
        if self.style.tool == Tool::Cutechess && self.style.format == Tool::Cutechess {
            return self.warn(message);
        }
        let line = format!("Warning; {message}");
        say(&line, self.keeps_output_free)?;
        self.note(Level::Warning, &line)
    }
}
