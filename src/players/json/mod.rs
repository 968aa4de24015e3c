//! Programs in any language that live for a game, and exchange one line of JSON each turn.

mod log;
mod player;
mod run;
mod signs;
mod starters;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::oneshot::Standalone;
pub(super) use player::JsonPlayer;
pub use signs::Signs;
pub use starters::Starter;

/// In league files and commands.
pub const PROTOCOL: &str = "json";
pub const KIND: &str = "json program";
/// What a file dialog offers.
pub const SOURCE_ENDINGS: [&str; 12] = ["py", "cpp", "cc", "cxx", "c", "java", "jar", "rs", "pl", "rb", "lua", "php"];

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JsonProgram {
    #[serde(flatten)]
    pub standalone: Standalone,
    /// They go out with each turn.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, String>,
}

impl From<Standalone> for JsonProgram {
    fn from(standalone: Standalone) -> JsonProgram {
        JsonProgram { standalone, options: BTreeMap::new() }
    }
}
