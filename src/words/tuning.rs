//! Parameters, and what came of tuning them.

use std::fmt::{Display, Formatter, Result};

use super::suggest;
use crate::competition::Tally;
use crate::competition::spsa::{Parameter, RangeFault, Spsa, TestScore, TuneOutcome};
use crate::players::script::parameters::{KEYS, Misdeclared, ParameterError};
use crate::referee::{Explanation, printable};

/// How a script declares a parameter.
pub const DECLARATION: &str = "export const parameters = { power: { value: 1.2, min: 0.5, max: 1.6 } };";

/// Such as "from 1 to 9, in steps of 2".
pub fn range(Parameter { min, max, step, .. }: &Parameter) -> String {
    let steps = step.map(|step| format!(", in steps of {step}")).unwrap_or_default();
    format!("from {min} to {max}{steps}")
}

/// Such as "power 1.2, depth 3".
pub fn values<'a>(values: impl IntoIterator<Item = (&'a String, &'a f64)>) -> String {
    const MOST_LISTED: usize = 20;
    let mut all = values.into_iter().map(|(name, value)| format!("{:.40} {value}", printable(name)));
    let listed = all.by_ref().take(MOST_LISTED).collect::<Vec<_>>().join(", ");
    if all.next().is_some() { format!("{listed}, …") } else { listed }
}

/// For the version that a tune of version `base` has made.
pub fn tuned_note(base: u32, score: TestScore, values: &str) -> String {
    format!("Tuned from v{base}: {score}. Values: {values}")
}

/// For the version that sliders have made.
pub fn slider_note(base: u32, values: &str) -> String {
    format!("v{base} with other values, not tested: {values}")
}

/// How a tune of version `base` ended.
pub fn verdict(outcome: TuneOutcome, base: u32) -> String {
    match outcome {
        TuneOutcome::NoEffect => "These parameters changed no result: each pair of games was level, whatever the \
                                  values. Does the bot read them? No version was saved."
            .into(),
        TuneOutcome::Unchanged => format!("The tune came back to the values of v{base}. No version was saved."),
        TuneOutcome::NotStronger(score) => {
            format!("The tuned values are not clearly stronger than v{base}: {score}. No version was saved.")
        }
        TuneOutcome::Undecided(score) => {
            format!("The test could not tell the tuned values from v{base}: {score}. No version was saved.")
        }
        TuneOutcome::Outdated(score) => format!(
            "The tuned values are stronger than v{base}: {score}. But the bot has changed since, so no version was saved."
        ),
        TuneOutcome::Saved { score, version } => {
            format!("The tuned values are stronger than v{base}: {score}. They are saved as v{version}.")
        }
    }
}

/// The values of a step, as "power 1.2, depth 3".
pub fn step_values(spsa: &Spsa, numbers: &[f64]) -> String {
    values(spsa.parameters.iter().map(|parameter| &parameter.name).zip(numbers))
}

pub fn forfeit_warning(spsa: &Spsa, numbers: &[f64], detail: &Explanation) -> String {
    format!("With {}, the bot lost a game by its own fault. {detail}", step_values(spsa, numbers))
}

/// Nothing if there were none.
pub fn forfeits(count: u32, games: u32) -> Option<String> {
    (count > 0).then(|| format!("{count} of the tune's {games} games ended in a forfeit."))
}

impl Display for TestScore {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        if let Some(elo) = self.elo {
            // The test stops as soon as it can, so more digits would claim too much.
            match (elo / 10.0).round() as i64 * 10 {
                0 => write!(out, "about level, with ")?,
                rounded => write!(out, "about {rounded:+} Elo, with ")?,
            }
        }
        let Tally { wins, draws, losses } = self.tally;
        write!(out, "{wins} won, {draws} drawn and {losses} lost in new games")
    }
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
            Self::Renamed => write!(out, "the file that has the values must itself export them as `parameters`"),
            Self::Unbuilt(error) => error.fmt(out),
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
