//! Reads the five volumes. An entry is a heading, and below it one or more lines that lead to the opening:
//!
//! ```text
//! C17 中炮过河车对屏风马 | Cross-River Chariot vs Screen Horses
//!     C2.5 H8+7 H2+3 (R9.8) R1.2 H2+3 R2+6
//! ```
//!
//! A move in brackets is usual, but a game need not have it. The others may come in any order, until each side has
//! made one move more than the line has. A move with `!` may come no later than it stands, and neither may the first move or any in a
//! line of three plies or fewer.

use crate::games::OpeningName;
use crate::games::xiangqi::board::{Board, Move};
use crate::games::xiangqi::notation;

const VOLUMES: [&str; 5] =
    [include_str!("a.txt"), include_str!("b.txt"), include_str!("c.txt"), include_str!("d.txt"), include_str!("e.txt")];

const LONGEST_EXACT_LINE: usize = 3;
const SPARE_PLIES: usize = 2;

pub struct Entry {
    pub opening: OpeningName,
    pub chinese: &'static str,
    lines: Vec<&'static str>,
}

pub struct Line {
    pub opening: OpeningName,
    /// From the usual start, with those in brackets.
    pub moves: Vec<Move>,
    pub needs: Vec<Need>,
}

/// A move that a game must have. Plies count from 0.
pub struct Need {
    pub step: Move,
    pub latest_ply: usize,
}

pub fn entries() -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for row in VOLUMES.into_iter().flat_map(str::lines).filter(|row| !row.is_empty() && !row.starts_with('#')) {
        match entries.last_mut() {
            Some(entry) if row.starts_with(' ') => entry.lines.push(row),
            _ => entries.push(Entry::from_heading(row).expect("a heading has a code and two names")),
        }
    }
    entries
}

impl Entry {
    fn from_heading(heading: &'static str) -> Option<Entry> {
        let (code, names) = heading.split_once(' ')?;
        let (chinese, name) = names.split_once(" | ")?;
        Some(Entry { opening: OpeningName { code, name }, chinese, lines: Vec::new() })
    }

    pub fn lines(&self, start: Board) -> impl Iterator<Item = Line> {
        self.lines.iter().map(move |text| Line::read(self.opening, text, start))
    }
}

impl Line {
    fn read(opening: OpeningName, text: &str, mut board: Board) -> Line {
        let words: Vec<&str> = text.split_whitespace().collect();
        let mut line = Line { opening, moves: Vec::new(), needs: Vec::new() };
        for (ply, word) in words.iter().enumerate() {
            let Ok(step) = notation::read(&board, word.trim_matches(['(', ')', '!'])) else {
                panic!("{word} is not legal in the line of {}", opening.code)
            };
            board = board.after(step);
            line.moves.push(step);
            let is_exact = ply == 0 || words.len() <= LONGEST_EXACT_LINE || word.ends_with('!');
            let latest_ply = if is_exact { ply } else { words.len() - 1 + SPARE_PLIES };
            line.needs.extend((!word.starts_with('(')).then_some(Need { step, latest_ply }));
        }
        line
    }
}
