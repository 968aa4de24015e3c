//! Signs such as `!?`, by the numbers that PGN gives them.

use std::borrow::Cow;

/// The first sign of a number is the one that is shown. Most fonts lack the printer's signs for the rest.
const SIGNS: [(&str, u8); 22] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("=+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("+/=", 14),
    ("=/+", 15),
    ("‼", 3),
    ("⁇", 4),
];

/// Those that judge the move. The others judge the position after it.
pub const OF_MOVES: std::ops::RangeInclusive<u8> = 1..=6;

/// A sign, or a number such as `$14`.
pub fn read(text: &str) -> Option<u8> {
    let numbered = || text.strip_prefix('$')?.parse().ok().filter(|&number| number > 0);
    SIGNS.iter().find(|(sign, _)| *sign == text).map(|&(_, number)| number).or_else(numbered)
}

pub fn sign(mark: u8) -> Cow<'static, str> {
    let known = SIGNS.iter().find(|(_, number)| *number == mark);
    known.map_or_else(|| format!("${mark}").into(), |&(sign, _)| sign.into())
}

/// As they stand behind a move.
pub fn signs(marks: &[u8]) -> String {
    let gap = |place: usize, mark: &u8| if place == 0 && OF_MOVES.contains(mark) { "" } else { " " };
    marks.iter().enumerate().map(|(place, mark)| format!("{}{}", gap(place, mark), sign(*mark))).collect()
}
