//! What a `json` program did against its protocol, each as a clause about "it".

use std::fmt::{Display, Formatter, Result};

use super::faults::after;
use crate::protocols::driving::json::JsonFault;

impl Display for JsonFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::StrayText(line) => write!(
                out,
                "it printed {line} on standard output, which is only for its action, a JSON object; \
                 write other text to standard error"
            ),
            Self::Malformed { line, error } => write!(out, "its answer {line} is not one line of JSON: {error}"),
            Self::SecondAnswer(line) => {
                write!(out, "it printed {line} when it was not asked; print one line for each line that you read")
            }
            Self::HeldBack { ms } => write!(
                out,
                "it gave no answer within {ms} ms, and seems to have waited for more input; \
                 read one line at a time, end each answer with a line break, and flush standard output"
            ),
            Self::EndedEarly { last_words } => {
                write!(
                    out,
                    "it ended before the game did{}; keep reading lines until the input ends",
                    after(last_words)
                )
            }
        }
    }
}
