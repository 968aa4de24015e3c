//! Where a word among the moves ends, and what it is made of.

use super::results::read_result;
use crate::analysis::variations::marks;
use crate::formats::text::{self, narrow};

const NUMBER_ENDS: [char; 5] = ['.', '．', '。', '、', '…'];
/// As the standard for UCI, ChessBase, XBoard and most others write a turn without a move.
pub const NULL_MOVES: [&str; 4] = ["0000", "Z0", "@@@@", "--"];
/// In bytes. The longest capture fits.
const LONGEST_SPACED_MOVE: usize = 80;

pub fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit() || ('０'..='９').contains(&letter)
}

pub fn is_figurine(letter: char) -> bool {
    ('♔'..='♟').contains(&letter)
}

/// A digit, or the letter that castling has in its place.
fn is_figure(letter: char) -> bool {
    is_digit(letter) || letter == 'O'
}

fn is_dash(letter: char) -> bool {
    narrow(letter) == '-'
}

fn is_link(letter: char) -> bool {
    matches!(narrow(letter), '-' | 'x' | 'X' | ':')
}

fn ends_word(letter: char) -> bool {
    matches!(letter, '\0'..=' ' | '{' | '}' | '(' | ')' | ';' | '[' | '%')
        || (!letter.is_ascii() && (letter.is_whitespace() || matches!(letter, '｛' | '｝' | '（' | '）' | '［')))
}

fn unbroken_length(text: &str) -> usize {
    text.find(ends_word).unwrap_or(text.len())
}

/// Whether it has only figures, the signs between them and spaces.
fn is_figures(text: &str) -> bool {
    let rest = split_number(text).1.trim().trim_end_matches(['!', '?', '*']);
    rest.starts_with(is_figure)
        && rest.chars().all(|letter| is_figure(letter) || letter.is_whitespace() || is_link(letter))
}

fn is_whole_move(word: &str) -> bool {
    word.trim_matches(is_link).contains(is_link)
}

/// Whether the two are parts of something like `11 - 15` or `1 - 0`.
pub fn are_linked(before: &str, after: &str) -> bool {
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else { return false };
    (is_figure(last) && is_link(next)) || (is_figure(next) && is_link(last))
}

/// Of the word that the text begins with, in bytes. It takes in the spaces of `11 - 15` and the brackets of `e8(Q)`.
pub fn word_length(text: &str) -> usize {
    let first = unbroken_length(text);
    if let [b'(', b'A'..=b'Z', b')', ..] = text.as_bytes()[first..]
        && text[..first].ends_with(['1', '8'])
    {
        return first + 3 + unbroken_length(&text[first + 3..]);
    }
    let mut whole = first;
    let mut end = first;
    loop {
        let rest = text[end..].trim_start();
        if end > LONGEST_SPACED_MOVE || !are_linked(&text[..end], rest) {
            return whole;
        }
        let piece = &rest[..unbroken_length(rest)];
        end = text.len() - rest.len() + piece.len();
        // A dash may also stand between two whole moves.
        let is_one_move = is_figures(&text[..end]) && !is_whole_move(&text[..first]) && !is_whole_move(piece);
        if !is_one_move && read_result(&text[..end]).is_none() {
            return whole;
        }
        if !piece.ends_with(is_link) {
            whole = end;
        }
    }
}

/// Whether the rest of a line may be the beginning of `11 - 15`, wrapped at one of its spaces.
pub fn may_go_on(rest: &str) -> bool {
    rest.len() <= LONGEST_SPACED_MOVE
        && rest.starts_with(is_figure)
        && is_figures(rest)
        && (rest.trim_end().ends_with(is_link) || !rest.contains(is_dash))
}

/// A move's number with its dots, which may be empty, and what follows.
pub fn split_number(word: &str) -> (&str, &str) {
    let after_digits = word.trim_start_matches(is_digit);
    let rest = after_digits.trim_start_matches(NUMBER_ENDS);
    // One dot with no number before it is the middle piece of WXF.
    let is_number = rest.len() < after_digits.len() && word.len() - rest.len() > 1;
    word.split_at(if is_number { word.len() - rest.len() } else { 0 })
}

/// Such as `2024.03.01`, which only begins like a move's number.
pub fn is_date(word: &str) -> bool {
    word.ends_with(is_digit)
        && word.split('.').all(|part| part.parse::<u16>().is_ok())
        && word.matches('.').count() == 2
}

/// The word without `$14` and the like. `None` for a bare number, and for a judgement such as `+-`.
pub fn move_or_remark(word: &str) -> Option<&str> {
    let bare = &word[..word.bytes().position(|byte| byte == b'$').unwrap_or(word.len())];
    let says_something = bare.contains(|letter: char| letter.is_alphanumeric() || is_figurine(letter));
    ((says_something && !bare.chars().all(is_digit) && bare != "e.p.") || NULL_MOVES.contains(&bare)).then_some(bare)
}

/// Whether nothing is lost with it.
pub fn is_filler(word: &str) -> bool {
    word == "e.p." || word == "$0" || text::fold(word).chars().all(|letter| ".,-+#]".contains(letter))
}

/// Those that a word is or ends in, as in `e4!?`, `$14` and `+-`.
pub fn marks_in(word: &str) -> Vec<u8> {
    let plain = text::fold(word);
    let mut parts = plain.split('$');
    let first = parts.next().unwrap_or_default();
    let signs = &first[first.trim_end_matches(|letter: char| !letter.is_alphanumeric()).len()..];
    // A check may come before the mark.
    let sign = marks::read(signs).or_else(|| marks::read(signs.trim_start_matches(['+', '#'])));
    sign.into_iter().chain(parts.filter_map(|number| number.parse().ok().filter(|&number| number > 0))).collect()
}

/// PDN's `(!?)` without its first bracket: the mark, and what follows.
pub fn split_bracketed_mark(text: &str) -> Option<(u8, &str)> {
    let (sign, rest) = text.split_at(text.len() - text.trim_start_matches(['!', '?']).len());
    marks::read(sign).zip(rest.strip_prefix(')'))
}

/// Whether it begins PDN's `/FEN "B:W18:B9"/`, which sets up a position anywhere in a game.
pub fn is_set_up(text: &str) -> bool {
    text.strip_prefix('/').is_some_and(|rest| rest.trim_start().starts_with("FEN"))
}
