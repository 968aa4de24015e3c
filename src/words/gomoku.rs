use std::fmt::{Display, Formatter, Result};

use crate::games::gomoku::{Cause, FoulKind, Gomoku};
use crate::games::{Game, Side};

fn name(side: Side) -> &'static str {
    Gomoku.side_name(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Row { colour, from, to } => write!(out, "{} has a row from {from} to {to}", name(*colour)),
            Self::Forbidden { point, kind } => write!(out, "Black's {point} makes {kind}, which renju forbids"),
            Self::BoardFull { stones } => write!(out, "{stones} stones are on the board, and nobody has won"),
            Self::Notation => write!(out, "a move is written like h8"),
            Self::OffTheBoard { size } => write!(out, "it is off the board of {size} by {size}"),
            Self::ChoiceNotOpen => write!(out, "that choice is not open now"),
            Self::PointTaken => write!(out, "there is a stone on it"),
            Self::Foul { kind, rows } => {
                let rows: Vec<String> = rows.iter().map(|[from, to]| format!("from {from} to {to}")).collect();
                write!(out, "it makes {kind}: {}", rows.join(", and "))
            }
        }
    }
}

impl Display for FoulKind {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Overline => write!(out, "an overline, a row of six or more"),
            Self::DoubleFour => write!(out, "a double four"),
            Self::DoubleThree => write!(out, "a double three"),
        }
    }
}
