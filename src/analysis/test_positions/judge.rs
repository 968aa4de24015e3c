//! What the best action is, and how much worse another is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::analysis::ask::{Adviser, Answer};
use crate::games::{GameResult, IllegalAction, Position, Side};
use crate::league::Entrant;
use crate::players::Waiter;
use crate::protocols::Score;
use crate::referee::marks::{self, Mark};
use crate::referee::{Explanation, Interruption, Scoresheet, Turn};

/// What a won game is worth. No score is more.
pub const DECIDED: f64 = 1_000_000.0;

const JUDGE_MS: u64 = 500;
/// A forced move or a book move often comes without a score, so the judge plays on for a while.
const MOST_TURNS_WITHOUT_SCORE: usize = 4;

pub trait Judge {
    fn best(&mut self) -> Result<String, JudgeError>;

    /// Of a legal action, for the side that makes it.
    fn worth(&mut self, action: &str) -> Result<f64, JudgeError>;
}

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JudgeFault {
    /// It has been removed from the library.
    Missing,
    NoScore {
        judge: String,
    },
    NoMove(Explanation),
    /// The rules no longer allow a kept action.
    Illegal(IllegalAction),
}

#[derive(Debug)]
pub enum JudgeError {
    Fault(JudgeFault),
    Interrupted(Interruption),
}

impl From<IllegalAction> for JudgeError {
    fn from(illegal: IllegalAction) -> JudgeError {
        JudgeError::Fault(JudgeFault::Illegal(illegal))
    }
}

/// All that a judge has said of one position. It is kept, since an engine seldom gives the same score twice, and two
/// versions that play alike must be graded alike. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Appraisal {
    pub best: Option<String>,
    worths: BTreeMap<String, f64>,
    /// Why it has not said more.
    pub fault: Option<JudgeFault>,
}

impl Appraisal {
    /// To a hundredth, and never below 0.
    pub fn loss(&self, action: &str) -> Option<f64> {
        let loss = self.worths.get(self.best.as_ref()?)? - self.worths.get(action)?;
        Some((loss.max(0.0) * 100.0).round() / 100.0)
    }

    /// Asks for the best, and about those of `actions` that are new.
    pub fn extend(&mut self, judge: Option<Box<dyn Judge + '_>>, actions: &[&str]) -> Result<(), Interruption> {
        let asked =
            judge.map_or(Err(JudgeError::Fault(JudgeFault::Missing)), |mut judge| self.ask(&mut *judge, actions));
        self.fault = match asked {
            Ok(()) => None,
            Err(JudgeError::Fault(fault)) => Some(fault),
            Err(JudgeError::Interrupted(interruption)) => return Err(interruption),
        };
        Ok(())
    }

    fn ask(&mut self, judge: &mut dyn Judge, actions: &[&str]) -> Result<(), JudgeError> {
        let best = self.best.clone().map_or_else(|| judge.best(), Ok)?;
        self.best = Some(best.clone());
        for action in [best.as_str()].iter().chain(actions) {
            if !self.worths.contains_key(*action) {
                self.worths.insert(action.to_string(), judge.worth(action)?);
            }
        }
        Ok(())
    }
}

pub fn worth_of_result(result: GameResult, side: Side) -> f64 {
    result.winner().map_or(0.0, |winner| if winner == side { DECIDED } else { -DECIDED })
}

/// Any player that gives a score: an engine, or a bot that logs `@value score`.
pub struct PlayerJudge<'a> {
    name: String,
    adviser: Adviser,
    sheet: &'a Scoresheet,
    position: &'a dyn Position,
    waiter: &'a Waiter,
}

impl<'a> PlayerJudge<'a> {
    pub fn new(entrant: Entrant, sheet: &'a Scoresheet, position: &'a dyn Position, waiter: &'a Waiter) -> Self {
        PlayerJudge { name: entrant.name.clone(), adviser: Adviser::new(entrant, JUDGE_MS), sheet, position, waiter }
    }

    fn consult(&mut self, sheet: &Scoresheet, side: Side) -> Result<Answer, JudgeError> {
        self.adviser.ask(sheet, sheet.turns.len(), side, self.waiter).map_err(JudgeError::Interrupted)
    }

    /// For the side that made the turn.
    fn score_of(&self, turn: &Turn) -> Option<f64> {
        let searched = turn.thought.as_ref().and_then(|thought| thought.score).map(|score| match score {
            Score::Centi(value) => f64::from(value) / 100.0,
            Score::Mate(1..) => DECIDED,
            Score::Mate(_) => -DECIDED,
        });
        let logged = marks::of(&turn.log, self.position).filter_map(|mark| match mark {
            Mark::Value { name, number } if name == "score" => Some(number),
            _ => None,
        });
        Some(searched.or(logged.last())?.clamp(-DECIDED, DECIDED))
    }
}

impl Judge for PlayerJudge<'_> {
    fn best(&mut self) -> Result<String, JudgeError> {
        match self.consult(self.sheet, self.position.side_to_move())? {
            Answer::Played(turn) => Ok(turn.action),
            Answer::Ended(verdict) => Err(JudgeError::Fault(JudgeFault::NoMove(verdict.detail))),
        }
    }

    /// The best action is weighed in this way too, so that both are searched equally far.
    fn worth(&mut self, action: &str) -> Result<f64, JudgeError> {
        let mover = self.position.side_to_move();
        let mut sheet = self.sheet.clone();
        let mut position = self.position.duplicate();
        let mut action = action.to_owned();
        for _ in 0..MOST_TURNS_WITHOUT_SCORE {
            sheet.turns.push(Turn::new(position.side_to_move(), position.play(&action)?));
            if let Some(ending) = position.ending() {
                return Ok(worth_of_result(ending.result, mover));
            }
            let turn = match self.consult(&sheet, position.side_to_move())? {
                Answer::Played(turn) => turn,
                Answer::Ended(verdict) if verdict.reason.is_forfeit() => {
                    return Err(JudgeError::Fault(JudgeFault::NoMove(verdict.detail)));
                }
                Answer::Ended(verdict) => return Ok(worth_of_result(verdict.result, mover)),
            };
            if let Some(score) = self.score_of(&turn) {
                return Ok(if turn.side == mover { score } else { -score });
            }
            action = turn.action;
        }
        Err(JudgeError::Fault(JudgeFault::NoScore { judge: self.name.clone() }))
    }
}
