//! The letters that other languages have for the pieces.

use super::word::Spelling;

const ENGLISH: &str = "KQRBN";

/// Its letters for the king, the queen, the rook, the bishop and the knight.
pub struct Language(&'static str);

/// German and Scandinavian, Dutch, French, Spanish and Italian, Portuguese, Polish, and Czech.
pub static LANGUAGES: [Language; 7] = [
    Language("KDTLS"),
    Language("KDTLP"),
    Language("RDTFC"),
    Language("RDTAC"),
    Language("RDTBC"),
    Language("KHWGS"),
    Language("KDVSJ"),
];

impl Spelling for Language {
    fn shows_in(&self, word: &str) -> bool {
        let has_square = word.contains(|letter: char| letter.is_ascii_digit());
        has_square && word.contains(|letter| self.0.contains(letter) && !ENGLISH.contains(letter))
    }

    fn to_usual(&self, action: &str) -> Option<String> {
        let to_english = |letter: char| match self.0.find(letter) {
            Some(piece) => ENGLISH.chars().nth(piece),
            None => Some(letter).filter(|_| letter == 'O' || !letter.is_ascii_uppercase()),
        };
        action.chars().map(to_english).collect()
    }
}
