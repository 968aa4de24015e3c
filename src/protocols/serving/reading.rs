//! The parts of a front end's line.

use std::time::Duration;

/// Why a command was not carried out.
pub type Refusal = String;

/// The first word, and the rest.
pub fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

pub fn number<T: std::str::FromStr>(text: &str) -> Result<T, Refusal> {
    text.parse().map_err(|_| format!("\"{text}\" is not a number that fits here"))
}

/// A clock that has run out may be negative.
pub fn duration(text: &str, unit: Duration) -> Result<Duration, Refusal> {
    const LONGEST_SECONDS: f64 = 7.0 * 24.0 * 3600.0;
    let seconds = (number::<f64>(text)? * unit.as_secs_f64()).clamp(0.0, LONGEST_SECONDS);
    Duration::try_from_secs_f64(seconds).map_err(|_| format!("\"{text}\" is not a time"))
}
