//! A bot's own files: places in them, and why they do not build.

use std::fmt::{Display, Formatter, Result};

use crate::analysis::check::Finding;
use crate::players::script::{BuildCause, BuildError, Frame, MOST_FILES, SOURCE_LIMIT};
use crate::referee::printable;

/// "line 3", or "aim.ts, line 3" in a bot that was built.
pub fn place(file: Option<&str>, line: Option<u32>) -> Option<String> {
    let parts: Vec<String> = file.map(printable).into_iter().chain(line.map(|line| format!("line {line}"))).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

impl Finding {
    pub fn place(&self) -> Option<String> {
        place(self.file.as_deref(), self.line)
    }

    pub fn with_place(&self) -> String {
        format!("{}{}", self.place().map(|place| place + ": ").unwrap_or_default(), self.message)
    }
}

impl Display for Frame {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let place = place(self.file.as_deref(), Some(self.line)).unwrap_or_default();
        match self.function.as_str() {
            "" => write!(out, "at {place}"),
            function => write!(out, "in {} ({place})", printable(function)),
        }
    }
}

impl Display for BuildError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "{}: {}", place(Some(&self.file), self.line).unwrap_or_default(), self.cause)
    }
}

impl Display for BuildCause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let sentence = match self {
            Self::Syntax(error) => format!("syntax error: {error}"),
            Self::MissingFile { path } => format!("there is no file for \"{path}\""),
            Self::Outside { path } => {
                format!("\"{path}\" is outside the entry; put all of the bot's files into one folder")
            }
            Self::Package { path } => format!(
                "\"{path}\" is a package, and `import` is banned for those; \
                 a bot imports only its own files, such as \"./aim.js\""
            ),
            Self::MissingExport { name, file } => format!("{file} exports no `{name}`"),
            Self::AmbiguousExport { name, file } => {
                format!("{file} gets `{name}` from two files; import it from the one that you mean")
            }
            Self::AssignsToImport { name } => format!("`{name}` is imported, so only its own file can change it"),
            Self::Cycle { name, file } => format!(
                "`{name}` is used before {file} has run, because the files import each other; \
                 use it inside a function, or move it to a file of its own"
            ),
            Self::NestedTooDeeply => "the source is nested too deeply to be read".into(),
            Self::TooLarge => format!("a bot has {MOST_FILES} files and {} MB of source at most", SOURCE_LIMIT >> 20),
            Self::NoFiles => "a bot needs at least one file".into(),
            Self::NoWorker(why) => format!("it could not be built: {why}"),
        };
        out.write_str(&printable(&sentence))
    }
}
