//! The text of one game, parted into tags, words and notes.

use std::ops::Range;

use super::words;
use crate::formats::records::Skipped;
use crate::formats::text;
use crate::games::GameResult;

/// Enough for most games, so that their lists do not grow.
const USUAL_WORDS: usize = 128;
/// A game that lacks its result shares one of its first so many tags with the next.
const USUAL_TAGS: usize = 16;

/// A comment without its braces, or a variation with its brackets and all that is within them.
#[derive(Debug)]
pub struct Note {
    /// How many words came before it.
    pub place: usize,
    /// Where it begins.
    pub line: u64,
    /// A line that was only wrapped ends in [`crate::formats::records::comments::WRAP`].
    pub text: String,
    pub is_variation: bool,
}

#[derive(Debug, Default)]
pub struct RawGame {
    pub line: u64,
    pub tags: Vec<(String, String)>,
    /// The words of the main line as they are written, each followed by a space.
    pub text: String,
    /// Each with its line.
    pub words: Vec<(Range<usize>, u64)>,
    pub notes: Vec<Note>,
    /// Such as `!?`, each with how many words came before it.
    pub marks: Vec<(usize, u8)>,
    pub result: Option<GameResult>,
    pub is_numbered: bool,
    /// How often a move's number was one more than the last.
    pub later_numbers: usize,
    last_number: Option<u32>,
    /// The first bare number or unknown sign among the moves, with its line.
    pub first_dropped: Option<(String, u64)>,
    pub fault: Option<Skipped>,
    /// Bytes of text that it has spanned.
    pub size: usize,
    /// For a reader that wants only the opening: a fault after so many single moves does not matter.
    pub wanted_plies: Option<usize>,
}

impl RawGame {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    /// With its line.
    pub fn word(&self, index: usize) -> Option<(&str, u64)> {
        self.words.get(index).map(|(range, line)| (&self.text[range.clone()], *line))
    }

    pub(super) fn spoil(&mut self, line: u64, why: impl Into<String>) {
        self.fault.get_or_insert_with(|| Skipped { line, why: why.into() });
    }

    /// Whether a tag of this name would begin the next game.
    pub(super) fn is_over_at_tag(&self, name: &str) -> bool {
        if self.is_numbered || self.tags.first().is_none_or(|(first, _)| first == name) {
            return true;
        }
        // Words may also be a remark between two tags of one game.
        let has_text = !self.words.is_empty() || !self.marks.is_empty();
        let has_square = |index| self.word(index).is_some_and(|(word, _)| word.ends_with(words::is_digit));
        has_text && (self.tags.iter().take(USUAL_TAGS).any(|(own, _)| own == name) || (0..2).all(has_square))
    }

    /// As in PDN, which alone has comments that begin with `%` in the middle of a line.
    pub(super) fn may_have_numbered_squares(&self) -> bool {
        let last = self.word(self.words.len().saturating_sub(1));
        last.is_none_or(|(word, _)| word.starts_with(words::is_digit) && !word.starts_with("0-0"))
    }

    /// Any word but a result.
    pub(super) fn take_word(&mut self, written: &str, line: u64) {
        let (number, word) = words::split_number(written);
        if !number.is_empty() {
            if words::is_date(written) {
                return self.push_word(written, line);
            }
            self.take_number(number, line);
        }
        if word.is_empty() {
            return;
        }
        let kept = words::move_or_remark(word);
        kept.inspect(|kept| self.push_word(kept, line));
        // Most words end in a square, and so have no mark.
        if kept.is_none_or(|kept| kept.len() < word.len() || !kept.ends_with(char::is_alphanumeric)) {
            let marks = self.marks.len();
            self.marks.extend(words::marks_in(word).into_iter().map(|mark| (self.words.len(), mark)));
            if kept.is_none() && self.marks.len() == marks && !words::is_filler(word) {
                self.first_dropped.get_or_insert_with(|| (word.into(), line));
            }
        }
    }

    pub(super) fn push_word(&mut self, word: &str, line: u64) {
        if self.words.is_empty() {
            self.words.reserve(USUAL_WORDS);
            self.text.reserve(USUAL_WORDS * 4);
            self.line = if self.tags.is_empty() { line } else { self.line };
        }
        self.words.push((self.text.len()..self.text.len() + word.len(), line));
        self.text.push_str(word);
        self.text.push(' ');
    }

    fn take_number(&mut self, written: &str, line: u64) {
        let plain = text::fold(written);
        let Ok(number) = plain.trim_end_matches(['.', '、']).parse::<u32>() else { return };
        // What came before the first move is no part of the game.
        if !self.is_numbered && number == 1 && !plain.ends_with("..") {
            self.text.clear();
            self.words.clear();
            self.line = if self.tags.is_empty() { line } else { self.line };
            self.notes.iter_mut().for_each(|note| note.place = 0);
            self.marks.clear();
            self.first_dropped = None;
        }
        self.is_numbered = true;
        let last = self.last_number.replace(number);
        self.later_numbers += usize::from(last.is_some() && last == number.checked_sub(1));
    }
}
