use std::fmt::{Display, Formatter, Result};

use crate::games::chess::{Cause, Chess};
use crate::games::{Game, Side};

/// What chooses the variant of a message.
fn tag(side: Side) -> &'static str {
    Chess.side_tag(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Checkmated(side) => out.write_str(&say!("chess-checkmated", side = tag(*side))),
            Self::Stalemated(side) => out.write_str(&say!("chess-stalemated", side = tag(*side))),
            Self::NoMatingMaterial => out.write_str(say!("chess-no-mating-material")),
            Self::Notation => out.write_str(say!("chess-notation")),
            Self::EmptySquare(square) => out.write_str(&say!("rules-empty-square", square)),
            Self::OpponentsPiece { role, square, owner } => {
                out.write_str(&say!("chess-opponents-piece", role, square, side = tag(*owner)))
            }
            Self::OutOfReach { role, square } => out.write_str(&say!("chess-out-of-reach", role, square)),
            Self::LeavesCheck => out.write_str(say!("chess-leaves-check")),
            Self::CastlingBlocked => out.write_str(say!("chess-castling-blocked")),
            Self::NoCastlingRight(side) => out.write_str(&say!("chess-no-castling-right", side = tag(*side))),
            Self::PromotionMissing => out.write_str(say!("chess-promotion-missing")),
            Self::PromotionTooEarly => out.write_str(say!("chess-promotion-too-early")),
            Self::SeveralFit { role, to } => out.write_str(&say!("chess-several-fit", role, to)),
            Self::NoneFits { role, to } => out.write_str(&say!("chess-none-fits", role, to)),
        }
    }
}
