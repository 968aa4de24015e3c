//! Sentences about marks.

use std::fmt::{Display, Formatter, Result};

use strum::VariantArray;

use crate::referee::marks::{ColourName, Kind, MOST_MARKS, WrongMark};
use crate::system::language::comma_list;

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
                let kinds = Kind::VARIANTS.iter().map(|kind| format!("@{kind}"));
                out.write_str(&say!("wrong-mark-unknown", word, marks = comma_list(kinds)))
            }
            Self::Incomplete(kind) => out.write_str(&say!("wrong-mark-incomplete", form = form(*kind))),
            Self::LeftOver { kind, word } => out.write_str(&say!("wrong-mark-left-over", word, form = form(*kind))),
            Self::NoNumber(word) => out.write_str(&say!("wrong-mark-no-number", word)),
            Self::NoSquare(word) => out.write_str(&say!("wrong-mark-no-square", word)),
            Self::NoColour(word) => {
                out.write_str(&say!("wrong-mark-no-colour", word, colours = comma_list(ColourName::VARIANTS)))
            }
            Self::TooFar(word) => out.write_str(&say!("wrong-mark-too-far", word)),
            Self::NoRadius(word) => out.write_str(&say!("wrong-mark-no-radius", word)),
            Self::TooMany => out.write_str(&say!("wrong-mark-too-many", most_marks = MOST_MARKS)),
        }
    }
}
