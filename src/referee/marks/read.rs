//! One line into a mark.

use std::str::SplitWhitespace;

use strum::VariantArray;

use super::{Colour, Kind, Mark, Place, WrongMark};
use crate::games::{BoardPosition, Square};
use crate::referee::printable;

/// Without squares, a mark may lie far beside the board, as the path of a lost stone does.
const FARTHEST: f64 = 1000.0;
/// Of a label and of a number's name, in characters.
const LONGEST_TEXT: usize = 60;
/// A plot cannot span all that a float can hold.
const LARGEST_NUMBER: f64 = 1e30;

/// `line` begins with `@`.
pub fn line(line: &str, board: Option<&dyn BoardPosition>) -> Result<Mark, WrongMark> {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    let kind = Kind::VARIANTS.iter().copied().find(|kind| first[1..].eq_ignore_ascii_case(&kind.to_string()));
    let kind = kind.ok_or_else(|| WrongMark::UnknownKind(first.into()))?;
    let attempt = |numbers_are_squares| Reader { kind, words: words.clone(), board, numbers_are_squares }.mark();
    if board.is_some_and(|board| board.number_of(Square { file: 0, rank: 0 }).is_some()) {
        attempt(true).or_else(|wrong| attempt(false).map_err(|_| wrong))
    } else {
        attempt(false)
    }
}

struct Reader<'a> {
    kind: Kind,
    words: SplitWhitespace<'a>,
    board: Option<&'a dyn BoardPosition>,
    numbers_are_squares: bool,
}

fn number(word: &str) -> Result<f64, WrongMark> {
    let number = word.parse().ok().filter(|number: &f64| number.abs() <= LARGEST_NUMBER);
    number.ok_or_else(|| WrongMark::NoNumber(word.into()))
}

fn shortened(text: &str) -> String {
    printable(text).chars().take(LONGEST_TEXT).collect()
}

/// As in `e4`.
fn lettered_square(board: &dyn BoardPosition, name: &str) -> Option<Square> {
    let (files, ranks) = board.size();
    let file = name.bytes().next()?.checked_sub(b'a').filter(|&file| file < files)?;
    let wanted: u8 = name[1..].parse().ok()?;
    (0..ranks).find(|&rank| board.rank_number(rank) == wanted).map(|rank| Square { file, rank })
}

fn numbered_square(board: &dyn BoardPosition, name: &str) -> Option<Square> {
    let (files, ranks) = board.size();
    let wanted: u8 = name.parse().ok()?;
    let mut squares = (0..ranks).flat_map(|rank| (0..files).map(move |file| Square { file, rank }));
    squares.find(|&square| board.number_of(square) == Some(wanted))
}

impl<'a> Reader<'a> {
    fn mark(mut self) -> Result<Mark, WrongMark> {
        let mark = match self.kind {
            Kind::Point => Mark::Point { at: self.place()?, colour: self.colour()? },
            Kind::Line => Mark::Line { from: self.place()?, to: self.place()?, colour: self.colour()? },
            Kind::Circle => Mark::Circle { at: self.place()?, radius: self.radius()?, colour: self.colour()? },
            Kind::Text => Mark::Text { at: self.place()?, text: self.text()? },
            Kind::Value => Mark::Value { name: shortened(self.word()?), number: number(self.word()?)? },
        };
        self.words.next().map_or(Ok(mark), |word| Err(WrongMark::LeftOver { kind: self.kind, word: word.into() }))
    }

    fn word(&mut self) -> Result<&'a str, WrongMark> {
        self.words.next().ok_or(WrongMark::Incomplete(self.kind))
    }

    fn place(&mut self) -> Result<Place, WrongMark> {
        let first = self.word()?;
        if let Some(board) = self.board.filter(|_| self.numbers_are_squares || number(first).is_err()) {
            let name = first.to_ascii_lowercase();
            let square = lettered_square(board, &name).or_else(|| numbered_square(board, &name));
            let Square { file, rank } = square.ok_or_else(|| WrongMark::NoSquare(first.into()))?;
            return Ok(Place { x: file.into(), y: (board.size().1 - 1 - rank).into(), square: Some(name) });
        }
        let size = self.board.map(BoardPosition::size);
        let coordinate = |word: &str, squares: Option<u8>| {
            let reach = squares.map_or(-FARTHEST..=FARTHEST, |count| -1.0..=count.into());
            Some(number(word)?).filter(|value| reach.contains(value)).ok_or_else(|| WrongMark::TooFar(word.into()))
        };
        let x = coordinate(first, size.map(|(files, _)| files))?;
        let y = coordinate(self.word()?, size.map(|(_, ranks)| ranks))?;
        Ok(Place { x, y, square: None })
    }

    fn radius(&mut self) -> Result<f64, WrongMark> {
        let word = self.word()?;
        let radius = Some(number(word)?).filter(|radius| (0.0..=FARTHEST).contains(radius));
        radius.ok_or_else(|| WrongMark::NoRadius(word.into()))
    }

    fn colour(&mut self) -> Result<Option<Colour>, WrongMark> {
        self.words.next().map(str::parse).transpose()
    }

    fn text(&mut self) -> Result<String, WrongMark> {
        let words: Vec<&str> = [self.word()?].into_iter().chain(&mut self.words).collect();
        Ok(shortened(&words.join(" ")))
    }
}
