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
mod obstacle;
mod player;
mod python;
mod recognised;
mod rust;
mod shelf;
mod source;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use contents::{Contents, is_litter};
pub use language::{has_known_ending, is_executable, is_installed, is_program_file, is_source};
pub use obstacle::Obstacle;
pub(super) use player::OneshotPlayer;
pub use recognised::Recognised;
pub use shelf::authors_path;

/// In league files and commands.
pub const PROTOCOL: &str = "oneshot";
pub const KIND: &str = "one-shot program";

/// A program in any language, with its own files. It speaks `oneshot` or `json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Standalone {
    /// The program and its arguments, with every file by its absolute path. No shell ever sees them.
    pub command: Vec<String>,
    /// Its own files and folders: all of the user's that the sandbox lets it read.
    pub files: Vec<PathBuf>,
    /// Of those files' contents, so that an edit makes a new version.
    pub digest: String,
    /// Set for a program that a stranger has handed in. No setting switches its sandbox off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upload: Option<Clearance>,
}

/// Where an uploaded program may run. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clearance {
    WholeSandbox,
    /// By the organizer, on a system that lacks some of the sandbox or all of it.
    Approved,
}
