//! `[Name "value"]`, as programs write it and as people type it.

use crate::formats::records::comments;

const OPENING_QUOTES: [char; 5] = ['"', '“', '”', '„', '＂'];
const CLOSING_QUOTES: [char; 4] = ['"', '”', '“', '＂'];
const CLOSING_BRACKETS: [char; 2] = [']', '］'];
/// Other words in square brackets are a remark, unless quotes show that they are a tag.
const KNOWN_WITHOUT_QUOTES: [&str; 9] = ["Event", "Site", "Date", "Round", "White", "Black", "Red", "Result", "FEN"];

pub type Tag = (String, String);

fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['[', '［'])?.trim_start();
    let rest = inside.trim_start_matches(|letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-'));
    (rest.len() < inside.len()).then(|| (&inside[..inside.len() - rest.len()], rest.trim_start()))
}

/// The tag that the text begins with, and what follows it.
pub fn split_tag(text: &str) -> Option<(Tag, &str)> {
    let (name, rest) = split_name(text)?;
    let (value, rest) = split_value(rest.strip_prefix(OPENING_QUOTES)?);
    // A file in GBK has other scripts as numbers.
    let value =
        if value.contains('&') { comments::read_coded_letters(&value, |letter| !letter.is_ascii()) } else { value };
    Some(((name.into(), value), rest))
}

/// One that lacks its double quotes, and is all that is left of its line.
pub fn bare_tag(text: &str) -> Option<Tag> {
    let (name, rest) = split_name(text).filter(|(name, _)| KNOWN_WITHOUT_QUOTES.contains(name))?;
    let (value, end) = rest.split_at(rest.find(['[', '［', ']'])?);
    (end.trim_end() == "]").then(|| (name.into(), value.trim().trim_matches(['\'', '‘', '’', '"']).into()))
}

/// A quote inside the value need not be escaped.
fn split_value(mut text: &str) -> (String, &str) {
    let mut value = String::new();
    while let Some(stop) = text.find(|letter: char| letter == '\\' || CLOSING_QUOTES.contains(&letter)) {
        value.push_str(&text[..stop]);
        let mut letters = text[stop..].chars();
        match (letters.next(), letters.as_str()) {
            (Some('\\'), after) if after.starts_with(['"', '\\']) && !ends_tag(after) => value.extend(letters.next()),
            (Some('\\'), _) => value.push('\\'),
            (_, after) if let Some(rest) = after.trim_start().strip_prefix(CLOSING_BRACKETS) => return (value, rest),
            (quote, _) => value.extend(quote),
        }
        text = letters.as_str();
    }
    value.push_str(text);
    (value.trim_end().trim_end_matches([']', '"']).into(), "")
}

/// Then the backslash before it escapes nothing, as in `[Site "C:\games\"]`.
fn ends_tag(text: &str) -> bool {
    let Some(after) = text.strip_prefix("\"]") else { return false };
    let next = after.trim_start();
    next.is_empty() || (next.len() < after.len() && (next.starts_with('[') || next.starts_with("1.")))
}
