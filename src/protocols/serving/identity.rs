use super::{Refusal, Step};
use crate::protocols::{EngineOption, OptionKind, Protocol};

/// What a front end is told of the player.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: String,
    options: Vec<EngineOption>,
}

/// These belong to the talk between the adapter and the engine, so a front end must not reach them.
const RESERVED: [&str; 7] = ["ponder", "ucichess960", "ucivariant", "usemillisec", "newgame", "batch", "protocol"];

/// The same setting under UCI, UCCI and XBoard.
const SYNONYMS: [[&str; 3]; 3] =
    [["Hash", "hashsize", "memory"], ["Threads", "threads", "cores"], ["OwnBook", "usebook", "OwnBook"]];

/// Protocols differ in case, and in whether a name may hold a space.
fn key(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "")
}

/// What a front end that speaks `protocol` expects the option to be called.
pub(super) fn name_under(protocol: Protocol, name: &str) -> String {
    let synonyms = SYNONYMS.iter().find(|row| row.iter().any(|synonym| key(synonym) == key(name)));
    match (protocol, synonyms) {
        (Protocol::Uci, Some([name, _, _])) | (Protocol::Ucci, Some([_, name, _])) | (_, Some([_, _, name])) => {
            (*name).to_owned()
        }
        (Protocol::Ucci, None) => name.replace(' ', "_"),
        (_, None) => name.to_owned(),
    }
}

impl Identity {
    pub fn new(name: String, mut options: Vec<EngineOption>) -> Identity {
        options.retain(|option| !RESERVED.contains(&key(&option.name).as_str()));
        Identity { name, options }
    }

    pub(super) fn options(&self) -> &[EngineOption] {
        &self.options
    }

    pub(super) fn set(&self, name: &str, value: &str) -> Result<Step, Refusal> {
        let usual = |name: &str| key(&name_under(Protocol::Uci, name));
        let exact = self.options.iter().find(|option| option.name == name);
        let option = exact.or_else(|| self.options.iter().find(|option| usual(&option.name) == usual(name)));
        let option = option.ok_or_else(|| format!("there is no option called \"{name}\""))?;
        let value = match &option.kind {
            OptionKind::Button => None,
            OptionKind::Check => Some(switch(value)?.to_string()),
            OptionKind::Text => Some(value.to_owned()),
            OptionKind::Spin { min, max } => {
                let fits = value.parse::<i64>().ok().filter(|number| (min..=max).contains(&number));
                Some(fits.ok_or_else(|| format!("{name} takes a number from {min} to {max}"))?.to_string())
            }
            OptionKind::Combo(choices) => {
                let choice = choices.iter().find(|choice| key(choice) == key(value));
                Some(choice.ok_or_else(|| format!("{name} takes one of {}", choices.join(", ")))?.clone())
            }
        };
        Ok(Step::SetOption(option.name.clone(), value))
    }
}

pub(super) fn switch(value: &str) -> Result<bool, Refusal> {
    match value.to_lowercase().as_str() {
        "true" | "on" | "1" => Ok(true),
        "false" | "off" | "0" => Ok(false),
        _ => Err(format!("\"{value}\" is neither on nor off")),
    }
}
