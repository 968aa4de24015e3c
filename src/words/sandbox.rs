//! What the sandbox does for a league, in words that claim nothing that is off.

use std::fmt::{Display, Formatter, Result};

use serde::{Serialize, Serializer};
use serde_json::json;
use strum::VariantArray;

use crate::league::Protection;
use crate::players::sandbox::Restriction;

impl Display for Restriction {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Network => write!(out, "no network"),
            Self::Processes => write!(out, "no new process"),
            Self::Contact => write!(out, "no contact with other processes"),
            Self::Files => write!(out, "no files but its own"),
            Self::Memory => write!(out, "a cap on memory"),
        }
    }
}

fn phrases(restrictions: &[Restriction]) -> Vec<String> {
    restrictions.iter().map(ToString::to_string).collect()
}

impl Protection {
    pub fn sentence(&self) -> String {
        if self.is_whole() {
            return format!("The sandbox enforces: {}.", phrases(Restriction::VARIANTS).join(", "));
        }
        let gaps = [
            ("Not enforced, since the system cannot", &phrases(&self.unenforced)),
            ("The sandbox is switched off for", &self.unconfined),
        ];
        let gaps = gaps.iter().filter(|(_, items)| !items.is_empty());
        gaps.map(|(what, items)| format!("{what}: {}.", items.join(", "))).collect::<Vec<_>>().join(" ")
    }
}

/// For the JSON that commands print.
impl Serialize for Protection {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        json!({ "unenforced": phrases(&self.unenforced), "unconfined": self.unconfined }).serialize(serializer)
    }
}
