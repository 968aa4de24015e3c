use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::engine::Engine;
use super::json::JsonProgram;
use super::oneshot::Standalone;
use super::script::Script;
use crate::games::to_json_text;
use crate::protocols::EngineOption;

/// One version of a player: all that is needed to start it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Program {
    Script(Script),
    Engine(Engine),
    Oneshot(Standalone),
    Json(JsonProgram),
    /// Nothing starts it: its games are played in the window, or their results are entered.
    Person {
        name: String,
    },
}

impl Program {
    /// What [`Program::kind`] calls a person.
    pub const PERSON: &str = "person";

    pub fn is_person(&self) -> bool {
        matches!(self, Program::Person { .. })
    }

    /// SHA-256, in hexadecimal.
    pub fn hash(&self) -> String {
        super::files::hexadecimal(&Sha256::digest(to_json_text(self)))
    }

    pub fn script(&self) -> Option<&Script> {
        match self {
            Program::Script(script) => Some(script),
            _ => None,
        }
    }

    pub fn engine(&self) -> Option<&Engine> {
        match self {
            Program::Engine(engine) => Some(engine),
            _ => None,
        }
    }

    pub fn oneshot(&self) -> Option<&Standalone> {
        match self {
            Program::Oneshot(oneshot) => Some(oneshot),
            _ => None,
        }
    }

    pub fn json(&self) -> Option<&JsonProgram> {
        match self {
            Program::Json(json) => Some(json),
            _ => None,
        }
    }

    /// Of a one-shot or `json` program, both of which the sandbox holds unless it is switched off.
    pub fn standalone(&self) -> Option<&Standalone> {
        self.oneshot().or_else(|| Some(&self.json()?.standalone))
    }

    /// Those that have been set.
    pub fn options(&self) -> BTreeMap<String, String> {
        match self {
            Program::Engine(engine) => engine.options.clone(),
            Program::Json(json) => json.options.clone(),
            Program::Script(_) | Program::Oneshot(_) | Program::Person { .. } => BTreeMap::new(),
        }
    }

    /// With these in place of its own, and its others as they were. An engine may have them under other names.
    pub fn with_options(&self, options: &BTreeMap<String, String>) -> Program {
        let mut program = self.clone();
        match &mut program {
            Program::Engine(engine) => {
                let is_replaced = |name: &str| {
                    options.keys().any(|own| {
                        EngineOption::synonyms(own).is_some_and(|row| EngineOption::synonyms(name) == Some(row))
                    })
                };
                engine.options.retain(|name, _| !is_replaced(name));
                engine.options.extend(options.clone());
            }
            Program::Json(json) => json.options.extend(options.clone()),
            Program::Script(_) | Program::Oneshot(_) | Program::Person { .. } => {}
        }
        program
    }

    /// For the options that a league sets for all its engines, which are nothing to other players.
    pub fn with_engine_options(&self, options: &BTreeMap<String, String>) -> Program {
        if self.engine().is_some() { self.with_options(options) } else { self.clone() }
    }

    /// A few words for lists.
    pub fn kind(&self) -> String {
        match self {
            Program::Script(script) => format!("script ({})", script.first_runtime()),
            Program::Engine(engine) => format!("engine ({})", engine.protocol),
            Program::Oneshot(_) => super::oneshot::KIND.into(),
            Program::Json(_) => super::json::KIND.into(),
            Program::Person { .. } => Program::PERSON.into(),
        }
    }
}
