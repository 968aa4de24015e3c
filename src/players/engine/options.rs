//! The user's options, held against those that the engine offers.

use std::collections::BTreeMap;

use crate::protocols::EngineOption;
use crate::protocols::driving::Identity;

/// Each of the engine's options with the value to send, or what is wrong with the first that does not fit.
pub fn resolve(wanted: &BTreeMap<String, String>, identity: &Identity) -> Result<Vec<(EngineOption, String)>, String> {
    let mut resolved = Vec::new();
    for (name, value) in wanted {
        match EngineOption::find(&identity.options, name) {
            Some(option) => resolved.push((option.clone(), option.accept(value)?)),
            // An engine without such a setting has nothing to limit.
            None if EngineOption::synonyms(name).is_some() => {}
            None => {
                let offered: Vec<&str> = identity.options.iter().map(|option| option.name.as_str()).collect();
                let offered = if offered.is_empty() { "none".into() } else { offered.join(", ") };
                return Err(format!("it has no option \"{name}\"; it offers {offered}"));
            }
        }
    }
    Ok(resolved)
}
