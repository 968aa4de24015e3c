//! Keeps the marks among a program's lines, where the other lines are not all kept.

/// How many marks a turn may have.
pub const MOST_MARKS: usize = 256;

const LONGEST_LINE: usize = 300;

/// Whether a log line is meant as a mark.
pub fn is_mark(line: &str) -> bool {
    line.trim_start().strip_prefix('@').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// The marks of one turn.
#[derive(Debug, Default)]
pub struct MarkLines(Vec<String>);

impl MarkLines {
    /// Returns whether the line is meant as a mark.
    pub fn note(&mut self, line: &str) -> bool {
        let is_meant = is_mark(line);
        // One more than is drawn, so that the log can say that there were too many.
        if is_meant && self.0.len() <= MOST_MARKS {
            self.0.push(line.trim().chars().take(LONGEST_LINE).collect());
        }
        is_meant
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.0)
    }
}
