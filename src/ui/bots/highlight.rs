//! Colours for JavaScript. It only looks at tokens, so it copes with code that is half typed.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId};

use crate::ui::theme::Palette;

const KEYWORDS: &str = "break case catch class const continue default do else export extends false finally for function \
    if in instanceof let new null of return static switch this throw true try typeof undefined var while yield";

/// Beyond this, colouring anew each frame would be felt.
const LONGEST_COLOURED: usize = 200_000;

pub fn javascript(source: &str, font: &FontId, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut rest = source;
    while !rest.is_empty() {
        let (length, colour) =
            if source.len() > LONGEST_COLOURED { (rest.len(), palette.text) } else { token(rest, palette) };
        job.append(&rest[..length], 0.0, TextFormat::simple(font.clone(), colour));
        rest = &rest[length..];
    }
    job
}

/// The length in bytes and the colour of the token that `text` begins with.
fn token(text: &str, palette: &Palette) -> (usize, Color32) {
    let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
    let until = |ends: &dyn Fn(char) -> bool| {
        text.char_indices().skip(1).find(|&(_, letter)| ends(letter)).map_or(text.len(), |(at, _)| at)
    };
    match text.chars().next().unwrap_or_default() {
        '/' if text.starts_with("//") => (until(&|letter| letter == '\n'), palette.muted),
        '/' if text.starts_with("/*") => (text[2..].find("*/").map_or(text.len(), |at| at + 4), palette.muted),
        quote @ ('"' | '\'' | '`') => (string_length(text, quote), palette.good),
        '0'..='9' => (until(&|letter| !is_word(letter) && letter != '.'), palette.accent),
        first if is_word(first) => {
            let length = until(&|letter| !is_word(letter));
            (
                length,
                if KEYWORDS.split(' ').any(|word| word == &text[..length]) { palette.keyword } else { palette.text },
            )
        }
        _ => (until(&|letter| is_word(letter) || "/\"'`".contains(letter)), palette.text),
    }
}

fn string_length(text: &str, quote: char) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == quote || (letter == '\n' && quote != '`') {
            return at + 1;
        }
    }
    text.len()
}
