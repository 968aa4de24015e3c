//! Parameters as text: in a flag, and in the log of a program.

use std::str::FromStr;

use crate::competition::spsa::{Parameter, RangeFault};

const LOG_WORD: &str = "@parameter";

/// A parameter to tune, as `NAME`, `NAME=MIN,MAX` or `NAME=START,MIN,MAX[,STEP]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub name: String,
    pub start: Option<f64>,
    pub range: Option<[f64; 2]>,
    pub step: Option<f64>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", say!("files-parameter-bad-choice"))]
pub struct BadChoice;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadLogLine {
    #[error("{}", say!("files-parameter-bad-line", line = _0, word = LOG_WORD))]
    Form(String),
    #[error("{}", say!("files-parameter-bad-range", line = _0, why = _1))]
    Range(String, RangeFault),
}

fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<f64>> {
    words.map(|word| word.trim().parse().ok().filter(|number: &f64| number.is_finite())).collect()
}

impl FromStr for Choice {
    type Err = BadChoice;

    fn from_str(text: &str) -> Result<Choice, BadChoice> {
        let (name, given) = match text.split_once('=') {
            Some((name, list)) => (name.trim(), numbers(list.split(',')).ok_or(BadChoice)?),
            None => (text.trim(), Vec::new()),
        };
        let named = Choice { name: name.into(), ..Choice::default() };
        match given[..] {
            _ if name.is_empty() => Err(BadChoice),
            [] => Ok(named),
            [min, max] => Ok(Choice { range: Some([min, max]), ..named }),
            [start, min, max] | [start, min, max, _] => {
                Ok(Choice { start: Some(start), range: Some([min, max]), step: given.get(3).copied(), ..named })
            }
            _ => Err(BadChoice),
        }
    }
}

/// Of two lines with one name, the first counts.
pub fn declared_in_log(log: &[String]) -> Result<Vec<Parameter>, BadLogLine> {
    let mut parameters: Vec<Parameter> = Vec::new();
    for line in log {
        let mut words = line.split_whitespace();
        if words.next() != Some(LOG_WORD) {
            continue;
        }
        let shown = || crate::referee::printable(line.trim());
        let name = words.next().filter(|name| !name.contains(char::is_control));
        let given = numbers(words).unwrap_or_default();
        let (Some(name), &[value, min, max] | &[value, min, max, _]) = (name, &given[..]) else {
            return Err(BadLogLine::Form(shown()));
        };
        if parameters.iter().all(|known| known.name != name) {
            let parameter = Parameter { name: name.into(), value, min, max, step: given.get(3).copied() };
            parameters.push(parameter.checked().map_err(|fault| BadLogLine::Range(shown(), fault))?);
        }
    }
    Ok(parameters)
}
