//! Colours for code, a line at a time. It only looks at tokens, so it copes with code that is half typed.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId};

use super::document::Document;
use crate::ui::theme::Palette;

const BRACE_KEYWORDS: &str = "as async auto await bool break case catch class const continue default do double else \
    enum export extends false finally fn for from function if impl import in instanceof int interface let match mut \
    new null of private pub public return static struct switch this throw true try type typeof undefined use using var \
    void while yield";
const PYTHON_KEYWORDS: &str = "and as assert break class continue def del elif else except False finally for from \
    global if import in is lambda None not or pass raise return True try while with yield";

/// A longer line is packed code, which nobody reads.
const LONGEST_COLOURED: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// JavaScript, and the others that look like C.
    Braces,
    Python,
}

impl Language {
    pub fn of_file(name: &str) -> Language {
        if name.ends_with(".py") { Language::Python } else { Language::Braces }
    }

    pub fn comment_start(self) -> &'static str {
        match self {
            Language::Braces => "// ",
            Language::Python => "# ",
        }
    }

    pub fn block_openers(self) -> &'static [char] {
        match self {
            Language::Braces => &['{', '[', '('],
            Language::Python => &['{', '[', '(', ':'],
        }
    }

    fn is_keyword(self, word: &str) -> bool {
        let keywords = if self == Language::Python { PYTHON_KEYWORDS } else { BRACE_KEYWORDS };
        keywords.split(' ').any(|keyword| keyword == word)
    }
}

pub fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Comment,
    Quoted,
    Number,
    Word,
    Other,
}

/// A comment or a string that goes on from the line before, and what will close it.
pub type Unclosed = Option<(Token, &'static str)>;

/// What is unclosed at the start of each line, as far down as it has been asked for.
#[derive(Default)]
pub struct LineStates(Vec<Unclosed>);

impl LineStates {
    pub fn forget_after(&mut self, line: usize) {
        self.0.truncate(line + 1);
    }

    pub fn at(&mut self, document: &Document, line: usize, language: Language) -> Unclosed {
        while self.0.len() <= line {
            let above = self.0.len().checked_sub(1);
            self.0.push(above.and_then(|above| scan(document.line(above), self.0[above], language, |_, _| {})));
        }
        self.0[line]
    }
}

pub fn colour(line: &str, unclosed: Unclosed, language: Language, font: &FontId, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    let mut append = |text: &str, colour: Color32| job.append(text, 0.0, TextFormat::simple(font.clone(), colour));
    if line.is_empty() || line.len() > LONGEST_COLOURED {
        append(line, palette.text);
        return job;
    }
    scan(line, unclosed, language, |text, token| {
        let colour = match token {
            Token::Comment => palette.muted,
            Token::Quoted => palette.good,
            Token::Number => palette.accent,
            Token::Word if language.is_keyword(text) => palette.keyword,
            Token::Word | Token::Other => palette.text,
        };
        append(text, colour);
    });
    job
}

/// Returns what the line leaves unclosed.
fn scan(line: &str, mut unclosed: Unclosed, language: Language, mut visit: impl FnMut(&str, Token)) -> Unclosed {
    let mut rest = line;
    while !rest.is_empty() {
        let (length, token) = match unclosed {
            Some((token, closer)) => {
                let end = end_of(rest, closer, token);
                unclosed = unclosed.filter(|_| end.is_none());
                (end.unwrap_or(rest.len()), token)
            }
            None => {
                let (length, token, closer) = first_token(rest, language);
                unclosed = closer.map(|closer| (token, closer));
                (length, token)
            }
        };
        visit(&rest[..length], token);
        rest = &rest[length..];
    }
    unclosed.filter(|(_, closer)| !matches!(*closer, "\"" | "'"))
}

/// Its length in bytes. Of a string or a block comment it is only the opening, with what closes it.
fn first_token(text: &str, language: Language) -> (usize, Token, Option<&'static str>) {
    let until = |ends: &dyn Fn(char) -> bool| {
        text.char_indices().skip(1).find(|&(_, letter)| ends(letter)).map_or(text.len(), |(at, _)| at)
    };
    let quote = || ["\"\"\"", "\"", "'", "`"].into_iter().find(|quote| text.starts_with(quote));
    match text.chars().next().unwrap_or_default() {
        '/' | '#' if text.starts_with(language.comment_start().trim_end()) => (text.len(), Token::Comment, None),
        '/' if text.starts_with("/*") => (2, Token::Comment, Some("*/")),
        '"' | '\'' | '`' => (quote().map_or(1, str::len), Token::Quoted, quote()),
        '0'..='9' => (until(&|letter| !is_word(letter) && letter != '.'), Token::Number, None),
        first if is_word(first) => (until(&|letter| !is_word(letter)), Token::Word, None),
        _ => (until(&|letter| is_word(letter) || "/#\"'`".contains(letter)), Token::Other, None),
    }
}

fn end_of(text: &str, closer: &str, token: Token) -> Option<usize> {
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' && token == Token::Quoted {
            letters.next();
        } else if text[at..].starts_with(closer) {
            return Some(at + closer.len());
        }
    }
    None
}
