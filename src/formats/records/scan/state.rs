//! The scanner between two pieces of text.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::results::read_result;
use super::tags::{Tag, bare_tag, split_tag};
use super::{GAME_LIMIT, Note, RawGame, words};
use crate::formats::records::comments;
use crate::formats::text::narrow;

/// With more of a line left than this, a finished game is handed over first.
const LONG_LINE: usize = 1 << 12;

#[derive(Default)]
pub struct State {
    line: u64,
    game: RawGame,
    /// The one that is open.
    note: Option<Note>,
    /// The brace that opened the comment which is being read.
    brace: Option<char>,
    depth: u32,
    /// The end of the last line, if it may be the beginning of a move.
    held: String,
    pub finished: VecDeque<RawGame>,
}

impl State {
    pub fn end_file(&mut self) {
        self.take_held();
        self.end_game();
    }

    fn end_game(&mut self) {
        let is_comment = self.brace.take().is_some();
        if let Some(Note { line, .. }) = self.note.take() {
            let why = if is_comment {
                say!("files-record-unclosed-comment")
            } else {
                say!("files-record-unclosed-variation")
            };
            self.game.spoil(line, why);
        }
        self.depth = 0;
        let game = std::mem::take(&mut self.game);
        let has_moves = !game.words.is_empty() || (game.is_numbered && game.first_dropped.is_some());
        if !game.tags.is_empty() || has_moves || game.size > GAME_LIMIT {
            self.finished.push_back(game);
        }
    }

    fn take_held(&mut self) {
        let held = std::mem::take(&mut self.held);
        let mut rest = held.as_str();
        while !rest.is_empty() {
            rest = self.take_word(rest).trim_start();
        }
    }

    /// Returns what is to be read of it.
    pub fn begin_line<'a>(&mut self, line: &'a str) -> Cow<'a, str> {
        let line = line.trim_start_matches('\u{feff}');
        if !self.held.is_empty() {
            if words::are_linked(&self.held, line.trim_start()) {
                self.line += 1;
                return (std::mem::take(&mut self.held) + " " + line).into();
            }
            self.take_held();
        }
        self.line += 1;
        // A comment may quote a tag, but hardly this one at the start of a line.
        if self.note.is_some()
            && split_tag(line).is_some_and(|((name, _), _)| self.brace.is_none() || name == "Event" || name == "Game")
        {
            self.end_game();
        }
        if line.starts_with('%') && self.note.is_none() { "".into() } else { line.into() }
    }

    /// Reads up to the end of a line. Returns what is left of a long one.
    pub fn take_text<'a>(&mut self, text: &'a str) -> &'a str {
        let mut rest = text;
        while !rest.is_empty() {
            if self.game.size > GAME_LIMIT {
                rest = self.skip_to_next_game(rest);
                continue;
            }
            let after = if self.note.is_some() { self.take_note(rest) } else { self.take_token(rest.trim_start()) };
            self.game.size += rest.len() - after.len();
            if self.game.size > GAME_LIMIT {
                self.game.spoil(self.line, say!("files-record-too-large", megabytes = GAME_LIMIT >> 20));
            }
            rest = after;
            if rest.len() > LONG_LINE && !self.finished.is_empty() {
                return rest;
            }
        }
        if let Some(note) = self.note.as_mut().filter(|_| self.game.size <= GAME_LIMIT) {
            note.text.push(if comments::looks_wrapped(text) { comments::WRAP } else { '\n' });
        }
        rest
    }

    fn skip_to_next_game<'a>(&mut self, text: &'a str) -> &'a str {
        let next = text.match_indices('[').map(|(place, _)| &text[place..]).find(|rest| split_tag(rest).is_some());
        next.inspect(|_| self.end_game()).unwrap_or_default()
    }

    fn new_note(&self, text: &str, is_variation: bool) -> Note {
        Note { place: self.game.words.len(), line: self.line, text: text.into(), is_variation }
    }

    fn take_note<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(note) = &mut self.note else { return text };
        let stop = match self.brace {
            Some('{') => text.find('}'),
            Some(_) => text.find(['}', '｝']),
            None => text.find(['{', '(', ')', ';', '%', '｛', '（', '）']),
        };
        let (piece, rest) = text.split_at(stop.unwrap_or(text.len()));
        note.text.push_str(piece);
        let Some(written) = rest.chars().next() else { return rest };
        let rest = &rest[written.len_utf8()..];
        let sign = narrow(written);
        match sign {
            '(' => self.depth += 1,
            ')' => self.depth -= 1,
            '{' => self.brace = Some(written),
            '}' => self.brace = None,
            '%' if !self.game.may_have_numbered_squares() => {}
            _ => {
                note.text.extend([";", rest]);
                return "";
            }
        }
        note.text.extend(note.is_variation.then_some(sign));
        if let Some(mut note) = self.note.take_if(|_| self.brace.is_none() && self.depth == 0) {
            note.text.truncate(note.text.trim_end().len());
            note.text.replace_range(..note.text.len() - note.text.trim_start().len(), "");
            self.game.notes.push(note);
        }
        rest
    }

    fn take_token<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(first) = text.chars().next() else { return text };
        let after = &text[first.len_utf8()..];
        match first {
            '{' | '｛' => (self.note, self.brace) = (Some(self.new_note("", false)), Some(first)),
            '(' if let Some((mark, rest)) = words::split_bracketed_mark(after) => {
                self.game.marks.push((self.game.words.len(), mark));
                return rest;
            }
            '(' | '（' => (self.note, self.depth) = (Some(self.new_note("(", true)), 1),
            '%' if !self.game.may_have_numbered_squares() => {}
            ';' | '%' => {
                self.game.notes.push(self.new_note(after.trim(), false));
                return "";
            }
            '[' | '［' if let Some((tag, rest)) = split_tag(text).or_else(|| self.split_bare_tag(text)) => {
                if self.game.is_over_at_tag(&tag.0) {
                    self.end_game();
                    self.game.line = self.line;
                }
                self.game.tags.push(tag);
                return rest;
            }
            ']' => {}
            '/' if words::is_set_up(text) => return self.take_set_up(text),
            _ if words::may_go_on(text) => {
                text.trim_end().clone_into(&mut self.held);
                return "";
            }
            _ => return self.take_word(text),
        }
        after
    }

    /// Among the moves, `[Black resigns]` is a remark.
    fn split_bare_tag(&self, text: &str) -> Option<(Tag, &'static str)> {
        bare_tag(text).filter(|_| self.game.words.is_empty()).map(|tag| (tag, ""))
    }

    /// Before the first move it says what a `FEN` tag would.
    fn take_set_up<'a>(&mut self, text: &'a str) -> &'a str {
        let (set_up, rest) = text.split_at(text[1..].find('/').map_or(text.len(), |slash| slash + 2));
        let game = &mut self.game;
        match set_up.split('"').nth(1) {
            Some(fen) if game.words.is_empty() => {
                game.line = if game.tags.is_empty() { self.line } else { game.line };
                game.tags.retain(|(name, _)| !name.eq_ignore_ascii_case("FEN"));
                game.tags.push(("FEN".into(), fen.into()));
            }
            _ => game.push_word(set_up, self.line),
        }
        rest
    }

    /// The word that the text begins with, or else a bracket that closes nothing. Returns what follows.
    fn take_word<'a>(&mut self, text: &'a str) -> &'a str {
        let (word, rest) = text.split_at(words::word_length(text));
        if word.is_empty() {
            return &text[text.chars().next().map_or(0, char::len_utf8)..];
        }
        match read_result(word) {
            Some(result) => {
                self.game.result = Some(result);
                self.end_game();
            }
            None => self.game.take_word(word, self.line),
        }
        rest
    }
}
