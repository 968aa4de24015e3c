//! A posting says that a game reached a position, what was played there, and how the game ended.
//!
//! A block holds postings in the order of their keys and games. Each is the distance from the key before, as a LEB128
//! number, and then five bytes: 24 bits of the game's number, 14 of the move and 2 of the result.

use std::collections::BTreeMap;

use super::{Results, Visit};
use crate::games::GameResult;
use crate::store::{Result, StoreError};

/// Among the positions of a million games, one lookup in four million meets a stranger with its key.
pub const KEY_BITS: u32 = 48;
pub const PAYLOAD_BITS: u32 = 40;
const PAYLOAD_BYTES: usize = PAYLOAD_BITS as usize / 8;
/// With its row's other columns, such a block fills one of SQLite's pages.
const BLOCK_BYTES: usize = 4000;
const RESULTS: [GameResult; 4] = [GameResult::First, GameResult::Draw, GameResult::Second, GameResult::Unknown];

/// By move code.
pub type Sums = BTreeMap<u16, Results>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Posting(pub u128);

/// As much of a position's key as is stored.
pub fn stored_key(key: u64) -> i64 {
    (key >> (u64::BITS - KEY_BITS)) as i64
}

impl Posting {
    pub fn new(visit: Visit, number: u32, result: GameResult) -> Posting {
        let result = RESULTS.iter().position(|&known| known == result).unwrap_or_default() as u64;
        Posting::join(stored_key(visit.key), (u64::from(number) << 16) | (u64::from(visit.next_move) << 2) | result)
    }

    fn join(key: i64, payload: u64) -> Posting {
        Posting(((key as u128) << PAYLOAD_BITS) | u128::from(payload))
    }

    pub fn key(self) -> i64 {
        (self.0 >> PAYLOAD_BITS) as i64
    }

    pub fn number(self) -> u32 {
        (self.0 >> 16) as u32 & 0xff_ffff
    }

    pub fn add_to(self, sums: &mut Sums) {
        sums.entry(self.0 as u16 >> 2).or_default().count(RESULTS[self.0 as usize & 3]);
    }
}

#[derive(Default)]
pub struct Block {
    pub last_key: i64,
    pub body: Vec<u8>,
}

impl Block {
    pub fn push(&mut self, posting: Posting) {
        let mut distance = posting.key() - std::mem::replace(&mut self.last_key, posting.key());
        while distance >= 0x80 {
            self.body.push(distance as u8 | 0x80);
            distance >>= 7;
        }
        self.body.push(distance as u8);
        self.body.extend_from_slice(&posting.0.to_le_bytes()[..PAYLOAD_BYTES]);
    }

    pub fn is_full(&self) -> bool {
        self.body.len() >= BLOCK_BYTES
    }
}

/// The postings of a block.
pub fn decode(mut body: &[u8]) -> impl Iterator<Item = Result<Posting>> {
    let mut key = 0;
    std::iter::from_fn(move || {
        if body.is_empty() {
            return None;
        }
        let Some((posting, rest)) = split_posting(std::mem::take(&mut body), key) else {
            return Some(Err(StoreError::Unreadable(say!("store-unreadable-index").into())));
        };
        key = posting.key();
        body = rest;
        Some(Ok(posting))
    })
}

fn split_posting(bytes: &[u8], key_before: i64) -> Option<(Posting, &[u8])> {
    let length = 1 + bytes.iter().take(KEY_BITS.div_ceil(7) as usize).position(|&byte| byte < 0x80)?;
    let (distance, rest) = bytes.split_at(length);
    let key = key_before + distance.iter().rev().fold(0, |sum, &byte| (sum << 7) | i64::from(byte & 0x7f));
    let (payload, rest) = rest.split_first_chunk::<PAYLOAD_BYTES>()?;
    let payload = payload.iter().rev().fold(0, |sum, &byte| (sum << 8) | u64::from(byte));
    (key >> KEY_BITS == 0).then_some((Posting::join(key, payload), rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::MAX_GAMES;

    #[test]
    fn a_block_gives_back_the_smallest_and_largest_values_and_a_cut_one_is_refused() {
        let postings = [(0, 0, 1), (0, 7, 2), (1 << 23, 9, 1), (u64::MAX, (1 << 14) - 1, MAX_GAMES)]
            .map(|(key, next_move, number)| Posting::new(Visit { key, next_move }, number, GameResult::Unknown));
        let mut block = Block::default();
        postings.iter().for_each(|&posting| block.push(posting));
        assert_eq!(decode(&block.body).collect::<Result<Vec<_>>>().unwrap(), postings);
        assert_eq!(postings.map(Posting::number), [1, 2, 1, MAX_GAMES]);
        assert!(decode(&block.body[..block.body.len() - 1]).last().unwrap().is_err());
    }
}
