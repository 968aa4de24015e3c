use super::{Refusal, Step};
pub(super) use crate::protocols::option::switch;
use crate::protocols::{EngineOption, OptionKind, Protocol};

/// What a front end is told of the player.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: String,
    options: Vec<EngineOption>,
}

/// What a front end that speaks `protocol` expects the option to be called.
pub(super) fn name_under(protocol: Protocol, name: &str) -> String {
    match (protocol, EngineOption::synonyms(name)) {
        (Protocol::Uci, Some([name, _, _])) | (Protocol::Ucci, Some([_, name, _])) | (_, Some([_, _, name])) => {
            name.to_owned()
        }
        (Protocol::Ucci, None) => name.replace(' ', "_"),
        (_, None) => name.to_owned(),
    }
}

impl Identity {
    pub fn new(name: String, mut options: Vec<EngineOption>) -> Identity {
        options.retain(|option| !option.is_reserved());
        Identity { name, options }
    }

    pub(super) fn options(&self) -> &[EngineOption] {
        &self.options
    }

    pub(super) fn set(&self, name: &str, value: &str) -> Result<Step, Refusal> {
        let option =
            EngineOption::find(&self.options, name).ok_or_else(|| format!("there is no option called \"{name}\""))?;
        let value = (option.kind != OptionKind::Button).then(|| option.accept(value)).transpose()?;
        Ok(Step::SetOption(option.name.clone(), value))
    }
}
