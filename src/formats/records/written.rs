//! A game as the bytes of a file, with what the file could not hold as it was.

use encoding_rs::GBK;

/// The notation of the programs that want GBK.
pub const CHINESE: &str = "Chinese";

#[derive(Debug, Default)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub compromises: Vec<Compromise>,
}

/// Something that had to be written in another way, of which the user is told.
#[derive(Clone, Debug, PartialEq)]
pub struct Compromise {
    /// The same words for each of its kind.
    pub what: &'static str,
    pub example: String,
}

impl From<String> for Written {
    fn from(text: String) -> Written {
        Written { bytes: text.into_bytes(), compromises: Vec::new() }
    }
}

pub fn first_beyond_gbk(text: &str) -> Option<char> {
    text.chars().find(|letter| !letter.is_ascii() && GBK.encode(letter.encode_utf8(&mut [0; 4])).2)
}

impl Written {
    /// With the line ends of Windows, where the programs run that want it.
    pub fn in_gbk(text: &str) -> Written {
        let compromise = first_beyond_gbk(text).map(|letter| Compromise {
            what: "characters that GBK lacks are written as numbers, which only Ringside turns back",
            example: format!("{letter} is &#{};", u32::from(letter)),
        });
        let bytes = GBK.encode(&text.replace('\n', "\r\n")).0.into_owned();
        Written { bytes, compromises: Vec::from_iter(compromise) }
    }
}
