//! Finds the games in a record's lines. It knows no game's rules, and always finds its way to the next game.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;

use super::{RecordFile, Skipped, comments};
use crate::analysis::variations::marks;
use crate::games::GameResult;

/// For one game's text.
pub const GAME_LIMIT: usize = 4 << 20;
const NUMBER_ENDS: [char; 4] = ['.', '．', '、', '…'];

/// A comment without its braces, or a variation with its brackets and all that is within them.
#[derive(Debug)]
pub struct Note {
    /// How many words came before it.
    pub place: usize,
    /// Where it begins.
    pub line: u64,
    /// A line that was only wrapped ends in [`comments::WRAP`].
    pub text: String,
    pub is_variation: bool,
}

#[derive(Debug, Default)]
pub struct RawGame {
    pub line: u64,
    pub tags: Vec<(String, String)>,
    /// The words of the main line, each followed by a space.
    pub text: String,
    /// Each with its line.
    pub words: Vec<(Range<usize>, u64)>,
    pub notes: Vec<Note>,
    /// Such as `!?`, each with how many words came before it.
    pub marks: Vec<(usize, u8)>,
    pub result: Option<GameResult>,
    pub is_numbered: bool,
    pub fault: Option<Skipped>,
    /// Bytes of the lines that it has spanned.
    pub size: usize,
}

impl RawGame {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    fn spoil(&mut self, line: u64, why: impl Into<String>) {
        self.fault.get_or_insert_with(|| Skipped { line, why: why.into() });
    }
}

pub fn read_result(word: &str) -> Option<GameResult> {
    Some(match word {
        "1-0" | "1–0" | "1:0" | "2-0" | "红胜" | "紅勝" | "红先胜" | "紅先勝" => GameResult::First,
        "0-1" | "0–1" | "0:1" | "0-2" | "黑胜" | "黑勝" | "红先负" | "紅先負" => GameResult::Second,
        "1/2-1/2" | "1/2–1/2" | "½-½" | "½–½" | "1/2" | "0.5-0.5" | "1-1" | "和棋" | "和局" => {
            GameResult::Draw
        }
        "*" => GameResult::Unknown,
        _ => return None,
    })
}

fn without_digits(word: &str) -> &str {
    word.trim_start_matches(|letter: char| letter.is_ascii_digit() || ('０'..='９').contains(&letter))
}

pub fn without_number(word: &str) -> &str {
    let rest = without_digits(word);
    if rest.is_empty() || rest.starts_with(NUMBER_ENDS) { rest.trim_start_matches(NUMBER_ENDS) } else { word }
}

/// Those that a word is or ends in, as in `e4!?`, `$14` and `+-`.
pub fn marks_in(word: &str) -> impl Iterator<Item = u8> {
    let mut parts = word.split('$');
    let first = parts.next().unwrap_or_default();
    let sign =
        if first.contains(char::is_alphanumeric) { &first[first.trim_end_matches(['!', '?']).len()..] } else { first };
    marks::read(sign).into_iter().chain(parts.filter_map(|number| number.parse().ok().filter(|&number| number > 0)))
}

/// `[Name "value"]`, and what follows it. A quote inside the value need not be escaped.
fn split_tag(text: &str) -> Option<((String, String), &str)> {
    let (name, rest) = text.strip_prefix('[')?.trim_start().split_once(['"', '“'])?;
    let name = Some(name.trim_end()).filter(|name| {
        !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
    })?;
    let mut value = String::new();
    let mut letters = rest.chars();
    while let Some(letter) = letters.next() {
        match (letter, letters.as_str()) {
            ('\\', after) if after.starts_with(['"', '\\']) && after.trim_end() != "\"]" => {
                value.extend(letters.next())
            }
            ('"' | '”', after) if after.trim_start().starts_with(']') => {
                return Some(((name.into(), value), &after.trim_start()[1..]));
            }
            _ => value.push(letter),
        }
    }
    Some(((name.into(), value.trim_end().trim_end_matches([']', '"']).into()), ""))
}

#[derive(Default)]
struct State {
    line: u64,
    game: RawGame,
    /// The one that is open.
    note: Option<Note>,
    is_in_comment: bool,
    depth: u32,
    finished: VecDeque<RawGame>,
}

pub struct Scanner {
    pub file: RecordFile,
    state: State,
}

impl Scanner {
    pub fn new(file: RecordFile) -> Scanner {
        Scanner { file, state: State::default() }
    }

    pub fn next_game(&mut self) -> io::Result<Option<RawGame>> {
        while self.state.finished.is_empty() {
            let Some(line) = self.file.next_line()? else {
                self.state.end_game();
                break;
            };
            self.state.take_line(&line);
        }
        Ok(self.state.finished.pop_front())
    }
}

impl State {
    fn end_game(&mut self) {
        if let Some(Note { line, .. }) = self.note.take() {
            self.game.spoil(
                line,
                if self.is_in_comment { "a comment is never closed" } else { "a variation is never closed" },
            );
        }
        self.is_in_comment = false;
        self.depth = 0;
        let game = std::mem::take(&mut self.game);
        if !game.tags.is_empty() || !game.words.is_empty() || game.size > GAME_LIMIT {
            self.finished.push_back(game);
        }
    }

    fn take_line(&mut self, line: &str) {
        self.line += 1;
        let mut rest = line.trim_start_matches('\u{feff}');
        // A comment may quote a tag, but hardly this one at the start of a line.
        if self.note.is_some()
            && split_tag(rest).is_some_and(|((name, _), _)| !self.is_in_comment || name == "Event" || name == "Game")
        {
            self.end_game();
        }
        self.game.size += line.len();
        if self.game.size > GAME_LIMIT {
            self.game.spoil(self.line, format!("the game is longer than the limit of {} MB", GAME_LIMIT >> 20));
            if split_tag(rest).is_none() {
                return;
            }
            self.end_game();
        }
        if rest.starts_with('%') && self.note.is_none() {
            return;
        }
        while !rest.is_empty() {
            rest = if self.note.is_some() { self.take_note(rest) } else { self.take_token(rest.trim_start()) };
        }
        if let Some(note) = &mut self.note {
            note.text.push(if comments::looks_wrapped(line) { comments::WRAP } else { '\n' });
        }
    }

    fn new_note(&self, text: &str, is_variation: bool) -> Note {
        Note { place: self.game.words.len(), line: self.line, text: text.into(), is_variation }
    }

    fn take_note<'a>(&mut self, text: &'a str) -> &'a str {
        let stops: &[char] = if self.is_in_comment { &['}'] } else { &['{', '(', ')', ';'] };
        let (piece, rest) = text.split_at(text.find(stops).map_or(text.len(), |stop| stop + 1));
        match piece.chars().next_back().filter(|last| stops.contains(last)) {
            Some('(') => self.depth += 1,
            Some(')') => self.depth -= 1,
            Some(';') => {
                self.note.iter_mut().for_each(|note| note.text += text);
                return "";
            }
            Some(brace) => self.is_in_comment = brace == '{',
            None => {}
        }
        self.note.iter_mut().for_each(|note| note.text += piece);
        if let Some(note) = self.note.take_if(|_| !self.is_in_comment && self.depth == 0) {
            let text = note.text.strip_suffix('}').unwrap_or(&note.text).trim().into();
            self.game.notes.push(Note { text, ..note });
        }
        rest
    }

    fn take_token<'a>(&mut self, text: &'a str) -> &'a str {
        match text.as_bytes().first() {
            None => return text,
            Some(b'{') => (self.note, self.is_in_comment) = (Some(self.new_note("", false)), true),
            Some(b'(') => (self.note, self.depth) = (Some(self.new_note("(", true)), 1),
            Some(b';') => {
                self.game.notes.push(self.new_note(text[1..].trim(), false));
                return "";
            }
            Some(b'[') if let Some((tag, rest)) = split_tag(text) => {
                let is_next = |game: &RawGame| {
                    game.is_numbered || game.tags.is_empty() || game.tag(&tag.0).is_some() && tag.0 == game.tags[0].0
                };
                if is_next(&self.game) || self.game.words.len() > 1 {
                    self.end_game();
                    self.game.line = self.line;
                }
                self.game.tags.push(tag);
                return rest;
            }
            Some(b')' | b'}' | b'[' | b']') => {}
            Some(_) => {
                let end = text
                    .find(|letter: char| letter.is_whitespace() || matches!(letter, '{' | '}' | '(' | ')' | ';' | '['));
                let (word, rest) = text.split_at(end.unwrap_or(text.len()));
                self.take_word(word);
                return rest;
            }
        }
        &text[1..]
    }

    fn take_word(&mut self, mut word: &str) {
        if let Some(result) = read_result(word) {
            self.game.result = Some(result);
            return self.end_game();
        }
        let game = &mut self.game;
        let after_number = without_digits(word);
        if after_number.len() < word.len() && (after_number.is_empty() || after_number.starts_with(NUMBER_ENDS)) {
            // What came before the first move is no part of the game.
            if !game.is_numbered && word.starts_with("1.") && !word.starts_with("1..") {
                game.text = String::new();
                game.words = Vec::new();
                game.line = if game.tags.is_empty() { self.line } else { game.line };
                game.notes.iter_mut().for_each(|note| note.place = 0);
                game.marks.clear();
            }
            game.is_numbered |= !after_number.is_empty();
            word = after_number.trim_start_matches(NUMBER_ENDS);
        }
        let whole = word;
        word = word.split('$').next().unwrap_or_default();
        // The rest are judgements such as `+-` and `!?`.
        if word.contains(char::is_alphanumeric) && word != "e.p." || word == "--" {
            game.words.push((game.text.len()..game.text.len() + word.len(), self.line));
            game.text.extend([word, " "]);
        }
        // Most words end in a square, and so have no mark.
        if word.len() < whole.len() || word.ends_with(|last: char| !last.is_alphanumeric()) {
            game.marks.extend(marks_in(whole).map(|mark| (game.words.len(), mark)));
        }
    }
}
