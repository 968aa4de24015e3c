//! Programs in any language that are started anew for each turn.

mod build;
mod command;
mod compilation;
mod contents;
mod encoding;
pub mod entry;
mod java;
mod language;
mod player;
mod python;
mod source;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use contents::Contents;
pub use language::is_source;
pub(super) use player::OneshotPlayer;

/// In league files and commands.
pub const PROTOCOL: &str = "oneshot";
pub const KIND: &str = "one-shot program";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Oneshot {
    /// The program and its arguments, with every file by its absolute path. No shell ever sees them.
    pub command: Vec<String>,
    /// Its own files and folders: all of the user's that the sandbox lets it read.
    pub files: Vec<PathBuf>,
    /// Of those files' contents, so that an edit makes a new version.
    pub digest: String,
}
