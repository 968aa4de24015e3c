//! A person's text inside the braces of PGN, which has no escapes and may wrap its lines.
//!
//! What would be misread is written as HTML writes it: `&#125;` for a closing brace.

use super::annotation;
use crate::analysis::variations::tidy_comment;
use crate::games::{Played, Side};
use crate::referee::Turn;

/// What the scanner puts for the end of a line that was only wrapped. No line of a file can hold it.
pub const WRAP: char = '\r';

/// Programs wrap at about 80 letters. Two spaces at its end say that a person ended such a line, as in Markdown.
pub fn looks_wrapped(line: &str) -> bool {
    line.len() >= 60 && (60..=100).contains(&line.chars().count()) && !line.ends_with("  ")
}

/// Without the score and time that it may begin with.
pub fn without_annotation(comment: &str) -> &str {
    annotation::read(comment, &mut Turn::new(Side::First, Played { action: String::new(), effect: None }))
}

/// Its lines are still to be joined.
pub fn escape(text: &str) -> Vec<String> {
    let is_like_annotation = without_annotation(&text.replace('\n', " ")).len() < text.len();
    let escape_line = |(number, line): (usize, &str)| {
        let mut escaped = String::with_capacity(line.len());
        for (place, letter) in line.char_indices() {
            // At the start of a line, these two would begin a tag or an escape.
            let starts_badly = if number == 0 { is_like_annotation } else { matches!(letter, '[' | '%') };
            if matches!(letter, '{' | '}') || line[place..].starts_with("&#") || (place == 0 && starts_badly) {
                escaped += &format!("&#{};", u32::from(letter));
            } else {
                escaped.push(letter);
            }
        }
        escaped
    };
    text.split('\n').enumerate().map(escape_line).collect()
}

pub fn unescape(text: &str) -> String {
    tidy_comment(&read_coded_letters(&text.replace("\r\n", "\n\n").replace(WRAP, " "), |_| true))
}

pub fn read_coded_letters(text: &str, may_be_coded: fn(char) -> bool) -> String {
    let mut pieces = text.split("&#");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let coded =
            piece.split_once(';').and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        match coded.filter(|&(letter, _)| may_be_coded(letter)) {
            Some((letter, rest)) => plain.extend(std::iter::once(letter).chain(rest.chars())),
            None => plain.extend(["&#", piece]),
        }
    }
    plain
}
