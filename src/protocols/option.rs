use serde::{Deserialize, Serialize};

use crate::games::Variant;

/// A setting that an engine offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineOption {
    pub name: String,
    pub kind: OptionKind,
    /// `true` or `false` for a check box.
    pub default: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OptionKind {
    Check,
    Spin { min: i64, max: i64 },
    Combo(Vec<String>),
    Text,
    Button,
}

/// The same setting under UCI, UCCI and XBoard.
const SYNONYMS: [[&str; 3]; 5] = [
    ["SyzygyPath", "egtbpaths", "egtpath syzygy"],
    ["NalimovCache", "GaviotaTbCache", "egtbcache"],
    ["Hash", "hashsize", "memory"],
    ["Threads", "threads", "cores"],
    ["OwnBook", "usebook", "OwnBook"],
];

/// Protocols differ in case, and in whether a name may hold a space.
fn key(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "")
}

pub fn switch(value: &str) -> Result<bool, String> {
    match value.to_lowercase().as_str() {
        "true" | "on" | "1" => Ok(true),
        "false" | "off" | "0" => Ok(false),
        _ => Err(format!("\"{value}\" is neither on nor off")),
    }
}

impl EngineOption {
    /// What UCI, UCCI and XBoard call a setting that all have.
    pub fn synonyms(name: &str) -> Option<[&'static str; 3]> {
        SYNONYMS.into_iter().find(|row| row.iter().any(|synonym| key(synonym) == key(name)))
    }

    /// By its own name, or by another protocol's for it.
    pub fn find<'a>(options: &'a [EngineOption], name: &str) -> Option<&'a EngineOption> {
        let usual = |name: &str| key(Self::synonyms(name).map_or(name, |[uci, ..]| uci));
        let exact = options.iter().find(|option| option.name == name);
        exact.or_else(|| options.iter().find(|option| usual(&option.name) == usual(name)))
    }

    /// Whether it is part of the talk with the engine, and so not for a user to set.
    pub fn is_reserved(&self) -> bool {
        ["ponder", "ucichess960", "ucivariant", "usemillisec", "newgame", "batch", "protocol"]
            .contains(&key(&self.name).as_str())
    }

    /// The only value under which the engine understands this game's positions and moves, if the game demands one.
    pub fn demanded_by(&self, variant: Variant) -> Option<String> {
        match key(&self.name).as_str() {
            "ucichess960" => Some(variant.free_castling.to_string()),
            "ucivariant" => Some(variant.uci.into()),
            _ => None,
        }
    }

    /// The value as the engine spells it, or what it must be.
    pub fn accept(&self, value: &str) -> Result<String, String> {
        match &self.kind {
            OptionKind::Check => switch(value).map(|on| on.to_string()),
            OptionKind::Spin { min, max } => {
                let number = value.parse::<i64>().ok().filter(|number| (min..=max).contains(&number));
                number
                    .map(|number| number.to_string())
                    .ok_or_else(|| format!("{} takes a number from {min} to {max}", self.name))
            }
            OptionKind::Combo(choices) => {
                let choice = choices.iter().find(|choice| key(choice) == key(value));
                choice.cloned().ok_or_else(|| format!("{} takes one of {}", self.name, choices.join(", ")))
            }
            // A second line would be a command of its own.
            _ if value.contains(char::is_control) => Err(format!("{} takes one line of text", self.name)),
            OptionKind::Text | OptionKind::Button => Ok(value.into()),
        }
    }
}
