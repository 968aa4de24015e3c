//! The file of `-log`, and the lines of `-debug`.

use std::fs::File;
use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;

use super::report;
use crate::cli::output;
use crate::players::console::Stream;
use crate::referee::{Record, printable};
use crate::runner::EngineLineListener;
use crate::store::GameRow;

/// What `-log` asks for.
pub struct Log {
    file: Option<Arc<File>>,
    has_engines: bool,
}

impl Log {
    pub fn new(file: Option<File>, has_engines: bool) -> Log {
        Log { file: file.map(Arc::new), has_engines }
    }

    pub fn engine_line_listener(&self, prints: bool, keeps_output_free: bool) -> Option<EngineLineListener> {
        let log = self.file.clone().filter(|_| self.has_engines);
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
            let _ = log.as_deref().map(|mut file| file.write_all(format!("{line}\n").as_bytes()));
            let _ = prints.then(|| report::say(&line, keeps_output_free));
        };
        is_wanted.then(|| Arc::new(listen) as EngineLineListener)
    }

    pub fn warn(&self, message: &str) -> anyhow::Result<()> {
        output::tell(&format!("Warning: {message}"));
        self.file.as_deref().map_or(Ok(()), |mut file| writeln!(file, "{message}")).context("the log cannot be written")
    }

    pub fn warn_of_forfeit(&self, game: &GameRow, record: &Record) -> anyhow::Result<()> {
        if record.verdict.forfeit.is_some() {
            self.warn(&format!("game {}: {}", game.id().number(), record.verdict.detail))
        } else {
            Ok(())
        }
    }
}
