//! Which files hold games: most say so by their ending, and a text or a web page by its content.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use super::{OWN_FORMATS, OwnFormat};
use crate::formats::text;
use crate::players::files::ends_in;

const TEXT_ENDINGS: [&str; 3] = ["txt", "htm", "html"];
/// A saved page may have its pictures before its game.
const LOOK_INTO_TEXT: usize = 16 << 20;
const LOOK_INTO_OTHERS: usize = 64 << 10;

fn record_endings() -> impl Iterator<Item = &'static str> {
    let shared = crate::games::ALL.iter().filter_map(|game| game.record_style()).map(|style| style.format);
    shared.chain(OWN_FORMATS.iter().map(|format| format.ending))
}

/// Of every kind of file that may hold games.
pub fn endings() -> impl Iterator<Item = &'static str> {
    record_endings().chain(TEXT_ENDINGS)
}

pub fn is_named_as_records(name: &Path) -> bool {
    record_endings().any(|ending| ends_in(name, &[ending]))
}

/// Whether its name makes a file worth a look.
pub fn may_hold_games(name: &Path) -> bool {
    endings().any(|ending| ends_in(name, &[ending]))
}

pub fn holds_games(name: &Path, bytes: &[u8]) -> bool {
    let has_games = |text: &str| OwnFormat::of_text(text).is_some() || text.split(['\n', '\r']).any(is_tag);
    is_named_as_records(name) || (ends_in(name, &TEXT_ENDINGS) && has_games(&rough_text(bytes)))
}

pub fn is_record_file(path: &Path) -> bool {
    may_hold_games(path) && holds_games(path, &telling_bytes(path))
}

/// As in `[Event "Spring cup"]`.
fn is_tag(line: &str) -> bool {
    let parts = line.trim().strip_prefix('[').and_then(|tag| tag.split_once(" \""));
    parts.is_some_and(|(name, rest)| {
        name.starts_with(|letter: char| letter.is_ascii_uppercase())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric())
            && rest.contains("\"]")
    })
}

/// Right in its ASCII, which is all that recognition needs.
pub fn rough_text(bytes: &[u8]) -> Cow<'_, str> {
    text::marked_encoding(bytes).unwrap_or(UTF_8).decode(&bytes[..bytes.len().min(LOOK_INTO_TEXT)]).0
}

/// The start of a file whose name does not tell what it is. A pipe gives none, since it can be read only once.
pub fn telling_bytes(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if !is_named_as_records(path) && path.is_file() {
        let limit = if ends_in(path, &TEXT_ENDINGS) { LOOK_INTO_TEXT } else { LOOK_INTO_OTHERS };
        // Whoever goes on to read the file reports why it cannot be read.
        let _ = std::fs::File::open(path).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes));
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_or_a_page_is_known_by_its_content_and_other_files_by_their_ending() {
        let forum = "Look:\n[dhtmlxq][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][/dhtmlxq]";
        let folder = tempfile::tempdir().unwrap();
        for (name, text, is_records, title) in [
            ("a.TXT", forum, true, Some("DhtmlXQ")),
            ("a.htm", forum, true, Some("DhtmlXQ")),
            ("a.pgn", forum, true, None),
            ("a.js", forum, false, Some("DhtmlXQ")),
            ("a.XQF", "", true, Some("XQF")),
            ("a.txt", "\n(;GM[4];B[hh])", true, Some("SGF")),
            ("a.txt", "Piskvorky 15x15, 11:11, 0", true, Some("PSQ")),
            ("a.txt", "From Ada:\n[White \"Ada\"]\n1. e4 *", true, None),
            ("a.txt", "XQF and DhtmlXQ are formats.", false, None),
            ("a.txt", "(function () { for (;;) a[0]; })()", false, None),
        ] {
            let path = folder.path().join(name);
            let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &wide] {
                std::fs::write(&path, bytes).unwrap();
                let found = OwnFormat::of_file(&path).map(|format| format.title);
                assert_eq!((is_record_file(&path), found), (is_records, title), "{name}: {text}");
            }
        }
    }
}
