//! Which of the lines that a failed program wrote says why it failed.

/// How runtimes begin the lines that follow a cause, where they do not indent them.
const TRAILERS: [&str; 8] = ["Node.js v", "}", "stack traceback:", "Stack trace:", "#", "BEGIN failed", "--", "note: "];
const LONGEST_QUOTE: usize = 160;

fn may_be_cause(line: &str) -> bool {
    let is_native_frame = line.split_once(": 0x").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    !line.starts_with(char::is_whitespace) && !is_native_frame && !TRAILERS.iter().any(|start| line.starts_with(start))
}

pub fn last_words(error_lines: &[String]) -> Option<&String> {
    error_lines.iter().rfind(|line| may_be_cause(line))
}

/// The last line with one of `phrases`, unless the program went on and failed with another error.
pub fn unsurvived(error_lines: &[String], phrases: &[&str]) -> Option<String> {
    let place = error_lines.iter().rposition(|line| phrases.iter().any(|phrase| line.contains(phrase)))?;
    let is_error = |line: &String| may_be_cause(line) && ["Error", "Exception"].iter().any(|word| line.contains(word));
    let survived = error_lines[place + 1..].iter().any(is_error);
    (!survived).then(|| error_lines[place].trim().chars().take(LONGEST_QUOTE).collect())
}
