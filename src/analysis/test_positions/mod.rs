//! Positions with a known right answer, and how a player does in them.

mod alkkagi;
mod appraisal;

use serde::{Deserialize, Serialize};

use super::ask::{Adviser, Answer};
use super::judge::Judge;
use crate::games::{Position, Side};
use crate::league::Entrant;
use crate::players::{TimeControl, Waiter};
use crate::referee::{Interruption, Scoresheet, Turn, Verdict};
pub use appraisal::{Appraisal, DECIDED, JudgeFault};

/// For a position whose game had no fixed time a move.
const USUAL_MOVE_MS: u64 = 2000;
/// A deep look takes half a second.
const JUDGE_MS: u64 = 125;

/// What counts as right. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Whatever does not forfeit or resign.
    AnyMove,
    /// In its canonical spelling. Where actions cannot be counted, any with the same outcome will do.
    Move(String),
    /// In the judge's unit.
    NearBest { margin: f64 },
}

/// What a version did in a position. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    Played(Turn),
    /// It forfeited or resigned.
    Ended(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub is_right: bool,
    /// How much worse than the best it is, if that is the goal.
    pub loss: Option<f64>,
}

/// How one version did in one position.
pub struct Score {
    pub version: u32,
    pub attempt: Attempt,
    /// `None` while the judge has not weighed it.
    pub grade: Option<Grade>,
    /// The newest earlier version that was right, if this one is wrong. That makes it a regression.
    pub last_right: Option<u32>,
}

/// A score, with all that explains it.
pub struct Account<'a> {
    pub position: &'a dyn Position,
    pub goal: &'a Goal,
    pub appraisal: &'a Appraisal,
    pub score: &'a Score,
    pub notation: Option<&'a str>,
}

impl Score {
    pub fn is_right(&self) -> Option<bool> {
        self.grade.map(|grade| grade.is_right)
    }
}

impl Attempt {
    /// `side` is to move at the end of `sheet`.
    pub fn of(entrant: Entrant, sheet: &Scoresheet, side: Side, waiter: &Waiter) -> Result<Attempt, Interruption> {
        let ms = match sheet.time.map(|time| time[side]) {
            Some(TimeControl::PerMove { ms }) => ms,
            _ => USUAL_MOVE_MS,
        };
        Ok(match Adviser::new(entrant, ms).ask(sheet, sheet.turns.len(), side, waiter)? {
            Answer::Played(turn) => Attempt::Played(turn),
            Answer::Ended(verdict) => Attempt::Ended(verdict),
        })
    }

    pub fn action(&self) -> Option<&str> {
        match self {
            Attempt::Played(turn) => Some(&turn.action),
            Attempt::Ended(_) => None,
        }
    }
}

impl Goal {
    /// A stone, or half a pawn.
    pub fn near_best(position: &dyn Position) -> Goal {
        Goal::NearBest { margin: if is_judged_in_stones(position) { 1.0 } else { 0.5 } }
    }

    pub fn needs_judge(&self) -> bool {
        matches!(self, Goal::NearBest { .. })
    }

    /// The action to show beside a version's own.
    pub fn expected<'a>(&'a self, appraisal: &'a Appraisal) -> Option<&'a str> {
        match self {
            Goal::AnyMove => None,
            Goal::Move(action) => Some(action),
            Goal::NearBest { .. } => appraisal.best.as_deref(),
        }
    }

    /// `None` while the judge has not weighed the action.
    pub fn grade(&self, position: &dyn Position, attempt: &Attempt, appraisal: &Appraisal) -> Option<Grade> {
        let is_right = match (self, attempt.action()) {
            (_, None) => false,
            (Goal::AnyMove, Some(_)) => true,
            (Goal::Move(expected), Some(action)) => alkkagi::board_of(position)
                .map_or(expected == action, |board| alkkagi::does_the_same(board, expected, action)),
            (Goal::NearBest { margin }, Some(action)) => {
                let loss = appraisal.loss(action)?;
                return Some(Grade { is_right: loss <= *margin, loss: Some(loss) });
            }
        };
        Some(Grade { is_right, loss: None })
    }
}

/// Such a game is judged only by the built-in search.
pub fn is_judged_in_stones(position: &dyn Position) -> bool {
    alkkagi::board_of(position).is_some()
}

/// The `chosen` player, or else the built-in search.
pub fn judge_for(chosen: Option<Entrant>) -> Judge {
    chosen.map_or_else(Judge::built_in, |entrant| Judge::player(entrant, JUDGE_MS))
}
