//! Sentences about marks.

use std::fmt::{Display, Formatter, Result};

use strum::VariantArray;

use crate::referee::marks::{ColourName, Kind, MOST_MARKS, WrongMark};

fn form(kind: Kind) -> &'static str {
    match kind {
        Kind::Point => "@point X Y [COLOUR]",
        Kind::Line => "@line X1 Y1 X2 Y2 [COLOUR]",
        Kind::Circle => "@circle X Y R [COLOUR]",
        Kind::Text => "@text X Y WORDS",
        Kind::Value => "@value NAME NUMBER",
    }
}

impl Display for WrongMark {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::UnknownKind(word) => {
                let kinds = Vec::from_iter(Kind::VARIANTS.iter().map(|kind| format!("@{kind}")));
                write!(out, "{word} is not a mark; the marks are {}", kinds.join(", "))
            }
            Self::Incomplete(kind) => write!(out, "something is missing; write {}", form(*kind)),
            Self::LeftOver { kind, word } => write!(out, "\"{word}\" is one word too many; write {}", form(*kind)),
            Self::NoNumber(word) => write!(out, "\"{word}\" is not a number that a mark can use"),
            Self::NoSquare(word) => write!(out, "this board has no square \"{word}\""),
            Self::NoColour(word) => {
                let names = Vec::from_iter(ColourName::VARIANTS.iter().map(ToString::to_string));
                write!(out, "\"{word}\" is not a colour; write #rrggbb, or one of {}", names.join(", "))
            }
            Self::TooFar(word) => write!(out, "{word} is too far outside the board"),
            Self::NoRadius(word) => write!(out, "a circle cannot have the radius {word}"),
            Self::TooMany => write!(out, "a turn has at most {MOST_MARKS} marks"),
        }
    }
}
