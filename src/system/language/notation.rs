//! Numbers and lists as the current language writes them.

use std::fmt::Display;

/// Such as "1,234.5" in English and "1 234,5" in Norwegian. A sign or a unit stays as it is.
pub fn number(value: impl Display) -> String {
    let text = value.to_string();
    let (sign, rest) = text.split_at(text.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0));
    let (whole, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
    let mut written = String::from(sign);
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            written.push_str(say!("number-group-mark"));
        }
        written.push(digit);
    }
    match rest.strip_prefix('.') {
        Some(fraction) => written + say!("number-decimal-mark") + fraction,
        None => written + rest,
    }
}

fn joined(items: impl IntoIterator<Item = impl Display>, mark: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(mark)
}

/// Such as "Ada, Bo, Cy".
pub fn comma_list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, say!("list-mark"))
}

/// Whole sentences, one after another. Chinese puts no space between them.
pub fn sentences(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, say!("sentence-gap"))
}

fn list(items: impl IntoIterator<Item = impl Display>, ending: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { ending(comma_list(items), last) }
}

/// Such as "Ada, Bo and Cy".
pub fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, |others, last| say!("list-and", others, last))
}

/// Such as "Ada, Bo or Cy".
pub fn or_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, |others, last| say!("list-or", others, last))
}
