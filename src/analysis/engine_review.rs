//! A board game as an engine sees it, position by position.

use std::collections::BTreeMap;

use super::ask::{Adviser, Answer};
use crate::games::{Position, Side};
use crate::players::Waiter;
use crate::protocols::{Score, Thought};
use crate::referee::{Scoresheet, Turn};

/// In the engine's unit. A mate counts as this much, and nothing as more.
pub const DECISIVE: f64 = 10.0;

/// Of the expected result, which runs from 0 to 1.
const BLUNDER: f64 = 0.15;

#[derive(Clone, Debug, Default)]
pub struct Opinion {
    /// For the first side.
    pub advantage: Option<f64>,
    /// `None` where the game is over.
    pub best: Option<String>,
    pub thought: Thought,
}

/// By the number of turns that lead to each position.
#[derive(Default)]
pub struct Review(pub BTreeMap<usize, Opinion>);

fn for_side(side: Side, advantage: f64) -> f64 {
    if side == Side::First { advantage } else { -advantage }
}

/// How the first side stands, by the score that came with a turn.
pub fn advantage(turn: &Turn) -> Option<f64> {
    let own = match turn.thought.as_ref()?.score? {
        Score::Centi(value) => (f64::from(value) / 100.0).clamp(-DECISIVE, DECISIVE),
        Score::Mate(1..) => DECISIVE,
        Score::Mate(_) => -DECISIVE,
    };
    Some(for_side(turn.side, own))
}

/// Two pawns decide a level game, and hardly matter in a won one.
fn expected_result(advantage: f64) -> f64 {
    1.0 / (1.0 + (-0.4 * advantage).exp())
}

/// Of `position`, which came after `turns` turns of `sheet`.
pub fn consult(
    engine: &mut Adviser,
    sheet: &Scoresheet,
    (turns, position): (usize, &dyn Position),
    waiter: &Waiter,
) -> anyhow::Result<Opinion> {
    if let Some(ending) = position.ending() {
        let advantage = ending.result.winner().map_or(0.0, |winner| for_side(winner, DECISIVE));
        return Ok(Opinion { advantage: Some(advantage), ..Opinion::default() });
    }
    let side = position.side_to_move();
    match engine.ask(sheet, turns, side, waiter)? {
        Answer::Played(turn) => Ok(Opinion {
            advantage: advantage(&turn),
            best: Some(turn.action),
            thought: turn.thought.unwrap_or_default(),
        }),
        Answer::Ended(verdict) if verdict.reason.is_forfeit() => anyhow::bail!("{}", verdict.detail),
        // It resigned.
        Answer::Ended(_) => Ok(Opinion { advantage: Some(for_side(!side, DECISIVE)), ..Opinion::default() }),
    }
}

impl Review {
    /// The turns that the engine would not have played, and that cost their side dearly.
    pub fn blunders(&self, turns: &[Turn]) -> Vec<usize> {
        let loss = |index: usize| {
            let turn = &turns[index];
            let before = self.0.get(&index)?;
            let after = self.0.get(&(index + 1))?;
            let result = |opinion: &Opinion| Some(expected_result(for_side(turn.side, opinion.advantage?)));
            (before.best.as_ref()? != &turn.action).then_some(result(before)? - result(after)?)
        };
        (0..turns.len()).filter(|&index| loss(index).is_some_and(|loss| loss >= BLUNDER)).collect()
    }
}
