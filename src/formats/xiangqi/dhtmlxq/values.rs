//! The text between a field's two tags: `||` is a line break, `\u5e05` a character, and a web page adds its markup.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

const ELEMENTS: &str = "html|body|br|wbr|p|div|span|font|pre|textarea|iframe|script|td|a|b|i|u|em|strong";
const ENTITIES: [(&str, char); 8] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("ldquo", '“'),
    ("rdquo", '”'),
];

#[expect(clippy::unwrap_used, reason = "the patterns are fixed, and the tests use each")]
fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

static ELEMENT: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"(?i)</?({ELEMENTS})(?:\s[^<>]*|/)?>\n?")));
static ENTITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"&(#?\w+);"));
static ESCAPES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:\\u[0-9a-fA-F]{4})+"));

pub fn has_markup(text: &str) -> bool {
    text.contains('<') && ELEMENT.is_match(text)
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| *known == name).map(|(_, letter)| *letter);
    };
    let code = number.strip_prefix(['x', 'X']).map_or_else(|| number.parse(), |digits| u32::from_str_radix(digits, 16));
    char::from_u32(code.ok()?)
}

fn without_markup(text: &str) -> String {
    let line_break = |found: &Captures<'_>| if found[1].eq_ignore_ascii_case("br") { "\n" } else { "" };
    let letter = |found: &Captures<'_>| entity(&found[1]).map_or_else(|| found[0].to_owned(), String::from);
    ENTITY.replace_all(&ELEMENT.replace_all(text, line_break), letter).into_owned()
}

fn unescape(found: &Captures<'_>) -> String {
    let units: Vec<u16> = found[0].split("\\u").filter_map(|digits| u16::from_str_radix(digits, 16).ok()).collect();
    String::from_utf16_lossy(&units)
}

pub fn read(text: &str, is_in_web_page: bool) -> String {
    let text = if is_in_web_page && text.contains(['<', '&']) { without_markup(text) } else { text.to_owned() };
    let text = text.trim().replace("||", "\n");
    if text.contains('\\') { ESCAPES.replace_all(&text, unescape).into_owned() } else { text }
}

/// Viewers put a value into their page as it is, so nothing in it may look like markup.
pub fn write(text: &str) -> String {
    let mut written = String::with_capacity(text.len());
    for (place, letter) in text.char_indices() {
        let after = &text[place + letter.len_utf8()..];
        let is_misread = match letter {
            '|' => after.starts_with(['|', '\n']),
            '\\' => after.starts_with('u'),
            '[' => after.starts_with(['/', 'd', 'D']),
            '<' => after.starts_with(|next: char| next.is_ascii_alphabetic() || "/!".contains(next)),
            _ => false,
        };
        match letter {
            '\n' => written += "||",
            _ if is_misread => written += &format!("\\u{:04x}", u32::from(letter)),
            _ => written.push(letter),
        }
    }
    written
}
