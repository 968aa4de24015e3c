//! Join codes and tokens.

use sha2::{Digest, Sha256};

use super::{NightError, Result};
use crate::players::files::hexadecimal;

/// No two look alike from the back of a room, and without vowels they spell no word.
const CODE_LETTERS: &[u8] = b"CDFHJKMNPRTWX3479";
const CODE_LENGTH: usize = 6;
const TOKEN_BYTES: usize = 16;

pub fn new_code() -> Result<String> {
    let letter = |_| {
        let number = getrandom::u32().map_err(NightError::NoRandomness)?;
        Ok(char::from(CODE_LETTERS[number as usize % CODE_LETTERS.len()]))
    };
    (0..CODE_LENGTH).map(letter).collect()
}

pub fn new_token() -> Result<String> {
    let mut bytes = [0; TOKEN_BYTES];
    getrandom::fill(&mut bytes).map_err(NightError::NoRandomness)?;
    Ok(hexadecimal(&bytes))
}

/// A token that was typed from a note may have spaces or capitals.
pub fn token_hash(token: &str) -> String {
    hexadecimal(&Sha256::digest(token.split_whitespace().collect::<String>().to_ascii_lowercase()))
}
