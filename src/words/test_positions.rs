//! Sentences about test positions.

use std::fmt::{Display, Formatter, Result};

use crate::analysis::test_positions::{Account, Attempt, DECIDED, Goal, JudgeFault, Score, is_judged_in_stones};
use crate::games::Position;

/// For a cell of a table.
pub fn word_for(score: &Score) -> &'static str {
    match score.is_right() {
        Some(true) => "right",
        Some(false) if score.last_right.is_some() => "worse",
        Some(false) => "wrong",
        None => "?",
    }
}

/// A margin or a loss, with its unit if we know that.
fn amount(position: &dyn Position, amount: f64) -> String {
    match is_judged_in_stones(position) {
        true => format!("{amount} stone{}", if amount == 1.0 { "" } else { "s" }),
        false => amount.to_string(),
    }
}

pub fn goal(goal: &Goal, position: &dyn Position, notation: Option<&str>) -> String {
    match goal {
        Goal::AnyMove => "any legal move".into(),
        Goal::Move(action) if position.as_board().is_some() => position.label(action, notation),
        Goal::Move(action) => format!("the same outcome as {}", position.describe(action)),
        Goal::NearBest { margin: 0.0 } => "as good as the best".into(),
        Goal::NearBest { margin } => format!("at most {} worse than the best", amount(position, *margin)),
    }
}

impl Display for JudgeFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Missing => {
                write!(out, "The judge has been removed from the library. Score again to use the built-in one.")
            }
            Self::NoScore { judge } => {
                write!(out, "{judge} gives no score. Score again, and the built-in search weighs its moves.")
            }
            Self::NoMove(why) => write!(out, "The judge made no move. {why}"),
            Self::Illegal(why) => write!(out, "The move cannot be judged: {why}."),
        }
    }
}

impl Display for Account<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let &Account { position, goal, appraisal, score, notation } = self;
        let version = score.version;
        match &score.attempt {
            Attempt::Played(turn) => write!(out, "v{version} played {}.", position.label(&turn.action, notation))?,
            Attempt::Ended(verdict) => write!(out, "v{version} made no move. {}", verdict.detail)?,
        }
        match (score.grade.map(|grade| grade.loss), &appraisal.fault) {
            (None, Some(fault)) => write!(out, " {fault}")?,
            (None, None) => write!(out, " It has not been judged yet.")?,
            (Some(Some(0.0)), _) => write!(out, " That is as good as the best.")?,
            (Some(Some(loss)), _) if loss >= DECIDED / 2.0 => write!(out, " That misses a win or loses the game.")?,
            (Some(Some(loss)), _) => write!(out, " That is {} worse than the best.", amount(position, loss))?,
            (Some(None), _) => {}
        }
        if let Some(expected) = goal.expected(appraisal).filter(|_| score.is_right() == Some(false)) {
            write!(out, " Expected: {}.", position.label(expected, notation))?;
        }
        score.last_right.map_or(Ok(()), |earlier| write!(out, " v{earlier} got it right."))
    }
}
