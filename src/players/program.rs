use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Player;
use super::script::{Script, ScriptPlayer};
use crate::games::to_json_text;

/// One version of a player: all that is needed to start it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Program {
    Script(Script),
}

impl Program {
    /// SHA-256, in hexadecimal.
    pub fn hash(&self) -> String {
        Sha256::digest(to_json_text(self)).iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn script(&self) -> Option<&Script> {
        match self {
            Program::Script(script) => Some(script),
        }
    }

    /// A few words for lists.
    pub fn kind(&self) -> String {
        match self {
            Program::Script(script) => format!("script ({})", script.runtime),
        }
    }

    /// No process starts until the player's first game.
    pub(super) fn player(&self) -> Box<dyn Player> {
        match self {
            Program::Script(script) => Box::new(ScriptPlayer::new(script.clone())),
        }
    }
}
