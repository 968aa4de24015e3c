//! JavaScript bots under the Bot Brawl contract. A bot's code only ever runs in a worker process.

mod connection;
mod fault;
mod lint;
mod messages;
mod no_node;
mod node;
pub mod parameters;
mod player;
pub mod project;
mod stack;
mod trial;
mod weight;
pub mod worker;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

pub use connection::lint_in_worker;
pub use lint::{Lint, LintFinding, Severity};
pub use no_node::{NoNode, why_no_node};
pub use player::{Note, turn_input};
pub(super) use player::{Notes, ScriptPlayer};
pub use project::{BuildCause, BuildError, MOST_FILES, Project, SourceFile};
pub use stack::Frame;
pub use weight::{SLOWDOWN, Subject, Weight};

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
    /// QuickJS, or Node for a heavy bot. A game names the one that played.
    #[default]
    Auto,
    QuickJs,
    /// As fast as the Bot Brawl site.
    Node,
}

impl Runtime {
    pub fn title(self) -> &'static str {
        match self {
            Runtime::Auto => "Automatic",
            Runtime::QuickJs => "QuickJS",
            Runtime::Node => "Node",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredScript", into = "StoredScript")]
pub struct Script {
    /// What runs: one JavaScript module.
    pub source: Arc<str>,
    pub runtime: Runtime,
    /// `None` if the author wrote `source` as it is.
    pub project: Option<Arc<Project>>,
}

/// This is a stored format, and a program's hash is made from it. A script without a choice has always said `quickjs`.
#[derive(Serialize, Deserialize)]
struct StoredScript {
    source: Arc<str>,
    runtime: Runtime,
    /// Whether QuickJS was asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pinned: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    project: Option<Arc<Project>>,
}

impl From<Script> for StoredScript {
    fn from(script: Script) -> Self {
        let pinned = script.runtime == Runtime::QuickJs;
        StoredScript { runtime: script.first_runtime(), source: script.source, pinned, project: script.project }
    }
}

impl From<StoredScript> for Script {
    fn from(StoredScript { source, runtime, pinned, project }: StoredScript) -> Self {
        let runtime = if runtime == Runtime::QuickJs && !pinned { Runtime::Auto } else { runtime };
        Script { source, runtime, project }
    }
}

impl Script {
    pub fn new(source: impl Into<Arc<str>>) -> Script {
        Script { source: source.into(), runtime: Runtime::default(), project: None }
    }

    /// What runs it, unless it is found heavy.
    pub fn first_runtime(&self) -> Runtime {
        if self.runtime == Runtime::Auto { Runtime::QuickJs } else { self.runtime }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::to_json_text;

    #[test]
    fn each_choice_of_runtime_is_stored_and_the_released_spellings_stay() {
        for (runtime, stored) in [
            (Runtime::Auto, r#"{"source":"x","runtime":"quickjs"}"#),
            (Runtime::Node, r#"{"source":"x","runtime":"node"}"#),
            (Runtime::QuickJs, r#"{"source":"x","runtime":"quickjs","pinned":true}"#),
        ] {
            let script = Script { runtime, ..Script::new("x") };
            assert_eq!(to_json_text(&script), stored);
            assert_eq!(serde_json::from_str::<Script>(stored).unwrap(), script);
        }
    }
}
