//! Who stands better, in a form that every game, graph and bar shares.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::{GameResult, Side};
use crate::protocols::Score;
use crate::referee::Turn;

/// How the first side stands. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Advantage {
    /// In a judge's own unit, which in chess is a pawn.
    Score(f32),
    /// The lead in stones.
    Stones(f32),
    /// In whole moves. With none, the game is over.
    Win { side: Side, moves: u32 },
    /// The game has ended level.
    Draw,
}

impl Advantage {
    pub fn of_score(score: Score, thinker: Side) -> Advantage {
        match score.with_mate_read() {
            Score::Centi(value) => Advantage::Score(value as f32 / if thinker == Side::First { 100.0 } else { -100.0 }),
            Score::Mate(moves) => {
                Advantage::Win { side: if moves > 0 { thinker } else { !thinker }, moves: moves.unsigned_abs() }
            }
        }
    }

    /// By the score that its player gave.
    pub fn of_turn(turn: &Turn) -> Option<Advantage> {
        Some(Advantage::of_score(turn.thought.as_ref()?.score?, turn.side))
    }

    pub fn of_result(result: GameResult) -> Advantage {
        result.winner().map_or(Advantage::Draw, |side| Advantage::Win { side, moves: 0 })
    }

    /// The result that `side` may expect, from 0 to 1. Two pawns decide a level game, and hardly matter in a won one.
    pub fn share(self, side: Side) -> f32 {
        let logistic = |lead: f32| 1.0 / (1.0 + (-lead).exp());
        let first = match self {
            Advantage::Score(score) => logistic(0.4 * score),
            Advantage::Stones(lead) => logistic(0.6 * lead),
            Advantage::Win { side, .. } => f32::from(side == Side::First),
            Advantage::Draw => 0.5,
        };
        if side == Side::First { first } else { 1.0 - first }
    }
}

/// Short enough for a move list: `+1.3`, `0.0`, or `-M4` where the second side wins in four moves.
impl fmt::Display for Advantage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Advantage::Score(lead) | Advantage::Stones(lead) if lead.abs() < 0.05 => out.write_str("0.0"),
            Advantage::Score(lead) | Advantage::Stones(lead) => write!(out, "{lead:+.1}"),
            Advantage::Win { side, moves: 0 } => out.write_str(if side == Side::First { "1-0" } else { "0-1" }),
            Advantage::Win { side, moves } => write!(out, "{}M{moves}", if side == Side::First { '+' } else { '-' }),
            Advantage::Draw => out.write_str("½-½"),
        }
    }
}
