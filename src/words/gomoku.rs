use std::fmt::{Display, Formatter, Result};

use super::linked;
use crate::games::gomoku::{Cause, Gomoku};
use crate::games::{Game, Side};

/// What chooses the variant of a message.
fn tag(side: Side) -> &'static str {
    Gomoku.side_tag(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Row { colour, from, to } => out.write_str(&say!("gomoku-row", side = tag(*colour), from, to)),
            Self::Forbidden { point, kind } => out.write_str(&say!("gomoku-forbidden", point, kind)),
            Self::BoardFull { stones } => out.write_str(&say!("gomoku-board-full", stones)),
            Self::Notation => out.write_str(say!("gomoku-notation")),
            Self::OffTheBoard { size } => out.write_str(&say!("gomoku-off-the-board", size)),
            Self::ChoiceNotOpen => out.write_str(say!("gomoku-choice-not-open")),
            Self::PointTaken => out.write_str(say!("gomoku-point-taken")),
            Self::Foul { kind, rows } => {
                let rows = rows.iter().map(|[from, to]| say!("gomoku-foul-row", from, to));
                let rows = linked(rows, |others, last| say!("gomoku-foul-rows", others, last));
                out.write_str(&say!("gomoku-foul", kind, rows))
            }
        }
    }
}
