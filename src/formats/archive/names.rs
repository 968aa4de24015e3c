//! The names in an archive: their encoding, and whether they are safe to write to.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use super::ArchiveError;
use crate::players::oneshot::is_litter;
use crate::referee::printable;

/// In bytes. With these, a path also fits below the data folder.
const LONGEST_PART: usize = 200;
const LONGEST_PATH: usize = 1000;
const MOST_PARTS: usize = 20;
const LONGEST_SHOWN: usize = 120;

/// For names that are not UTF-8, which only their bytes give away.
pub fn guess_encoding(names: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(names, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// Windows writes a Western name in its DOS code page, which the detector does not know.
pub fn is_western_dos(names: &[u8]) -> bool {
    // The byte that is left out begins each katakana in Shift JIS.
    let is_letter = |byte: &u8| matches!(byte, 0..=0x82 | 0x84..=0xa5 | 0xe1);
    names.iter().all(is_letter) && !names.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()))
}

/// For a message.
pub fn shown(name: &str) -> String {
    printable(name).chars().take(LONGEST_SHOWN).collect()
}

/// `None` for a name that is passed over.
pub fn safe_path(name: &str) -> Result<Option<String>, ArchiveError> {
    // macOS takes Hangul and accents apart.
    let path: String = name.replace('\\', "/").nfc().collect();
    let parts: Vec<&str> = path.split('/').filter(|part| !["", "."].contains(part)).collect();
    let has_drive = |part: &&str| matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if path.starts_with('/') || parts.contains(&"..") || parts.iter().any(has_drive) {
        return Err(ArchiveError::LeadsOut { name: shown(name) });
    }
    if parts.is_empty() || parts.iter().any(|part| is_passed_over(part)) {
        return Ok(None);
    }
    if path.len() > LONGEST_PATH || parts.len() > MOST_PARTS || !parts.iter().all(|part| is_allowed(part)) {
        return Err(ArchiveError::BadName { name: shown(name) });
    }
    Ok(Some(parts.join("/")))
}

/// The last two are a folder's icon on macOS, and the mark of a download that was copied from Windows.
fn is_passed_over(part: &str) -> bool {
    is_litter(part) || part == "Icon\r" || part.ends_with(":Zone.Identifier")
}

fn is_allowed(part: &str) -> bool {
    let is_plain = part.len() <= LONGEST_PART && !part.contains(':') && !part.contains(char::is_control);
    is_plain && (!cfg!(windows) || is_allowed_on_windows(part))
}

fn is_allowed_on_windows(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let is_port = stem.len() == 4 && ["com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
    let is_device = is_port || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str());
    !is_device && !part.contains(['<', '>', '"', '|', '?', '*']) && !part.ends_with(['.', ' '])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_windows_takes_for_a_device_is_not_written_there() {
        assert_eq!(["NUL", "aux.c", "com1.txt", "a?.py", "bot."].map(is_allowed_on_windows), [false; 5]);
        assert_eq!(["console.js", "comb.py", "null.c"].map(is_allowed_on_windows), [true; 3]);
    }
}
