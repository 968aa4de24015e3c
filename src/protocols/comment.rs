//! The free text that an engine may send between its answers.

/// What begins it in UCI, UCCI, XBoard and Piskvork.
const OPENERS: [&str; 6] = ["info string ", "info message ", "#", "telluser ", "MESSAGE ", "DEBUG "];

/// The line without the words that make it a comment.
pub fn comment_text(line: &str) -> &str {
    let line = line.trim_start();
    OPENERS.iter().find_map(|opener| line.strip_prefix(opener)).unwrap_or(line)
}
