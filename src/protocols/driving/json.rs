//! The lines of the protocol `json`: the bot contract's `input` goes out, and an action comes back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Number, Value};

use super::fault::{Quote, quote};
use crate::games::Reason;

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JsonFault {
    /// It does not even begin as an object does.
    StrayText(Quote),
    /// `error` is in the JSON reader's words.
    Malformed {
        line: Quote,
        error: String,
    },
    SecondAnswer(Quote),
    /// Its time ran out while it waited for more input.
    HeldBack {
        ms: u64,
    },
    EndedEarly {
        last_words: Option<String>,
    },
}

impl JsonFault {
    pub fn reason(&self) -> Reason {
        match self {
            Self::StrayText(_) | Self::Malformed { .. } | Self::SecondAnswer(_) => Reason::IllegalMove,
            Self::HeldBack { .. } => Reason::Timeout,
            Self::EndedEarly { .. } => Reason::Crash,
        }
    }

    /// For a line that nobody asked for.
    pub fn out_of_turn(line: &str) -> JsonFault {
        read_answer(line).err().unwrap_or_else(|| JsonFault::SecondAnswer(quote(line)))
    }
}

/// `input` is a JSON object.
pub fn add_options(input: &mut String, options: &BTreeMap<String, String>) {
    if !options.is_empty() {
        let value = |text: &String| text.parse::<Number>().map_or_else(|_| text.clone().into(), Value::Number);
        let options: Map<String, Value> = options.iter().map(|(name, text)| (name.clone(), value(text))).collect();
        input.pop();
        *input += &format!(r#","options":{}}}"#, Value::Object(options));
    }
}

pub fn read_answer(line: &str) -> Result<Value, JsonFault> {
    let line = line.trim_start_matches('\u{feff}').trim();
    if !line.starts_with('{') {
        return Err(JsonFault::StrayText(quote(line)));
    }
    serde_json::from_str(line).map_err(|error| JsonFault::Malformed {
        line: quote(line),
        error: error.to_string().replace(" line 1 column", " column"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_is_a_number_if_it_reads_as_one() {
        let options = [("depth", "3"), ("greed", "-0.5"), ("code", "007"), ("style", "a \"b\"")];
        let mut input = r#"{"turn":0}"#.to_owned();
        add_options(&mut input, &BTreeMap::new());
        add_options(&mut input, &options.map(|(name, text)| (name.into(), text.into())).into());
        assert_eq!(input, r#"{"turn":0,"options":{"code":"007","depth":3,"greed":-0.5,"style":"a \"b\""}}"#);
    }
}
