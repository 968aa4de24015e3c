//! A bot's own files: places in them, and why they do not build.

use std::fmt::{Display, Formatter, Result};

use crate::analysis::check::Finding;
use crate::players::script::{BuildCause, BuildError, Frame, MOST_FILES, SOURCE_LIMIT};
use crate::referee::printable;

/// "line 3", or "aim.ts, line 3" in a bot that was built.
pub fn place(file: Option<&str>, line: Option<u32>) -> Option<String> {
    match (file.map(printable), line) {
        (Some(file), Some(line)) => Some(say!("source-file-and-line", file, line)),
        (None, Some(line)) => Some(say!("source-line", line)),
        (file, None) => file,
    }
}

impl Finding {
    pub fn place(&self) -> Option<String> {
        place(self.file.as_deref(), self.line)
    }

    pub fn with_place(&self) -> String {
        match self.place() {
            Some(place) => say!("source-with-place", place, message = self.message),
            None => self.message.to_string(),
        }
    }
}

impl Display for Frame {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let place = place(self.file.as_deref(), Some(self.line)).unwrap_or_default();
        match self.function.as_str() {
            "" => out.write_str(&say!("source-frame-at", place)),
            function => out.write_str(&say!("source-frame-in", function = printable(function), place)),
        }
    }
}

impl Display for BuildError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let place = place(Some(&self.file), self.line).unwrap_or_default();
        out.write_str(&say!("source-with-place", place, message = self.cause))
    }
}

impl Display for BuildCause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let sentence = match self {
            Self::Syntax(error) => say!("finding-syntax-error", error),
            Self::MissingFile { path } => say!("source-missing-file", path),
            Self::Outside { path } => say!("source-outside", path),
            Self::Package { path } => say!("source-package", path),
            Self::MissingExport { name, file } => say!("source-missing-export", file, name),
            Self::AmbiguousExport { name, file } => say!("source-ambiguous-export", file, name),
            Self::AssignsToImport { name } => say!("source-assigns-to-import", name),
            Self::Cycle { name, file } => say!("source-cycle", name, file),
            Self::NestedTooDeeply => say!("finding-nested-too-deeply").into(),
            Self::TooLarge => say!("source-too-large", most_files = MOST_FILES, megabytes = SOURCE_LIMIT >> 20),
            Self::NoFiles => say!("source-no-files").into(),
            Self::NoWorker(why) => say!("source-not-built", why),
        };
        out.write_str(&printable(&sentence))
    }
}
