//! Drawings and named numbers that a player writes as log lines. They are read from the log when they are shown.

mod read;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use strum::{Display, VariantArray};

use crate::games::Position;
pub use crate::players::marks::MOST_MARKS;
use crate::players::marks::is_mark;

/// The word after the `@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Point,
    Line,
    Circle,
    Text,
    Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Point { at: Place, colour: Option<Colour> },
    Line { from: Place, to: Place, colour: Option<Colour> },
    Circle { at: Place, radius: f64, colour: Option<Colour> },
    Text { at: Place, text: String },
    Value { name: String, number: f64 },
}

impl Mark {
    /// On the board, and not in a plot.
    pub fn is_drawn(&self) -> bool {
        !matches!(self, Mark::Value { .. })
    }
}

/// From the top left, as a bot's `state` counts. On a board of squares, whole numbers are their centres.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub x: f64,
    pub y: f64,
    /// If it was given by its name.
    pub square: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ColourName {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Magenta,
    Pink,
    Brown,
    Black,
    Grey,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Named(ColourName),
    /// As in `0xrrggbb`.
    Rgb(u32),
}

impl FromStr for Colour {
    type Err = WrongMark;

    fn from_str(word: &str) -> Result<Colour, WrongMark> {
        let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let name = word.to_ascii_lowercase().replace("gray", "grey");
        let colour = match digits {
            Some(digits) => u32::from_str_radix(digits, 16).ok().map(Colour::Rgb),
            None => ColourName::VARIANTS.iter().find(|known| known.to_string() == name).copied().map(Colour::Named),
        };
        colour.ok_or_else(|| WrongMark::NoColour(word.into()))
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Colour::Named(name) => name.fmt(out),
            Colour::Rgb(value) => write!(out, "#{value:06x}"),
        }
    }
}

/// Why a line that begins like a mark is only a log line.
#[derive(Clone, Debug, PartialEq)]
pub enum WrongMark {
    UnknownKind(String),
    Incomplete(Kind),
    LeftOver { kind: Kind, word: String },
    NoNumber(String),
    NoSquare(String),
    NoColour(String),
    TooFar(String),
    NoRadius(String),
    TooMany,
}

/// A line that begins like a mark.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<'a> {
    /// Its place in the log. One entry may hold several lines.
    pub entry: usize,
    pub line: &'a str,
    pub mark: Result<Mark, WrongMark>,
}

/// Of one turn's log. Any position of the game will do, since only its board matters.
pub fn read<'a>(log: &'a [String], position: &'a dyn Position) -> impl Iterator<Item = Reading<'a>> {
    let lines = log.iter().enumerate().flat_map(|(entry, text)| text.lines().map(move |line| (entry, line.trim())));
    lines.filter(|(_, line)| is_mark(line)).enumerate().map(move |(count, (entry, line))| {
        let mark = if count < MOST_MARKS { read::line(line, position.as_board()) } else { Err(WrongMark::TooMany) };
        Reading { entry, line, mark }
    })
}

/// Those that are right.
pub fn of<'a>(log: &'a [String], position: &'a dyn Position) -> impl Iterator<Item = Mark> {
    read(log, position).filter_map(|reading| reading.mark.ok())
}
