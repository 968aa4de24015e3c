//! Parameters, and what came of tuning them.

use std::fmt::{Display, Formatter, Result};

use super::suggest;
use crate::competition::Tally;
use crate::competition::spsa::{Parameter, RangeFault, Spsa, TestScore, TuneOutcome};
use crate::players::script::parameters::{KEYS, Misdeclared, ParameterError};
use crate::referee::{Explanation, printable};
use crate::system::language::comma_list;

/// How a script declares a parameter.
pub const DECLARATION: &str = "export const parameters = { power: { value: 1.2, min: 0.5, max: 1.6 } };";

/// Such as "from 1 to 9, in steps of 2".
pub fn range(Parameter { min, max, step, .. }: &Parameter) -> String {
    match step {
        Some(step) => say!("tuned-range-in-steps", min, max, step),
        None => say!("tuned-range", min, max),
    }
}

/// Such as "power 1.2, depth 3".
pub fn values<'a>(values: impl IntoIterator<Item = (&'a String, &'a f64)>) -> String {
    const MOST_LISTED: usize = 20;
    let mut all = values.into_iter().map(|(name, value)| format!("{:.40} {value}", printable(name)));
    let mut listed = Vec::from_iter(all.by_ref().take(MOST_LISTED));
    listed.extend(all.next().map(|_| "…".into()));
    comma_list(listed)
}

/// For the version that a tune of version `base` has made.
pub fn tuned_note(base: u32, score: TestScore, values: &str) -> String {
    say!("tuned-note", base, score, values)
}

/// For the version that sliders have made.
pub fn slider_note(base: u32, values: &str) -> String {
    say!("tuned-slider-note", base, values)
}

/// How a tune of version `base` ended.
pub fn verdict(outcome: TuneOutcome, base: u32) -> String {
    match outcome {
        TuneOutcome::NoEffect => say!("tuned-no-effect").into(),
        TuneOutcome::Unchanged => say!("tuned-unchanged", base),
        TuneOutcome::NotStronger(score) => say!("tuned-not-stronger", base, score),
        TuneOutcome::Undecided(score) => say!("tuned-undecided", base, score),
        TuneOutcome::Outdated(score) => say!("tuned-outdated", base, score),
        TuneOutcome::Saved { score, version } => say!("tuned-saved", base, score, version),
    }
}

/// The values of a step, as "power 1.2, depth 3".
pub fn step_values(spsa: &Spsa, numbers: &[f64]) -> String {
    values(spsa.parameters.iter().map(|parameter| &parameter.name).zip(numbers))
}

pub fn forfeit_warning(spsa: &Spsa, numbers: &[f64], detail: &Explanation) -> String {
    say!("tuned-forfeit-warning", values = step_values(spsa, numbers), detail)
}

/// Nothing if there were none.
pub fn forfeits(count: u32, games: u32) -> Option<String> {
    (count > 0).then(|| say!("tuned-forfeits", count, games))
}

impl Display for TestScore {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Tally { wins, draws, losses } = self.tally;
        // The test stops as soon as it can, so more digits would claim too much.
        out.write_str(&match self.elo.map(|elo| (elo / 10.0).round() as i64 * 10) {
            None => say!("tuned-score", wins, draws, losses),
            Some(0) => say!("tuned-score-level", wins, draws, losses),
            Some(elo) => say!("tuned-score-elo", elo = format!("{elo:+}"), wins, draws, losses),
        })
    }
}

impl Display for RangeFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(match self {
            Self::TooLarge => say!("tuned-too-large"),
            Self::EmptyRange => say!("tuned-empty-range"),
            Self::BadStep => say!("tuned-bad-step"),
            Self::OutsideRange => say!("tuned-outside-range"),
            Self::BetweenSteps => say!("tuned-between-steps"),
        })
    }
}

impl Display for Misdeclared {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Syntax(error) => out.write_str(&say!("finding-syntax-error", error)),
            Self::NotPlain => out.write_str(&say!("tuned-not-plain", declaration = DECLARATION)),
            Self::Twice(name) => out.write_str(&say!("tuned-twice", name)),
            Self::UnknownKey { name, key } => {
                out.write_str(&say!("tuned-unknown-key", name, key, advice = suggest::advice(key, &KEYS)))
            }
            Self::MissingKey { name, key } => out.write_str(&say!("tuned-missing-key", name, key)),
            Self::NotLiteral { name, key } => out.write_str(&say!("tuned-not-literal", key, name)),
            Self::Range { name, fault } => out.write_str(&say!("tuned-wrong-range", name, fault)),
        }
    }
}

impl Display for ParameterError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Misdeclared { file, line, fault } => {
                let place = match file {
                    Some(file) => say!("source-file-and-line", file, line),
                    None => say!("source-line", line),
                };
                out.write_str(&say!("source-with-place", place, message = fault))
            }
            Self::NestedTooDeeply => out.write_str(say!("finding-nested-too-deeply")),
            Self::Renamed => out.write_str(say!("tuned-renamed")),
            Self::Unbuilt(error) => error.fmt(out),
            Self::Unknown { name, declared } if declared.is_empty() => {
                out.write_str(&say!("tuned-none-declared", name))
            }
            Self::Unknown { name, declared } => {
                out.write_str(&say!("tuned-unknown", name, advice = suggest::advice(name, declared)))
            }
            Self::NotANumber { name, text } => out.write_str(&say!("tuned-not-a-number", name, text)),
            Self::Unfit { parameter, value } => {
                out.write_str(&say!("tuned-unfit", name = parameter.name, range = range(parameter), value))
            }
            Self::Arena(why) => why.fmt(out),
            Self::Cancelled => out.write_str(say!("tuned-cancelled")),
        }
    }
}
