//! One word among the moves, of the main line or of a variation.

use crate::formats::records::scan::words::{NULL_MOVES, is_date, is_digit, is_figurine, is_set_up, split_number};
use crate::formats::text;
use crate::games::Position;
use crate::referee::{Turn, printable};

const DIRECTIONS: [char; 4] = ['进', '進', '退', '平'];
const LONGEST_QUOTE: usize = 24;

/// A way to write moves that cannot be told from the usual one by a single move.
pub trait Spelling: Sync {
    /// Whether this word is a reason to try it.
    fn shows_in(&self, word: &str) -> bool;

    /// `None` for a word that this spelling does not have.
    fn to_usual(&self, action: &str) -> Option<String>;
}

pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("\"{}…\"", printable(&word[..end])),
        None => format!("\"{}\"", printable(word)),
    }
}

pub fn play_move(position: &mut dyn Position, written: &str, spelling: Option<&dyn Spelling>) -> Result<Turn, String> {
    let side = position.side_to_move();
    let action = text::fold_and_join(written);
    let played = match spelling {
        None => position.play(&action).map_err(|error| error.to_string())?,
        Some(spelling) => {
            let usual =
                spelling.to_usual(&action).ok_or_else(|| say!("files-record-not-a-move", word = quoted(written)))?;
            position.play(&usual).map_err(|error| say!("files-record-as-written", error, word = quoted(written)))?
        }
    };
    Ok(Turn::new(side, played))
}

/// The move in Chinese that the text begins with, and what follows it.
fn split_chinese_move(text: &str) -> Option<(&str, &str)> {
    let mut letters = text.char_indices().skip(2);
    let (_, direction) = letters.next()?;
    let (place, number) = letters.next()?;
    (DIRECTIONS.contains(&direction) && (is_digit(number) || "一二三四五六七八九".contains(number)))
        .then(|| text.split_at(place + number.len_utf8()))
}

fn is_sign(letter: char) -> bool {
    !letter.is_alphanumeric()
}

/// Plays a word, which may be several moves in Chinese, or one that has run into a remark. Returns that remark.
pub fn play_word(word: &str, mut play: impl FnMut(&str) -> Result<(), String>) -> Result<Option<&str>, String> {
    let Err(why) = play(word) else { return Ok(None) };
    let mut rest = word;
    while let Some((action, after)) = split_chinese_move(rest) {
        play(action)?;
        rest = split_number(after.trim_start_matches(is_sign)).1;
    }
    if rest.len() < word.len() {
        return if resembles_move(rest) {
            play(rest).map(|()| None)
        } else {
            Ok(Some(rest).filter(|rest| !rest.is_empty()))
        };
    }
    let without_signs = word.trim_end_matches(is_sign);
    if without_signs.len() < word.len() && play(without_signs).is_ok() {
        return Ok(None);
    }
    let (action, remark) = word.split_at(word.trim_end_matches(|letter| !is_digit(letter)).len());
    if remark.len() > 3 && play(action).is_ok() { Ok(Some(remark)) } else { Err(why) }
}

/// A word that does not is stray text, and is kept as a comment.
pub fn resembles_move(word: &str) -> bool {
    let plain = text::fold_and_join(word);
    let is_short = plain.trim_end_matches(is_sign).chars().count() <= 8 || plain.starts_with(is_digit);
    let has_square = plain.contains(|letter| is_digit(letter) || DIRECTIONS.contains(&letter));
    (is_short && has_square && !is_date(word))
        || plain.starts_with("O-O")
        || plain.starts_with(is_figurine)
        || split_chinese_move(word).is_some()
}

/// A word that no rules can replay.
pub enum Interruption {
    NullMove,
    SetUp,
}

pub fn interruption(word: &str) -> Option<Interruption> {
    match word.trim_end_matches(['!', '?', '+']) {
        bare if NULL_MOVES.contains(&bare) => Some(Interruption::NullMove),
        bare if is_set_up(bare) => Some(Interruption::SetUp),
        _ => None,
    }
}
