//! A game as the bytes of a file, with what the file could not hold as it was.

use encoding_rs::GBK;

use crate::system::language::Language;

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
    pub kind: CompromiseKind,
    pub example: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CompromiseKind {
    NumberedLetters,
    WiderEncoding,
    TagsInComment,
    VariationAsGame,
}

impl CompromiseKind {
    pub fn clause(self) -> &'static str {
        match self {
            Self::NumberedLetters => say!("files-compromise-numbered-letters"),
            Self::WiderEncoding => say!("files-compromise-wider-encoding"),
            Self::TagsInComment => say!("files-compromise-tags-in-comment"),
            Self::VariationAsGame => say!("files-compromise-variation-as-game"),
        }
    }
}

/// A file is the same in every language. A `write` that fails is done again, to say why in the user's own.
pub fn in_english<T, E>(write: impl Fn() -> Result<T, E>) -> Result<T, E> {
    Language::english().speak(&write).or_else(|_| write())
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
            kind: CompromiseKind::NumberedLetters,
            example: say!("files-compromise-letter-example", letter, number = u32::from(letter)),
        });
        let bytes = GBK.encode(&text.replace('\n', "\r\n")).0.into_owned();
        Written { bytes, compromises: Vec::from_iter(compromise) }
    }
}
