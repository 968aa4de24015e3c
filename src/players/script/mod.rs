//! JavaScript bots under the Bot Brawl contract. A bot's code only ever runs in a worker process.

mod connection;
mod fault;
mod lint;
mod messages;
mod player;
pub mod worker;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

pub use connection::lint_in_worker;
pub use lint::{Finding, Severity};
pub(super) use player::ScriptPlayer;
pub use player::turn_input;

pub const MEMORY_LIMIT: usize = 256 << 20;
/// For a turn, where no time is set. Depth and nodes mean nothing to a script, and one may be stuck.
pub const UNTIMED_LIMIT_MS: u64 = 60_000;
pub const SOURCE_LIMIT: usize = 4 << 20;

/// Names that the contract bans. None of them exists at run time.
const BANNED_NAMES: [&str; 11] = [
    "fetch",
    "XMLHttpRequest",
    "WebSocket",
    "EventSource",
    "eval",
    "Function",
    "require",
    "process",
    "globalThis",
    "window",
    "document",
];

/// What stack traces call the bot's source.
const BOT_FILE: &str = "bot.js";

/// The part of the contract that is the same under both runtimes.
const HARNESS: &str = include_str!("../../../assets/script/harness.js");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Runtime {
    #[default]
    QuickJs,
    /// As fast as the Bot Brawl site, and no sandbox: for trusted bots.
    Node,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub source: Arc<str>,
    pub runtime: Runtime,
}

impl Script {
    pub fn new(source: impl Into<Arc<str>>) -> Script {
        Script { source: source.into(), runtime: Runtime::default() }
    }
}
