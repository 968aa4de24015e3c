//! Why an entry did not become a program.

use serde::{Deserialize, Serialize};

/// This is a stored format: add variants, and change none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Empty,
    Archive,
    WindowsProgram,
    UnknownLanguage,
    /// Some of the files that could each be the main one.
    ManyStarts(Vec<String>),
    NoMainClass,
    NotInstalled {
        program: String,
    },
    DoesNotCompile {
        output: String,
    },
    /// With the memory that a program has.
    TooMuchStaticData {
        megabytes: u64,
    },
    CompilerTooSlow {
        compiler: String,
        seconds: u64,
    },
    /// Its files or its command, in the message of what read them.
    Unusable(String),
    /// Not the entry's doing, in the message of what failed.
    Arena(String),
}
