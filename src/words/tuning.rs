//! Parameters, and what came of tuning them.

use std::fmt::{Display, Formatter, Result};

use super::suggest;
use crate::competition::spsa::{Parameter, RangeFault};
use crate::players::script::parameters::{KEYS, Misdeclared, ParameterError};

/// How a script declares a parameter.
pub const DECLARATION: &str = "export const parameters = { power: { value: 1.2, min: 0.5, max: 1.6 } };";

/// Such as "from 1 to 9, in steps of 2".
pub fn range(Parameter { min, max, step, .. }: &Parameter) -> String {
    let steps = step.map(|step| format!(", in steps of {step}")).unwrap_or_default();
    format!("from {min} to {max}{steps}")
}

impl Display for RangeFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(match self {
            Self::TooLarge => "its numbers may have at most 15 digits before the point",
            Self::EmptyRange => "its min must be below its max",
            Self::BadStep => "its step must be above 0, and fit between its min and its max",
            Self::OutsideRange => "its value is outside its min and its max",
            Self::BetweenSteps => "its value must be its min plus a whole number of steps",
        })
    }
}

impl Display for Misdeclared {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Syntax(error) => write!(out, "syntax error: {error}"),
            Self::NotPlain => write!(out, "parameters must be written out, like this: {DECLARATION}"),
            Self::Twice(name) => write!(out, "\"{name}\" stands twice in `parameters`"),
            Self::UnknownKey { name, key } => {
                write!(out, "the parameter \"{name}\" cannot have `{key}`; {}", suggest::advice(key, &KEYS))
            }
            Self::MissingKey { name, key } => write!(out, "the parameter \"{name}\" has no `{key}`"),
            Self::NotLiteral { name, key } => {
                write!(out, "the `{key}` of the parameter \"{name}\" must be a plain number, such as 1.5")
            }
            Self::Range { name, fault } => write!(out, "the parameter \"{name}\" is wrong: {fault}"),
        }
    }
}

impl Display for ParameterError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Misdeclared { file: Some(file), line, fault } => write!(out, "{file}, line {line}: {fault}"),
            Self::Misdeclared { file: None, line, fault } => write!(out, "line {line}: {fault}"),
            Self::NestedTooDeeply => write!(out, "the source is nested too deeply to be read"),
            Self::Unknown { name, declared } if declared.is_empty() => {
                write!(out, "it has no parameter \"{name}\", since it declares none")
            }
            Self::Unknown { name, declared } => {
                write!(out, "it has no parameter \"{name}\"; {}", suggest::advice(name, declared))
            }
            Self::NotANumber { name, text } => write!(out, "{name} takes a number, and \"{text}\" is none"),
            Self::Unfit { parameter, value } => {
                write!(out, "{} takes a number {}, and not {value}", parameter.name, range(parameter))
            }
            Self::Arena(why) => why.fmt(out),
            Self::Cancelled => write!(out, "it was cancelled"),
        }
    }
}
