//! Text files as editors really save them.

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{}", say!("files-cannot-read", path = _0.display(), error = _1, hint = super::paths::hint(_0)))]
    Io(PathBuf, std::io::Error),
    #[error("{}", say!("files-too-large", path = _0.display(), megabytes = _1 >> 20))]
    TooLarge(PathBuf, usize),
}

pub fn read(path: &Path, limit: usize) -> Result<String, ReadError> {
    Ok(decode(&read_bytes(path, limit)?))
}

pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ReadError::Io(path.into(), error))?;
    if bytes.len() > limit {
        return Err(ReadError::TooLarge(path.into(), limit));
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> String {
    tidy(&encoding_of(bytes).decode(bytes).0)
}

/// The encoding that a file's first bytes give away.
pub fn marked_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        _ if let Some((encoding, _)) = Encoding::for_bom(bytes) => Some(encoding),
        [1..=127, 0, _, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match marked_encoding(bytes) {
        Some(encoding) => encoding,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
    }
}

/// With `\n` line ends, and without a byte-order mark or the end-of-file byte of DOS.
pub fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Without the codes that colour a terminal's text, which a saved session has.
pub fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let after_code = pieces.map(|piece| {
        piece
            .trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';')
            .strip_prefix('m')
            .unwrap_or(piece)
    });
    first.into_iter().chain(after_code).collect()
}

/// A move, a number or a result in ASCII, where an input method or a word processor has made `ｅ２–ｅ４` of it.
/// Not for names or comments, which stay as they are written.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().filter_map(as_typed).collect() }
}

/// The same without its spaces.
pub fn fold_and_join(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) { text.into() } else { fold(text).split_whitespace().collect() }
}

/// What [`fold`] would begin this letter with.
pub fn narrow(letter: char) -> char {
    if letter.is_ascii() { letter } else { std::iter::once(letter).nfkc().find_map(as_typed).unwrap_or(letter) }
}

/// Unicode keeps these signs apart from those on a keyboard. `None` for one that cannot be seen.
fn as_typed(letter: char) -> Option<char> {
    match letter {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2044}' => Some('/'),
        '×' => Some('x'),
        '。' => Some('.'),
        _ => Some(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_in_each_encoding_and_line_end() {
        let text = "name = \"금요일 알까기 대회\"\nseed = 1\n";
        let utf16 = |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let file = tempfile::NamedTempFile::new().unwrap();
        for bytes in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_be_bytes, text),
            encoding_rs::EUC_KR.encode(text).0.into_owned(),
        ] {
            std::fs::write(&file, bytes).unwrap();
            assert_eq!(read(file.path(), 1000).unwrap(), text);
        }
    }
}
