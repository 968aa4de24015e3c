//! Sentences about test positions.

use std::fmt::{Display, Formatter, Result};

use crate::analysis::test_positions::{Account, Attempt, DECIDED, Goal, JudgeFault, Score, is_judged_in_stones};
use crate::games::Position;
use crate::system::language::sentences;

/// For a cell of a table.
pub fn word_for(score: &Score) -> &'static str {
    match score.is_right() {
        Some(true) => say!("graded-right"),
        Some(false) if score.last_right.is_some() => say!("graded-worse"),
        Some(false) => say!("graded-wrong"),
        None => "?",
    }
}

/// A margin or a loss, with its unit if we know that.
fn amount(position: &dyn Position, amount: f64) -> String {
    match is_judged_in_stones(position) {
        true => say!("graded-stones", amount),
        false => amount.to_string().replace('.', say!("number-decimal-mark")),
    }
}

pub fn goal(goal: &Goal, position: &dyn Position, notation: Option<&str>) -> String {
    match goal {
        Goal::AnyMove => say!("graded-goal-any").into(),
        Goal::Move(action) if position.as_board().is_some() => position.label(action, notation),
        Goal::Move(action) => say!("graded-goal-same", action = position.describe(action)),
        Goal::NearBest { margin: 0.0 } => say!("graded-goal-best").into(),
        Goal::NearBest { margin } => say!("graded-goal-near-best", amount = amount(position, *margin)),
    }
}

impl Display for JudgeFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Missing => out.write_str(say!("graded-judge-removed")),
            Self::NoScore { judge } => out.write_str(&say!("graded-judge-no-score", judge)),
            Self::NoMove(why) => out.write_str(&say!("graded-judge-no-move", why)),
            Self::Illegal(why) => out.write_str(&say!("graded-illegal", why)),
        }
    }
}

impl Display for Account<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let &Account { position, goal, appraisal, score, notation } = self;
        let version = score.version;
        let attempt = match &score.attempt {
            Attempt::Played(turn) => say!("graded-played", version, action = position.label(&turn.action, notation)),
            Attempt::Ended(verdict) => say!("graded-no-move", version, why = verdict.detail),
        };
        let grade = match (score.grade.map(|grade| grade.loss), &appraisal.fault) {
            (None, Some(fault)) => Some(fault.to_string()),
            (None, None) => Some(say!("graded-not-yet").into()),
            (Some(Some(0.0)), _) => Some(say!("graded-as-good").into()),
            (Some(Some(loss)), _) if loss >= DECIDED / 2.0 => Some(say!("graded-decisive").into()),
            (Some(Some(loss)), _) => Some(say!("graded-worse-by", amount = amount(position, loss))),
            (Some(None), _) => None,
        };
        let expected = goal.expected(appraisal).filter(|_| score.is_right() == Some(false));
        let expected = expected.map(|action| say!("graded-expected", action = position.label(action, notation)));
        let earlier = score.last_right.map(|earlier| say!("graded-earlier-right", earlier));
        out.write_str(&sentences([Some(attempt), grade, expected, earlier].into_iter().flatten()))
    }
}
