//! The user's options, held against those that the engine offers.

use std::collections::BTreeMap;

use crate::protocols::driving::Identity;
use crate::protocols::{EngineOption, OptionKind};

/// Names that the protocols have for the same thing, so that one league file fits all.
const SYNONYMS: [&[&str]; 2] = [&["Hash", "hashsize", "memory"], &["Threads", "cores"]];

/// Each of the engine's options with the value to send, or what is wrong with the first that does not fit.
pub fn resolve(wanted: &BTreeMap<String, String>, identity: &Identity) -> Result<Vec<(EngineOption, String)>, String> {
    let resolve_one = |(name, value): (&String, &String)| {
        let synonyms = SYNONYMS
            .into_iter()
            .find(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
            .unwrap_or_default();
        let Some(option) = identity.option(name).or_else(|| synonyms.iter().find_map(|name| identity.option(name)))
        else {
            // An engine with no such setting has nothing to limit.
            return synonyms.is_empty().then(|| {
                let offered: Vec<&str> = identity.options.iter().map(|option| option.name.as_str()).collect();
                Err(format!(
                    "it has no option \"{name}\"; it offers {}",
                    if offered.is_empty() { "none".into() } else { offered.join(", ") }
                ))
            });
        };
        Some(
            accept(option, value)
                .map(|value| (option.clone(), value))
                .map_err(|rule| format!("its option \"{name}\" must be {rule}, not \"{value}\"")),
        )
    };
    wanted.iter().filter_map(resolve_one).collect()
}

fn accept(option: &EngineOption, value: &str) -> Result<String, String> {
    match &option.kind {
        OptionKind::Check => match value.to_lowercase().as_str() {
            "true" | "1" | "on" => Ok("true".into()),
            "false" | "0" | "off" => Ok("false".into()),
            _ => Err("true or false".into()),
        },
        OptionKind::Spin { min, max } => {
            let number = value.parse::<i64>().ok().filter(|number| (min..=max).contains(&number));
            number.map(|number| number.to_string()).ok_or(format!("a whole number from {min} to {max}"))
        }
        OptionKind::Combo(choices) => choices
            .iter()
            .find(|choice| choice.eq_ignore_ascii_case(value))
            .cloned()
            .ok_or(format!("one of {}", choices.join(", "))),
        // A second line would be a command of its own.
        _ if value.contains(char::is_control) => Err("one line of text".into()),
        OptionKind::Text | OptionKind::Button => Ok(value.into()),
    }
}
