//! What the best action is, and how much worse another is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::analysis::advantage::Advantage;
use crate::analysis::judge::{Effort, Judge, NoMove, Question};
use crate::games::{IllegalAction, Side};
use crate::players::Waiter;
use crate::referee::Explanation;

/// What a won game is worth. No score is more.
pub const DECIDED: f64 = 1_000_000.0;

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JudgeFault {
    /// It had been removed from the library. Only earlier releases stored this and the next.
    Missing,
    NoScore {
        judge: String,
    },
    NoMove(Explanation),
    /// The rules no longer allow a kept action.
    Illegal(IllegalAction),
}

impl JudgeFault {
    /// Any other error is not the judge's, and is given back.
    fn of(error: anyhow::Error) -> anyhow::Result<JudgeFault> {
        let forfeit = error.downcast().map(|NoMove(why)| JudgeFault::NoMove(why));
        forfeit.or_else(|error| error.downcast().map(JudgeFault::Illegal))
    }
}

/// All that a judge has said of one position. It is kept, since an engine seldom gives the same score twice, and two
/// versions that play alike must be graded alike. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Appraisal {
    pub best: Option<String>,
    worths: BTreeMap<String, f64>,
    is_built_in: bool,
    /// Why it has not said more.
    pub fault: Option<JudgeFault>,
}

impl Appraisal {
    /// To a hundredth, and never below 0.
    pub fn loss(&self, action: &str) -> Option<f64> {
        let loss = self.worths.get(self.best.as_ref()?)? - self.worths.get(action)?;
        Some((loss.max(0.0) * 100.0).round() / 100.0)
    }

    /// What another judge said is of no use to the built-in one, which takes over when that one is removed.
    pub fn hand_to_built_in_judge(&mut self) {
        if !self.is_built_in {
            *self = Appraisal { is_built_in: true, ..Appraisal::default() };
        }
    }

    /// Asks for the best, and about those of `actions` that are new.
    pub fn extend(
        &mut self,
        judge: &mut Judge,
        question: Question<'_>,
        actions: &[&str],
        waiter: &Waiter,
    ) -> anyhow::Result<()> {
        self.fault = self.ask(judge, question, actions, waiter).err().map(JudgeFault::of).transpose()?;
        Ok(())
    }

    fn ask(
        &mut self,
        judge: &mut Judge,
        question: Question<'_>,
        actions: &[&str],
        waiter: &Waiter,
    ) -> anyhow::Result<()> {
        if self.best.is_none() {
            self.best = judge.opinion(question, Effort::Deep, waiter)?.best().map(str::to_owned);
        }
        // The best is weighed like the others, so that all are searched equally far.
        for action in self.best.as_deref().iter().chain(actions) {
            if !self.worths.contains_key(*action) {
                let advantage = judge.weigh(question, action, Effort::Deep, waiter)?.advantage;
                let worth = advantage.map(|advantage| worth_of(advantage, question.position.side_to_move()));
                self.worths.extend(worth.map(|worth| (action.to_string(), worth)));
            }
        }
        Ok(())
    }
}

fn worth_of(advantage: Advantage, mover: Side) -> f64 {
    match advantage {
        Advantage::Score(lead) | Advantage::Stones(lead) => f64::from(if mover == Side::First { lead } else { -lead }),
        Advantage::Win { side, .. } if side == mover => DECIDED,
        Advantage::Win { .. } => -DECIDED,
        Advantage::Draw => 0.0,
    }
}
