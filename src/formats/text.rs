//! Text files as editors really save them.

use std::io::Read;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot read {}: {}{}", .0.display(), .1, super::paths::hint(.0))]
    Io(PathBuf, std::io::Error),
    #[error("{} is larger than the limit of {} MB", .0.display(), .1 >> 20)]
    TooLarge(PathBuf, usize),
}

pub fn read(path: &Path, limit: usize) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ReadError::Io(path.into(), error))?;
    if bytes.len() > limit {
        return Err(ReadError::TooLarge(path.into(), limit));
    }
    Ok(decode(&bytes))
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
