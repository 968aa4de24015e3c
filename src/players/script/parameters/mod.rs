//! The numbers that a script declares. It gets other values by having them written into its source, so it needs
//! nothing of the runtime, and a tuned version is ordinary source.

mod declaration;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

pub(super) use declaration::declared_in;
use declaration::{Declared, EXPORT, Reading};
pub use declaration::{KEYS, Misdeclared};

use super::connection::Connection;
use super::{BuildError, Runtime, Script, SourceFile, Subject, messages, project, weight};
use crate::competition::spsa::Parameter;
use crate::games::{Game, Setup, to_json_text};
use crate::players::{ArenaFault, Failure, TimeControl, Waiter};

const TIME_TO_READ: Duration = Duration::from_secs(30);

/// By name.
pub type Values = BTreeMap<String, f64>;

#[derive(Clone, Debug, PartialEq)]
pub enum ParameterError {
    Misdeclared {
        file: Option<String>,
        line: u32,
        fault: Misdeclared,
    },
    NestedTooDeeply,
    /// The file that has the values exports them under another name.
    Renamed,
    Unbuilt(Box<BuildError>),
    Unknown {
        name: String,
        declared: Vec<String>,
    },
    NotANumber {
        name: String,
        text: String,
    },
    Unfit {
        parameter: Parameter,
        value: f64,
    },
    Arena(ArenaFault),
    Cancelled,
}

impl std::error::Error for ParameterError {}

impl From<Failure> for ParameterError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Player(_) => ParameterError::NestedTooDeeply,
            Failure::Arena(why) => ParameterError::Arena(why),
            Failure::Cancelled => ParameterError::Cancelled,
        }
    }
}

/// A source and the places of its values. It is parsed once, for any number of variants.
#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    source: Arc<str>,
    /// In the order of the source.
    declared: Vec<Declared>,
}

/// The worker's answer to `parameters`.
pub(super) fn answer(request: &str) -> serde_json::Result<String> {
    let (source, is_typescript): (String, bool) = serde_json::from_str(request)?;
    Ok(to_json_text(&declaration::read(&source, is_typescript)))
}

impl Template {
    fn read(source: Arc<str>, is_typescript: bool, waiter: &Waiter) -> Result<Template, ParameterError> {
        if !source.contains(EXPORT) {
            return Ok(Template { source, declared: Vec::new() });
        }
        let mut connection = Connection::open(Runtime::QuickJs, waiter)?;
        connection.say(&format!("parameters {}", to_json_text(&(&source, is_typescript))));
        let line = waiter.wait(&mut connection, TIME_TO_READ, Connection::hear).outcome?;
        let reading: Reading<Vec<Declared>> =
            serde_json::from_str(messages::split(&line.ok_or(ParameterError::NestedTooDeeply)?).1)
                .map_err(|error| ParameterError::Arena(ArenaFault::BadInput(error.to_string())))?;
        let declared = reading.map_err(|(offset, fault)| {
            let line = source.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count() as u32 + 1;
            ParameterError::Misdeclared { file: None, line, fault }
        })?;
        Ok(Template { source, declared })
    }

    pub fn parameters(&self) -> Vec<Parameter> {
        self.declared.iter().map(|declared| declared.parameter.clone()).collect()
    }

    /// A value that stays the same keeps its spelling.
    pub fn fill(&self, values: &Values) -> String {
        let mut filled = String::with_capacity(self.source.len());
        let mut copied = 0;
        for Declared { parameter, span } in &self.declared {
            if let Some(value) = values.get(&parameter.name).filter(|&&value| value != parameter.value) {
                filled.push_str(&self.source[copied..span.start]);
                filled.push_str(&value.to_string());
                copied = span.end;
            }
        }
        filled + &self.source[copied..]
    }
}

pub fn find<'a>(parameters: &'a [Parameter], name: &str) -> Result<&'a Parameter, ParameterError> {
    parameters.iter().find(|parameter| parameter.name == name).ok_or_else(|| ParameterError::Unknown {
        name: name.into(),
        declared: parameters.iter().map(|parameter| parameter.name.clone()).collect(),
    })
}

fn read_value(parameter: &Parameter, text: &str) -> Result<f64, ParameterError> {
    let number = text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let value = number.ok_or_else(|| ParameterError::NotANumber { name: parameter.name.clone(), text: text.into() })?;
    parameter.check_value(value).map_err(|_| ParameterError::Unfit { parameter: parameter.clone(), value })?;
    Ok(value)
}

impl Script {
    /// The same script with these values for its parameters, in its author's own file.
    pub fn with_options(&self, options: &BTreeMap<String, String>) -> Result<Script, ParameterError> {
        if options.is_empty() {
            return Ok(self.clone());
        }
        let waiter = &Waiter::default();
        let template = self.template(waiter)?;
        let parameters = template.parameters();
        let values = options.iter().map(|(name, text)| Ok((name.clone(), read_value(find(&parameters, name)?, text)?)));
        let values: Values = values.collect::<Result<_, ParameterError>>()?;
        if self.project.is_none() {
            return Ok(Script { source: template.fill(&values).into(), ..self.clone() });
        }
        let mut files = self.files();
        for index in 0..files.len() {
            let SourceFile { name, text } = &mut files[index];
            match Template::read(text.clone(), project::is_typescript(name), waiter) {
                Ok(own) if own.parameters() == parameters => {
                    *text = own.fill(&values).into();
                    return self.with_files(files).map_err(|error| ParameterError::Unbuilt(error.into()));
                }
                // Another file may use the name for something else.
                Ok(_) | Err(ParameterError::Misdeclared { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Err(ParameterError::Renamed)
    }

    /// Of what runs. A fault names the author's own file and line.
    pub fn template(&self, waiter: &Waiter) -> Result<Template, ParameterError> {
        Template::read(self.source.clone(), false, waiter).map_err(|error| match error {
            ParameterError::Misdeclared { line, fault, .. } => {
                let (file, line) = self.place_of(line).unwrap_or((None, line));
                ParameterError::Misdeclared { file, line, fault }
            }
            other => other,
        })
    }

    /// What would run it. Its variants are pinned to that, since each would else be weighed in a trial of its own.
    pub fn settled_runtime(
        &self,
        game: &'static dyn Game,
        time: TimeControl,
        waiter: &Waiter,
    ) -> Result<Runtime, ParameterError> {
        match Subject::new(self, game, true).filter(|_| self.runtime == Runtime::Auto) {
            Some(subject) => Ok(weight::runtime_for(subject.weigh(game, &Setup::default(), waiter)?, time)),
            None => Ok(self.first_runtime()),
        }
    }
}
