//! What is kept of one turn's standard error.

use std::collections::VecDeque;

use crate::players::marks::MarkLines;

/// As much as a script's.
const KEPT_BYTES: usize = 16 << 10;
/// So that empty lines count too.
const LINE_COST: usize = 8;
const LONGEST_LINE: usize = 1000;
/// Enough for a stack trace.
const LAST_LINES: usize = 40;
const GAP: &str = "(the middle of this turn's log is not kept)";

/// The start of a long log, and its end, which says why a program failed.
#[derive(Default)]
pub struct Log {
    first: Vec<String>,
    bytes: usize,
    has_gap: bool,
    last: VecDeque<String>,
    marks: MarkLines,
}

impl Log {
    pub fn add(&mut self, mut line: String) {
        if self.marks.note(&line) {
            return;
        }
        line.truncate(line.floor_char_boundary(LONGEST_LINE));
        self.bytes += line.len() + LINE_COST;
        if self.bytes <= KEPT_BYTES {
            return self.first.push(line);
        }
        self.last.push_back(line);
        if self.last.len() > LAST_LINES {
            self.last.pop_front();
            self.has_gap = true;
        }
    }

    /// Those with any text, but no marks.
    pub fn lines(&self) -> Vec<String> {
        self.first.iter().chain(&self.last).filter(|line| !line.is_empty()).cloned().collect()
    }

    pub fn take(&mut self) -> Vec<String> {
        let Log { mut first, has_gap, last, mut marks, .. } = std::mem::take(self);
        first.extend(has_gap.then(|| GAP.into()).into_iter().chain(last).chain(marks.take()));
        first
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_log_keeps_both_ends_and_says_so() {
        let mut log = Log::default();
        (0..10_000).for_each(|number| log.add(number.to_string()));
        let lines = log.take();
        assert_eq!([&lines[0], &lines[lines.len() - LAST_LINES - 1], &lines[lines.len() - 1]], ["0", GAP, "9999"]);
        assert!(lines.len() < 2000 && log.take().is_empty());
    }
}
