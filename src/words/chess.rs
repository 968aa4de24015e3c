use std::fmt::{Display, Formatter, Result};

use crate::games::chess::{Cause, Chess, Role};
use crate::games::{Game, Side};

fn name(side: Side) -> &'static str {
    Chess.side_name(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Checkmated(side) => write!(out, "{} is checkmated", name(*side)),
            Self::Stalemated(side) => write!(out, "{} is stalemated", name(*side)),
            Self::NoMatingMaterial => write!(out, "neither side has the pieces to give mate"),
            Self::Notation => write!(out, "a move is written like e2e4, e7e8q or Nf3"),
            Self::EmptySquare(square) => write!(out, "there is no piece on {square}"),
            Self::OpponentsPiece { role, square, owner } => write!(out, "the {role} on {square} is {}'s", name(*owner)),
            Self::OutOfReach { role, square } => write!(out, "the {role} on {square} cannot move there"),
            Self::LeavesCheck => write!(out, "it leaves the king in check"),
            Self::CastlingBlocked => write!(out, "castling needs a clear path, with the king out of check all the way"),
            Self::NoCastlingRight(side) => write!(out, "{} has no right to castle on that side", name(*side)),
            Self::PromotionMissing => write!(out, "the pawn must become a queen, rook, bishop or knight"),
            Self::PromotionTooEarly => write!(out, "only a pawn that reaches the last rank is promoted"),
            Self::SeveralFit { role, to } => write!(out, "more than one {role} can move to {to}"),
            Self::NoneFits { role, to } => write!(out, "no such {role} can move to {to}"),
        }
    }
}

impl Display for Role {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Pawn => write!(out, "pawn"),
            Self::Knight => write!(out, "knight"),
            Self::Bishop => write!(out, "bishop"),
            Self::Rook => write!(out, "rook"),
            Self::Queen => write!(out, "queen"),
            Self::King => write!(out, "king"),
        }
    }
}
