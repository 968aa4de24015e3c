use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::engine::Engine;
use super::oneshot::Oneshot;
use super::script::Script;
use crate::games::to_json_text;
use crate::protocols::EngineOption;

/// One version of a player: all that is needed to start it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Program {
    Script(Script),
    Engine(Engine),
    Oneshot(Oneshot),
}

impl Program {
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

    pub fn oneshot(&self) -> Option<&Oneshot> {
        match self {
            Program::Oneshot(oneshot) => Some(oneshot),
            _ => None,
        }
    }

    /// An engine gets these in place of its own, under whichever name it has them.
    pub fn with_options(&self, options: &BTreeMap<String, String>) -> Program {
        let mut program = self.clone();
        if let Program::Engine(engine) = &mut program {
            let is_replaced = |name: &str| {
                options
                    .keys()
                    .any(|own| EngineOption::synonyms(own).is_some_and(|row| EngineOption::synonyms(name) == Some(row)))
            };
            engine.options.retain(|name, _| !is_replaced(name));
            engine.options.extend(options.clone());
        }
        program
    }

    /// A few words for lists.
    pub fn kind(&self) -> String {
        match self {
            Program::Script(script) => format!("script ({})", script.first_runtime()),
            Program::Engine(engine) => format!("engine ({})", engine.protocol),
            Program::Oneshot(_) => super::oneshot::KIND.into(),
        }
    }
}
