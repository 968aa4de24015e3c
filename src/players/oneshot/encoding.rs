//! Editors save sources in more ways than compilers and interpreters read. The copy that plays is made readable.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Contents;
use super::language::{self, COMMAND_FILE};
use crate::players::files::ends_in;

const HELPER_ENDINGS: [&str; 5] = ["h", "hpp", "hh", "pm", "inc"];
/// These refuse a byte-order mark, or print it.
const WITHOUT_MARK: [&str; 2] = ["java", "php"];
/// These refuse what is not UTF-8. To the other languages a string is bytes, and those must stay.
const ONLY_UTF_8: [&str; 3] = ["java", "py", "rb"];

/// Python and Ruby read such a line.
fn declares_its_encoding(bytes: &[u8]) -> bool {
    let is_declaration = |line: &str| line.starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    String::from_utf8_lossy(bytes).lines().take(2).any(is_declaration)
}

/// `None` for a file that runs as it is, so that its program keeps its version.
fn readable(path: &Path, bytes: &[u8]) -> Option<Vec<u8>> {
    let is_source = language::has_known_ending(path) || ends_in(path, &HELPER_ENDINGS) || path == COMMAND_FILE;
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != UTF_8 && is_source => encoding,
        Some(_) if ends_in(path, &WITHOUT_MARK) => UTF_8,
        // A shell takes the carriage return for part of a word.
        _ if !is_source && bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).starts_with(b"#!") => {
            let script = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
            return Some(script.replace("\r\n", "\n").into_bytes());
        }
        None if ends_in(path, &ONLY_UTF_8) && str::from_utf8(bytes).is_err() && !declares_its_encoding(bytes) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
        _ => return None,
    };
    Some(encoding.decode(bytes).0.into_owned().into_bytes())
}

/// Data files are left alone.
pub fn make_readable(contents: &mut Contents) {
    for (path, bytes) in &mut contents.files {
        if let Some(readable) = readable(path, bytes) {
            *bytes = readable;
        }
    }
}
