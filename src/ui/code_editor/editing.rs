//! The edits and moves that know of words, indentation and comments.

use std::ops::Range;

use super::document::{Document, Selection};
use super::highlight::{Language, is_word};

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The length of the spaces that come first, and of the word or the signs after them.
fn word_length(letters: impl Iterator<Item = char>) -> usize {
    let mut letters = letters.peekable();
    let spaces: usize =
        std::iter::from_fn(|| letters.next_if(|letter| letter.is_whitespace())).map(char::len_utf8).sum();
    let begins_word = letters.peek().copied().is_some_and(is_word);
    let is_alike = |letter: &char| !letter.is_whitespace() && is_word(*letter) == begins_word;
    spaces + letters.take_while(is_alike).map(char::len_utf8).sum::<usize>()
}

impl Document {
    /// One character or one word before the caret.
    pub fn place_before(&self, by_word: bool) -> usize {
        let caret = self.selection.caret;
        let mut letters = self.text()[..caret].chars().rev();
        caret - if by_word { word_length(letters) } else { letters.next().map_or(0, char::len_utf8) }
    }

    pub fn place_after(&self, by_word: bool) -> usize {
        let caret = self.selection.caret;
        let mut letters = self.text()[caret..].chars();
        caret + if by_word { word_length(letters) } else { letters.next().map_or(0, char::len_utf8) }
    }

    pub fn word_at(&self, place: usize) -> Range<usize> {
        let (before, after) = self.text().split_at(place);
        before.trim_end_matches(is_word).len()..self.text().len() - after.trim_start_matches(is_word).len()
    }

    /// Where the code on this line begins.
    pub fn code_start(&self, line: usize) -> usize {
        self.line_range(line).start + indentation(self.line(line)).len()
    }

    /// With its line break.
    pub fn whole_line(&self, line: usize) -> Range<usize> {
        let range = self.line_range(line);
        range.start..(range.end + 1).min(self.text().len())
    }

    /// One level of indentation, as this text has it.
    fn level(&self) -> &'static str {
        // A single space is the margin of a block comment.
        match self.text().lines().map(indentation).find(|indent| !matches!(*indent, "" | " ")) {
            Some(indent) if indent.starts_with('\t') => "\t",
            Some(indent) if indent.len() >= 4 => "    ",
            _ => "  ",
        }
    }

    /// From the line's start to the selection.
    fn line_head(&self) -> &str {
        let start = self.selection.range().start;
        &self.text()[self.line_range(self.line_of(start)).start..start]
    }

    fn is_in_indentation(&self) -> bool {
        let head = self.line_head();
        self.selection.is_empty() && !head.is_empty() && indentation(head) == head
    }

    pub fn break_line(&mut self, language: Language) {
        let range = self.selection.range();
        let head = self.line_head();
        let same_level = format!("\n{}", indentation(head));
        let opens_block = head.trim_end().ends_with(language.block_openers());
        let mut text = same_level.clone() + if opens_block { self.level() } else { "" };
        let caret = Selection::at(range.start + text.len());
        if opens_block && self.text()[range.end..].starts_with(['}', ']', ')']) {
            text += &same_level;
        }
        self.replace(range, &text, caret);
    }

    /// A bracket that closes on a line of its own goes one level back.
    pub fn type_text(&mut self, text: &str) {
        let line = self.line_of(self.selection.caret);
        let above = line.checked_sub(1).map_or("", |above| self.line(above));
        let opens_block = above.trim_end().ends_with(['{', '[', '(']);
        let is_inside = self.line_head().len() >= indentation(above).len() + usize::from(opens_block);
        if matches!(text, "}" | "]" | ")") && self.is_in_indentation() && is_inside {
            let start = self.level_start();
            self.replace(start..self.selection.caret, text, Selection::at(start + text.len()));
        } else {
            self.insert_typed(text);
        }
    }

    /// Where the last level of the indentation before the caret begins.
    fn level_start(&self) -> usize {
        let head = self.line_head();
        self.selection.caret - if head.ends_with('\t') { 1 } else { (head.len() - 1) % self.level().len() + 1 }
    }

    pub fn delete_before(&mut self, by_word: bool) {
        self.delete_to(if self.is_in_indentation() { self.level_start() } else { self.place_before(by_word) });
    }

    /// The selection, if there is one.
    pub fn delete_to(&mut self, place: usize) {
        let selection = self.selection;
        let range = if selection.is_empty() { Selection { anchor: place, ..selection } } else { selection }.range();
        self.replace(range.clone(), "", Selection::at(range.start));
    }

    /// A line that the selection only reaches the start of is not among them.
    fn selected_lines(&self) -> Range<usize> {
        let range = self.selection.range();
        let last = range.end - usize::from(!range.is_empty());
        self.line_of(range.start)..self.line_of(last) + 1
    }

    /// `change` gives the part of a line to replace, and its replacement. The selection stays with its text.
    fn change_lines<'a>(&mut self, change: impl Fn(&str) -> (Range<usize>, &'a str)) {
        let lines = self.selected_lines();
        let whole = self.line_range(lines.start).start..self.line_range(lines.end - 1).end;
        let old = self.selection;
        let mut moved = old;
        let mut changed = Vec::new();
        for line in lines {
            let start = self.line_range(line).start;
            let mut text = self.line(line).to_owned();
            let (part, with) = change(&text);
            for (was, now) in [(old.anchor, &mut moved.anchor), (old.caret, &mut moved.caret)] {
                if was > start + part.start || (was == start + part.start && old.is_empty()) {
                    *now = *now + with.len() - part.len().min(was - start - part.start);
                }
            }
            text.replace_range(part, with);
            changed.push(text);
        }
        self.replace(whole, &changed.join("\n"), moved);
    }

    pub fn indent(&mut self) {
        let level = self.level();
        if self.selection.is_empty() {
            self.insert(level);
        } else {
            self.change_lines(|line| (0..0, if line.is_empty() { "" } else { level }));
        }
    }

    pub fn outdent(&mut self) {
        let level = self.level().len();
        self.change_lines(|line| (0..if line.starts_with('\t') { 1 } else { indentation(line).len().min(level) }, ""));
    }

    /// Takes the comment signs away if every line has one, and adds them otherwise.
    pub fn toggle_comments(&mut self, language: Language) {
        let with_space = language.comment_start();
        let sign = with_space.trim_end();
        let is_blank = |line: &str| line.trim().is_empty();
        let written = || self.selected_lines().map(|line| self.line(line)).filter(|line| !is_blank(line));
        let are_comments = written().all(|line| line[indentation(line).len()..].starts_with(sign));
        let margin = written().map(|line| indentation(line).len()).min().unwrap_or(0);
        self.change_lines(|line| {
            let code = indentation(line).len();
            match are_comments {
                _ if is_blank(line) => (0..0, ""),
                true if line[code..].starts_with(with_space) => (code..code + with_space.len(), ""),
                true => (code..code + sign.len(), ""),
                false => (margin..margin, with_space),
            }
        });
    }
}
