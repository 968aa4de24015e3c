//! An engine or a bot as a judge. A line comes back without a score if the player gave none.

use std::sync::mpsc::Sender;

use super::consultant::{Consultant, Processes};
use super::{Effort, Line, NoMove, Opinion, Question};
use crate::analysis::advantage::Advantage;
use crate::analysis::ask::Answer;
use crate::games::{Position, Side};
use crate::league::Entrant;
use crate::players::Waiter;
use crate::referee::marks::{self, Mark};
use crate::referee::{Scoresheet, Turn};

const DEEP_TIMES: u64 = 4;
/// A forced move or a book move often comes without a score, so the judge plays on for a while.
const MOST_TURNS_WITHOUT_SCORE: usize = 4;
/// A bot may log any number, and a line's score must stay finite.
const MOST_SCORE: f64 = 100_000.0;

pub struct PlayerJudge {
    pub entrant: Entrant,
    pub consultant: Consultant,
    ms: u64,
    /// `None` once it has given a score. One that never does is not asked to play on.
    turns_without_score: Option<usize>,
}

/// `position` is the one that the turn was made in.
fn advantage_of(turn: &Turn, position: &dyn Position) -> Option<Advantage> {
    let searched = turn.thought.as_ref().and_then(|thought| thought.score);
    let logged = marks::of(&turn.log, position).filter_map(|mark| match mark {
        Mark::Value { name, number } if name == "score" && !number.is_nan() => Some(number),
        _ => None,
    });
    let own = logged.last().map(|score| score.clamp(-MOST_SCORE, MOST_SCORE) as f32);
    let of_own = |own: f32| Advantage::Score(if turn.side == Side::First { own } else { -own });
    searched.map(|score| Advantage::of_score(score, turn.side)).or(own.map(of_own))
}

/// The move, and what the player expects after it.
fn actions_of(turn: &Turn, position: &dyn Position) -> Vec<String> {
    let words: Vec<&str> = turn.thought.iter().flat_map(|thought| thought.line.split_whitespace()).collect();
    let expected = Line::checked(position, None, &words).actions;
    if expected.first() == Some(&turn.action) { expected } else { vec![turn.action.clone()] }
}

/// As it stood before `turns`.
fn counted_from_before(advantage: Advantage, turns: &[Turn]) -> Advantage {
    match advantage {
        Advantage::Win { side, moves } => {
            let made = turns.iter().filter(|turn| turn.side == side).count() as u32;
            Advantage::Win { side, moves: moves.saturating_add(made).max(1) }
        }
        Advantage::Draw => Advantage::Score(0.0),
        other => other,
    }
}

impl PlayerJudge {
    pub fn new(entrant: Entrant, ms: u64) -> PlayerJudge {
        PlayerJudge { consultant: Consultant::start(entrant.clone(), ms), entrant, ms, turns_without_score: Some(0) }
    }

    pub fn name(&self) -> &str {
        &self.entrant.name
    }

    pub fn ms_for(&self, effort: Effort) -> u64 {
        if effort == Effort::Deep { self.ms.saturating_mul(DEEP_TIMES) } else { self.ms }
    }

    /// `position` ends `sheet`. `None` if the player resigns there.
    fn ask(
        &mut self,
        sheet: &Scoresheet,
        position: &dyn Position,
        ms: u64,
        waiter: &Waiter,
    ) -> anyhow::Result<Option<(Line, Option<u32>)>> {
        let entrant = self.entrant.clone();
        let sheet = sheet.clone();
        let side = position.side_to_move();
        let waiter = waiter.clone();
        let work = move |processes: &mut Processes, _: Sender<()>| {
            processes.analyst = None;
            processes.adviser.replace(entrant, ms);
            processes.adviser.ask(&sheet, sheet.turns.len(), side, &waiter)
        };
        let turn = match self.consultant.run(work, drop)?? {
            Answer::Played(turn) => turn,
            Answer::Ended(verdict) if verdict.reason.is_forfeit() => return Err(NoMove(verdict.detail).into()),
            Answer::Ended(_) => return Ok(None),
        };
        let line = Line { advantage: advantage_of(&turn, position), actions: actions_of(&turn, position) };
        self.turns_without_score = self.turns_without_score.filter(|_| line.advantage.is_none()).map(|turns| turns + 1);
        Ok(Some((line, turn.thought.and_then(|thought| thought.depth))))
    }

    /// `None` if the player resigns there.
    pub fn opinion(&mut self, question: Question<'_>, ms: u64, waiter: &Waiter) -> anyhow::Result<Option<Opinion>> {
        let Some((mut line, depth)) = self.ask(&question.sheet_so_far(), question.position, ms, waiter)? else {
            return Ok(None);
        };
        if let (None, Some(action)) = (line.advantage, line.actions.first()) {
            line = self.weigh(question, action, ms, waiter)?;
        }
        Ok(Some(Opinion { lines: vec![line], depth }))
    }

    /// By its score for the position after the action.
    pub fn weigh(&mut self, question: Question<'_>, action: &str, ms: u64, waiter: &Waiter) -> anyhow::Result<Line> {
        let mut sheet = question.sheet_so_far();
        let start = sheet.turns.len();
        let mut position = question.position.duplicate();
        let mut next = action.to_owned();
        for _ in 0..MOST_TURNS_WITHOUT_SCORE {
            sheet.turns.push(Turn::new(position.side_to_move(), position.play(&next)?));
            let gives_scores = self.turns_without_score.is_none_or(|turns| turns < MOST_TURNS_WITHOUT_SCORE);
            let sequel = match Opinion::of_finished(&*position) {
                Some(mut finished) => finished.lines.pop(),
                None if gives_scores => self.ask(&sheet, &*position, ms, waiter)?.map(|(line, _)| line),
                None => None,
            };
            let Some(Line { advantage, actions }) = sequel else { break };
            let played = &sheet.turns[start..];
            if let Some(advantage) = advantage {
                let actions = played.iter().map(|turn| turn.action.clone()).chain(actions).collect();
                return Ok(Line { advantage: Some(counted_from_before(advantage, played)), actions });
            }
            let Some(reply) = actions.into_iter().next() else { break };
            next = reply;
        }
        Ok(Line { advantage: None, actions: vec![action.to_owned()] })
    }
}
