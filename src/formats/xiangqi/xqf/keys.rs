//! How the versions from 11 on scramble a file. All that undoes it is in the file's head.

use super::{LAST_PLAIN_VERSION, VERSION_AT};

const MASK_AT: usize = 0x03;
const SET_BITS_AT: usize = 0x08;
pub const SEEDS_AT: usize = 0x0c;
const STREAM_TEXT: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";
const FIRST_ROTATING_VERSION: u8 = 12;

/// What has been added to each kind of value. All are zero in the plain versions.
#[derive(Debug, Default, PartialEq)]
pub struct Keys {
    pub pieces: u8,
    /// How many slots further each piece belongs.
    pub rotation: usize,
    /// From and to.
    pub squares: [u8; 2],
    pub comment_length: u32,
    /// On top of those, for each byte after the head.
    pub stream: [u8; 32],
}

impl Keys {
    /// `None` if the head fails its own check.
    pub fn of(head: &[u8]) -> Option<Keys> {
        let version = head[VERSION_AT];
        if version <= LAST_PLAIN_VERSION {
            return Some(Keys::default());
        }
        let seeds = &head[SEEDS_AT..][..4];
        let next = |seed: u8, last: u8| seed.wrapping_mul(seed).wrapping_mul(54).wrapping_add(221).wrapping_mul(last);
        let pieces = next(seeds[1], seeds[1]);
        let from = next(seeds[2], pieces);
        let filter = |place: usize| (seeds[place] & head[MASK_AT]) | head[SET_BITS_AT + place];
        (seeds.iter().copied().fold(0, u8::wrapping_add) == 0).then(|| Keys {
            pieces,
            rotation: if version >= FIRST_ROTATING_VERSION { usize::from(pieces) + 1 } else { 0 },
            squares: [from, next(seeds[3], from)],
            comment_length: u32::from(u16::from_be_bytes([seeds[0], seeds[1]])) % 32000 + 767,
            stream: std::array::from_fn(|place| STREAM_TEXT[place] & filter(place % 4)),
        })
    }

    /// `body` is all that follows the head.
    pub fn unscramble(&self, body: &[u8]) -> Vec<u8> {
        body.iter().zip(self.stream.iter().cycle()).map(|(byte, key)| byte.wrapping_sub(*key)).collect()
    }
}
