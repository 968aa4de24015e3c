//! What the arena and a script worker say to each other: a word, a space and a payload on each line.
//!
//! | Arena | Worker |
//! |---|---|
//! | `sources SOURCES`, to Node only | `ready`, once it has started |
//! | `load LOAD` | `loaded`; or `spent`, if it wants to be replaced |
//! | `turn MS INPUT` | `action ANSWER` |
//! | `end` | |
//! | `lint SOURCE` | `findings LIST` |
//! | `parameters REQUEST` | `parameters READING` |
//! | `build REQUEST` | `built ANSWER` |
//!
//! While a bot runs, the worker may send `log TEXT`, or `fault REPORT`, which is its last line.
//! It says `instance` before the first action of a game that is no plain object. QuickJS sends `cost COST`
//! during and after a call that takes some time.
//! Node has no rules of its own, so it sends `simulate STATE\tACTION` or `search STATE`
//! and gets what the harness expects.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::{Game, IllegalAction, Side};
use crate::system::language::Language;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Load {
    #[serde(deserialize_with = "crate::games::deserialize")]
    pub game: &'static dyn Game,
    pub side: Side,
    /// Left out if it is that of the last game.
    pub source: Option<Arc<str>>,
    pub limit_ms: u64,
    pub options: HarnessOptions,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HarnessOptions {
    pub random_state: [u32; 4],
    pub action_keys: Vec<String>,
    pub offer_simulate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    Threw,
    /// The message is `null`, `undefined`, `array`, `promise`, or what `typeof` gave.
    NoObject,
    /// The message is a key, a space and its value.
    BadValue,
    NoDecide,
    Time,
    Memory,
    LogFlood,
}

#[derive(Serialize, Deserialize)]
pub struct FaultReport {
    pub kind: FaultKind,
    pub message: String,
    pub stack: String,
}

/// Of one call, so far.
#[derive(Default, Serialize, Deserialize)]
pub struct Cost {
    /// See [`super::Weight`].
    pub work_ms: u32,
    pub cpu_ms: u32,
}

pub fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

/// For the harness: the game's answer to a call of `arena`, or `!` and what is wrong.
pub fn arena_answer(answer: Result<String, IllegalAction>) -> String {
    let in_english = |error: IllegalAction| Language::english().speak(|| error.to_string());
    answer.unwrap_or_else(|error| format!("!{}", in_english(error).replace(['\n', '\r'], " ")))
}
