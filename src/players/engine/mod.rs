//! External engines: finding one, learning its ways, and playing it.

mod analyst;
mod breakdown;
mod departure;
mod launch;
mod link;
mod option_order;
mod options;
mod patience;
mod player;
mod probe;
mod questions;
mod trial;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use super::files::locate;

pub use analyst::Analyst;
pub use departure::wait_for_departures;
pub use launch::{anchor, command_for_file, looks_like_engine, split_command};
use option_order::OptionOrder;
pub use patience::Patience;
pub(super) use player::EnginePlayer;
pub use probe::{identify, probe, visit};

use crate::games::Game;
use crate::protocols::{EngineOption, Protocol, Quirks};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Engine {
    /// The program and its arguments. No shell ever sees them.
    pub command: Vec<String>,
    /// Where it runs. Without it, the folder of the engine's file.
    #[serde(default)]
    pub folder: Option<PathBuf>,
    pub protocol: Protocol,
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    #[serde(default)]
    pub quirks: Quirks,
    #[serde(default)]
    pub manner: Manner,
}

impl Engine {
    pub fn new(command: Vec<String>, folder: Option<PathBuf>, protocol: Protocol) -> Engine {
        let options = Default::default();
        let quirks = Default::default();
        let manner = Default::default();
        Engine { command, folder, protocol, options, quirks, manner }
    }
}

/// How the user wants it handled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Manner {
    /// Sent before the greeting.
    pub first_lines: Vec<String>,
    /// Its standard error is added to this file.
    pub error_file: Option<PathBuf>,
    /// For each game.
    pub restarts: bool,
    /// Whether it gives its scores as the first side sees them.
    pub scores_for_first: bool,
    /// Whether a result that it claims is taken unchecked.
    pub is_trusted: bool,
    #[serde(skip_serializing_if = "OptionOrder::is_usual")]
    pub option_order: OptionOrder,
    /// Whether a UCI engine is sent `debug on`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub debugs: bool,
    /// Then it gets its options before each game, and no other, and is never told to move. Its lines are kept.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_as_in_fastchess: bool,
    #[serde(skip_serializing_if = "Patience::is_usual")]
    pub patience: Patience,
}

/// What trying an engine found.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub protocol: Protocol,
    pub name: String,
    pub games: Vec<&'static dyn Game>,
    pub options: Vec<EngineOption>,
    pub quirks: Quirks,
}
