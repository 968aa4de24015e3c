//! XQF, the format of Dong Shiwei's XQStudio: a head of fixed fields, and then a tree of moves.

mod keys;
mod read;
#[cfg(test)]
mod tests;
mod write;

use encoding_rs::{BIG5, Encoding, GB18030};

pub use read::read;
pub use write::write;

use crate::formats::records::guess_encoding;
use crate::games::{GameResult, Square};

const SIGNATURE: &[u8] = b"XQ";
const LAST_PLAIN_VERSION: u8 = 10;
const LAST_VERSION: u8 = 18;

const VERSION_AT: usize = 0x02;
const PIECES_AT: usize = 0x10;
const TURN_AT: usize = 0x32;
const RESULT_AT: usize = 0x33;
const KIND_AT: usize = 0x40;
const HEAD_SIZE: usize = 0x400;

/// The tag, the offset and the size, which counts the byte that gives the length.
const FIELDS: [(&str, usize, usize); 12] = [
    ("Title", 0x50, 64),
    ("Subtitle", 0x90, 64),
    ("Event", 0xd0, 64),
    ("Date", 0x110, 16),
    ("Site", 0x120, 16),
    ("Red", 0x130, 16),
    ("Black", 0x140, 16),
    ("TimeControl", 0x150, 64),
    ("RedTime", 0x190, 16),
    ("BlackTime", 0x1a0, 16),
    ("Annotator", 0x1d0, 16),
    ("Author", 0x1e0, 16),
];
/// By their codes. Files of some programs have a second code for a draw.
const RESULTS: [GameResult; 5] =
    [GameResult::Unknown, GameResult::First, GameResult::Second, GameResult::Draw, GameResult::Draw];
/// Added to a move's two squares.
const SQUARE_OFFSETS: [u8; 2] = [24, 32];
/// The flags of the plain versions.
const HAS_NEXT: u8 = 0xf0;
const HAS_ALTERNATIVE: u8 = 0x0f;

/// Ends the unused part of the head, in a file of ours whose text could be taken for Big5.
const NOT_BIG5: &[u8] = b"GB18030";

pub fn recognises(text: &str) -> bool {
    let bytes = text.as_bytes();
    bytes.starts_with(SIGNATURE)
        && bytes.get(VERSION_AT).is_some_and(|&version| version <= LAST_VERSION)
        && bytes.contains(&0)
}

fn square_of(byte: u8) -> Square {
    Square { file: byte / 10, rank: byte % 10 }
}

fn byte_of(square: Square) -> u8 {
    square.file * 10 + square.rank
}

fn field_in(head: &[u8], offset: usize, size: usize) -> &[u8] {
    &head[offset + 1..][..usize::from(head[offset]).min(size - 1)]
}

/// The format does not say, and files from Taiwan and Hong Kong are in Big5.
fn encoding_of<'a>(head: &'a [u8], comments: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let fields = FIELDS.iter().map(|&(_, offset, size)| field_in(head, offset, size));
    let sample = fields.chain(comments).filter(|text| !text.is_ascii()).collect::<Vec<_>>().join(&b"\n"[..]);
    if !head.ends_with(NOT_BIG5) && guess_encoding(&sample, true) == BIG5 { BIG5 } else { GB18030 }
}
