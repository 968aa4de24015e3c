//! Ranks from 1 to 10, as Fairy-Stockfish and PyChess count them. ICCS counts from 0.

use super::word::Spelling;

pub struct RanksFromOne;

impl Spelling for RanksFromOne {
    /// It ends in a point. A move in WXF ends in a sign and a number.
    fn shows_in(&self, word: &str) -> bool {
        let bare = word.trim_end_matches(['+', '#', '!', '?']);
        let before_rank = bare.trim_end_matches(|letter: char| letter.is_ascii_digit());
        before_rank.len() < bare.len() && before_rank.ends_with(|letter: char| letter.is_ascii_alphabetic())
    }

    fn to_usual(&self, action: &str) -> Option<String> {
        let lower_rank = |letter: char| match letter {
            '0' => None,
            '1'..='9' | ':' => char::from_u32(u32::from(letter) - 1),
            _ => Some(letter),
        };
        // The colon comes after 9 in ASCII, so it stands in for a tenth digit.
        let digits = self.shows_in(action).then(|| action.replace(':', "x").replace("10", ":"))?;
        digits.chars().map(lower_rank).collect()
    }
}
