//! What a `json` program did against its protocol, each as a clause about "it".

use std::fmt::{Display, Formatter, Result};

use crate::protocols::driving::json::JsonFault;

impl Display for JsonFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::StrayText(line) => out.write_str(&say!("fault-json-stray-text", line)),
            Self::Malformed { line, error } => out.write_str(&say!("fault-json-malformed", line, error)),
            Self::SecondAnswer(line) => out.write_str(&say!("fault-json-second-answer", line)),
            Self::HeldBack { ms } => out.write_str(&say!("fault-json-held-back", ms)),
            Self::EndedEarly { last_words: None } => out.write_str(say!("fault-json-ended-early")),
            Self::EndedEarly { last_words: Some(words) } => {
                out.write_str(&say!("fault-json-ended-early-writing", words))
            }
        }
    }
}
