use super::{Refusal, Step};
pub(super) use crate::protocols::option::switch;
use crate::protocols::{EngineOption, OptionKind, Protocol};

/// What a front end is told of the player.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: String,
    options: Vec<EngineOption>,
}

/// What a front end that speaks `protocol` expects the option to be called, if all protocols have it.
fn usual_name(protocol: Protocol, name: &str) -> Option<&'static str> {
    let [uci, ucci, xboard] = EngineOption::synonyms(name)?;
    Some(match protocol {
        Protocol::Uci => uci,
        Protocol::Ucci => ucci,
        _ => xboard,
    })
}

/// With a default that is one of its values. Engines are careless in this, and some front ends give up over it.
fn well_formed(EngineOption { name, kind, default }: EngineOption) -> EngineOption {
    let kind = match kind {
        OptionKind::Spin { min, max } => OptionKind::Spin { min: min.min(max), max: min.max(max) },
        OptionKind::Combo(mut choices) => {
            choices.retain(|choice| !choice.is_empty());
            if choices.is_empty() { OptionKind::Text } else { OptionKind::Combo(choices) }
        }
        kind => kind,
    };
    let option = EngineOption { name, kind, default };
    let default = option.accept(&option.default).unwrap_or_else(|_| match &option.kind {
        OptionKind::Check => false.to_string(),
        OptionKind::Spin { min, max } => {
            (option.default.parse::<f64>().unwrap_or_default().round() as i64).clamp(*min, *max).to_string()
        }
        OptionKind::Combo(choices) => choices[0].clone(),
        OptionKind::Text | OptionKind::Button => String::new(),
    });
    EngineOption { default, ..option }
}

impl Identity {
    pub fn new(name: String, offered: Vec<EngineOption>) -> Identity {
        let mut options: Vec<EngineOption> = Vec::new();
        for option in offered.into_iter().filter(|option| !option.is_reserved() && !option.name.is_empty()) {
            if !options.iter().any(|known| known.name.eq_ignore_ascii_case(&option.name)) {
                options.push(well_formed(option));
            }
        }
        Identity { name, options }
    }

    /// A front end takes the default for the value in force, and may not send a value that equals it.
    pub fn show_as_default(&mut self, name: &str, value: &str) {
        if let Ok(Step::SetOption(name, Some(value))) = self.set(name, value)
            && let Some(option) = self.options.iter_mut().find(|option| option.name == name)
        {
            option.default = value;
        }
    }

    /// Each with its name under the protocol. Of two options that mean the same, one keeps its own name.
    pub(super) fn options(&self, protocol: Protocol) -> impl Iterator<Item = (&str, &EngineOption)> {
        self.options.iter().map(move |option| {
            let usual = usual_name(protocol, &option.name).filter(|usual| self.find(usual) == Some(option));
            (usual.unwrap_or(&option.name), option)
        })
    }

    pub(super) fn find(&self, name: &str) -> Option<&EngineOption> {
        EngineOption::find(&self.options, name)
    }

    pub(super) fn set(&self, name: &str, value: &str) -> Result<Step, Refusal> {
        let option = self.find(name).ok_or_else(|| format!("there is no option called \"{name}\""))?;
        let value = (option.kind != OptionKind::Button).then(|| option.accept(value)).transpose()?;
        Ok(Step::SetOption(option.name.clone(), value))
    }

    /// For a number that is an allowance, such as of memory: the nearest that the engine takes.
    pub(super) fn allow(&self, name: &str, amount: i64) -> Result<Step, Refusal> {
        match self.find(name).map(|option| &option.kind) {
            Some(&OptionKind::Spin { min, max }) => self.set(name, &amount.clamp(min, max).to_string()),
            _ => self.set(name, &amount.to_string()),
        }
    }
}
