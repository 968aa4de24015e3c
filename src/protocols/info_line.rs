//! One `info` line of UCI or UCCI, read in a single pass.

use std::iter::Peekable;
use std::str::{FromStr, SplitAsciiWhitespace};

use super::{Bound, Score};

type Words<'a> = Peekable<SplitAsciiWhitespace<'a>>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InfoLine<'a> {
    /// Its `multipv`: 1 for the best line, and 0 if it cannot be read.
    pub rank: usize,
    /// Whether it has the word, even if no score follows that can be read.
    pub names_score: bool,
    pub score: Option<Score>,
    pub bound: Option<Bound>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub nps: Option<u64>,
    pub ms: Option<u64>,
    /// As in [`super::Thought::figures`].
    pub figures: Option<[u64; 3]>,
    /// The moves after `pv`, as they stand.
    pub moves: &'a str,
}

fn number<T: FromStr>(words: &mut Words<'_>) -> Option<T> {
    words.peek()?.parse().ok().inspect(|_| _ = words.next())
}

fn ends_moves(word: &str) -> bool {
    matches!(
        word,
        "string"
            | "message"
            | "depth"
            | "seldepth"
            | "multipv"
            | "score"
            | "nodes"
            | "nps"
            | "time"
            | "hashfull"
            | "tbhits"
            | "lowerbound"
            | "upperbound"
    )
}

impl<'a> InfoLine<'a> {
    /// `None` for another kind of line.
    pub fn read(line: &'a str) -> Option<InfoLine<'a>> {
        let words = &mut line.split_ascii_whitespace().peekable();
        words.next_if_eq(&"info")?;
        let mut info = InfoLine { rank: 1, ..InfoLine::default() };
        while let Some(word) = words.next() {
            match word {
                "string" | "message" => break,
                "depth" => info.depth = number(words),
                "multipv" => info.rank = number(words).unwrap_or(0),
                "nodes" => info.nodes = number(words),
                "nps" => info.nps = number(words),
                "time" => info.ms = number(words),
                "seldepth" => info.read_figure(0, words),
                "hashfull" => info.read_figure(1, words),
                "tbhits" => info.read_figure(2, words),
                "lowerbound" => info.bound = Some(Bound::Lower),
                "upperbound" => info.bound = Some(Bound::Upper),
                "score" => info.read_score(words),
                "pv" => {
                    let end_of = |word: &str| word.as_ptr().addr() - line.as_ptr().addr() + word.len();
                    let last = std::iter::from_fn(|| words.next_if(|word| !ends_moves(word))).last();
                    info.moves = line[end_of(word)..end_of(last.unwrap_or(word))].trim_ascii_start();
                }
                _ => {}
            }
        }
        Some(info)
    }

    fn read_figure(&mut self, place: usize, words: &mut Words<'_>) {
        if let Some(figure) = number(words) {
            self.figures.get_or_insert_default()[place] = figure;
        }
    }

    fn read_score(&mut self, words: &mut Words<'_>) {
        self.names_score = true;
        if let Some(word) = words.next_if(|word| matches!(*word, "lowerbound" | "upperbound")) {
            self.bound = Some(if word == "lowerbound" { Bound::Lower } else { Bound::Upper });
        }
        let kind: fn(i32) -> Score = match words.next_if(|word| matches!(*word, "cp" | "mate")) {
            Some("cp") => Score::Centi,
            Some(_) => Score::Mate,
            None => Score::of_bare_number,
        };
        self.score = number(words).map(kind);
    }

    /// With one space between the moves.
    pub fn spaced_moves(&self) -> String {
        let mut spaced = String::with_capacity(self.moves.len());
        for word in self.moves.split_ascii_whitespace() {
            spaced.extend([if spaced.is_empty() { "" } else { " " }, word]);
        }
        spaced
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_end_at_the_next_key_and_free_text_says_nothing() {
        let info =
            InfoLine::read("info depth 7 pv e2e4\t e7e5 nodes 90 score cp -3 upperbound string depth 9").unwrap();
        assert_eq!((info.depth, info.nodes, info.spaced_moves()), (Some(7), Some(90), "e2e4 e7e5".into()));
        assert_eq!((info.score, info.bound), (Some(Score::Centi(-3)), Some(Bound::Upper)));
        assert_eq!(InfoLine::read("info pv").unwrap().moves, "");
        assert_eq!(InfoLine::read("information"), None);
    }
}
