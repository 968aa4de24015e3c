//! Why a bot's files cannot be built.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildError {
    pub file: String,
    pub line: Option<u32>,
    pub cause: BuildCause,
}

impl std::error::Error for BuildError {}

impl BuildError {
    pub fn of_file(file: &str, cause: BuildCause) -> BuildError {
        BuildError { file: file.into(), line: None, cause }
    }
}

/// A `path` is as an import spells it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BuildCause {
    /// In the parser's words.
    Syntax(String),
    MissingFile {
        path: String,
    },
    /// It leads out of the folder that the bot may read.
    Outside {
        path: String,
    },
    Package {
        path: String,
    },
    MissingExport {
        name: String,
        file: String,
    },
    /// Two files that `export *` names both have it.
    AmbiguousExport {
        name: String,
        file: String,
    },
    AssignsToImport {
        name: String,
    },
    /// `name` is used at once, but `file` has not run yet, since the two import each other.
    Cycle {
        name: String,
        file: String,
    },
    NestedTooDeeply,
    TooLarge,
    NoFiles,
    /// In the arena's words.
    NoWorker(String),
}
