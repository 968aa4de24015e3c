//! Standalone programs: how they are found, compiled and started. A one-shot one is started anew for each turn.

mod build;
mod command;
mod compilation;
mod contents;
mod encoding;
pub mod entry;
mod java;
mod language;
pub(super) mod launcher;
mod player;
mod python;
mod rust;
mod source;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(super) use contents::Contents;
pub use language::{is_program_file, is_source};
pub(super) use player::OneshotPlayer;

/// In league files and commands.
pub const PROTOCOL: &str = "oneshot";
pub const KIND: &str = "one-shot program";

/// A program in any language, with its own files. It speaks `oneshot` or `json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Standalone {
    /// The program and its arguments, with every file by its absolute path. No shell ever sees them.
    pub command: Vec<String>,
    /// Its own files and folders: all of the user's that the sandbox lets it read.
    pub files: Vec<PathBuf>,
    /// Of those files' contents, so that an edit makes a new version.
    pub digest: String,
}
