//! What the sandbox does for a league, in words that claim nothing that is off.

use std::fmt::{Display, Formatter, Result};

use serde::{Serialize, Serializer};
use serde_json::json;
use strum::VariantArray;

use crate::league::Protection;
use crate::players::sandbox::Restriction;
use crate::system::language::{Language, comma_list, sentences};

impl Display for Restriction {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Network => out.write_str(say!("protection-network")),
            Self::Processes => out.write_str(say!("protection-processes")),
            Self::Contact => out.write_str(say!("protection-contact")),
            Self::Files => out.write_str(say!("protection-files")),
            Self::Memory => out.write_str(say!("protection-memory")),
        }
    }
}

fn in_english(restrictions: &[Restriction]) -> Vec<String> {
    Language::english().speak(|| restrictions.iter().map(ToString::to_string).collect())
}

impl Protection {
    pub fn sentence(&self) -> String {
        if self.is_whole() {
            return say!("protection-whole", restrictions = comma_list(Restriction::VARIANTS));
        }
        let mut gaps = Vec::new();
        if !self.unenforced.is_empty() {
            gaps.push(say!("protection-unenforced", restrictions = comma_list(&self.unenforced)));
        }
        if !self.unconfined.is_empty() {
            gaps.push(say!("protection-switched-off", players = comma_list(&self.unconfined)));
        }
        sentences(gaps)
    }
}

/// For the JSON that commands print.
impl Serialize for Protection {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        json!({ "unenforced": in_english(&self.unenforced), "unconfined": self.unconfined }).serialize(serializer)
    }
}
