//! Which encoding the lines of a record are in, when they are not UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, WINDOWS_1252};

/// One of these is in every move in Chinese.
const DIRECTIONS: [char; 4] = ['进', '進', '退', '平'];

/// A few names are too little for statistics, so what records are known to hold comes first.
pub fn guess(sample: &[u8], is_about_china: bool) -> &'static Encoding {
    let directions = |encoding: &'static Encoding| encoding.decode(sample).0.matches(DIRECTIONS).count();
    if let Some(encoding) = [BIG5, GBK]
        .into_iter()
        .filter(|&encoding| directions(encoding) > 0)
        .max_by_key(|&encoding| directions(encoding))
    {
        return encoding;
    }
    // In Latin text, a letter with an accent mostly stands alone inside a word.
    let runs: Vec<&[u8]> =
        sample.split(|&byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).filter(|word| !word.is_ascii()).collect();
    let is_latin = |word: &&&[u8]| word.iter().filter(|byte| byte.is_ascii()).count() * 2 > word.len();
    if runs.iter().filter(is_latin).count() * 2 > runs.len() {
        return WINDOWS_1252;
    }
    if is_about_china {
        // How many of the pairs of bytes are among each encoding's everyday characters. GBK's kana and signs count half.
        let mut simplified = 0u64;
        let mut traditional = 0;
        let mut bytes = sample.iter();
        while let Some((lead, trail)) = bytes.find(|byte| !byte.is_ascii()).zip(bytes.next()) {
            simplified += match (lead, trail) {
                (0xb0..=0xf7, 0xa1..) => 2,
                (0xa4..=0xa9, 0xa1..) => 1,
                _ => 0,
            };
            traditional += 2 * u64::from((0xa4..=0xc6).contains(lead));
        }
        return if traditional > simplified { BIG5 } else { GBK };
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    detector.guess(None, Utf8Detection::Deny)
}
