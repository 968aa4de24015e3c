//! A Polyglot opening book: entries of 16 bytes, sorted by the key of their position.

use super::random::{Random, Stream};
use super::{Game, Opening, Position, Setup};

const ENTRY_SIZE: usize = 16;
const MOST_LINES: usize = 1000;
/// Walks that find nothing new, after which a small book is taken to be used up.
const PATIENCE: u32 = 500;

pub struct Book(Vec<u8>);

fn key_of(entry: &[u8; ENTRY_SIZE]) -> Option<u64> {
    entry.first_chunk().map(|key| u64::from_be_bytes(*key))
}

impl Book {
    pub fn new(bytes: Vec<u8>) -> Result<Book, &'static str> {
        let (entries, rest) = bytes.as_chunks();
        let is_book = rest.is_empty() && entries.is_sorted_by_key(key_of);
        is_book.then_some(Book(bytes)).ok_or_else(|| say!("game-book-not-polyglot"))
    }

    /// A legal move, drawn by its weight.
    pub fn pick(&self, position: &dyn Position, random: &mut Random) -> Option<String> {
        let board = position.as_board()?;
        let entries = self.0.as_chunks().0;
        let key = Some(board.book_key()?);
        let own = entries[entries.partition_point(|entry| key_of(entry) < key)..]
            .iter()
            .take_while(|entry| key_of(entry) == key);
        let weight = |entry: &[u8; ENTRY_SIZE]| f64::from(u16::from_be_bytes([entry[10], entry[11]]));
        let mut left = random.fraction() * own.clone().map(weight).sum::<f64>();
        let entry = own.into_iter().find(|entry| {
            left -= weight(entry);
            left < 0.0
        })?;
        board.read_move(&spell(u16::from_be_bytes([entry[8], entry[9]]))).ok()
    }

    /// Distinct lines of up to `plies` moves.
    pub fn lines(&self, game: &dyn Game, plies: usize, seed: u64) -> Vec<Opening> {
        let mut random = Random::new(seed, Stream::Book);
        let mut found = Vec::new();
        let mut in_vain = 0;
        while found.len() < MOST_LINES
            && in_vain < PATIENCE
            && let Ok(mut position) = game.start(&Setup::default())
        {
            let step = || {
                let action = self.pick(&*position, &mut random)?;
                position.play(&action).ok().filter(|_| position.ending().is_none()).map(|played| played.action)
            };
            let line = Opening { position: None, moves: std::iter::from_fn(step).take(plies).collect() };
            in_vain += 1;
            if !line.moves.is_empty() && !found.contains(&line) {
                found.push(line);
                in_vain = 0;
            }
        }
        found
    }
}

/// Three bits each, from the lowest: the target's file and rank, the origin's, and a promotion.
fn spell(bits: u16) -> String {
    let field = |index: u16| (bits >> (3 * index) & 7) as u8;
    let squares = [b'a' + field(2), b'1' + field(3), b'a' + field(0), b'1' + field(1)].map(char::from);
    squares.into_iter().chain(field(4).checked_sub(1).and_then(|piece| "nbrq".chars().nth(piece.into()))).collect()
}
