//! Asks versions and judges for what is missing. Each answer is stored at once, so a run that is cut short loses little.

use std::ops::RangeInclusive;

use super::{Row, Scorecard};
use crate::analysis::judge::Question;
use crate::analysis::test_positions::{Attempt, Score, judge_for};
use crate::players::Waiter;
use crate::store::{self, Bot, BotId, Store};

/// How many of a bot's newest versions are scored.
pub const USUAL_VERSIONS: u32 = 5;

fn newest(bot: &Bot, count: u32) -> RangeInclusive<u32> {
    bot.version.saturating_sub(count) + 1..=bot.version
}

/// So that the newest `count` versions are asked again.
pub fn forget(store: &Store, bot: BotId, count: u32) -> store::Result<()> {
    store.forget_test_attempts(bot, *newest(&store.bot(bot)?, count).start())
}

/// Of the newest `count` versions. `on_step` is called after each version in each position.
pub fn score(store: &Store, bot: BotId, count: u32, waiter: &Waiter, on_step: &dyn Fn()) -> anyhow::Result<()> {
    let mut rows = Scorecard::read(store, bot)?.rows;
    // A judge that has failed gets one more try in each run.
    rows.iter_mut().for_each(|row| row.kept.appraisal.fault = None);
    // The newest is the one that its author waits for.
    for version in newest(&store.bot(bot)?, count).rev() {
        for row in &mut rows {
            if row.score_of(version).is_none() {
                let side = row.position.side_to_move();
                let attempt = Attempt::of(store.entrant_at(bot, version)?, &row.kept.sheet, side, waiter)?;
                store.save_test_attempt(row.kept.id, version, &attempt)?;
                row.scores.push(Score { version, attempt, grade: None, last_right: None });
            }
            appraise(store, row, waiter)?;
            on_step();
        }
    }
    Ok(())
}

fn appraise(store: &Store, row: &mut Row, waiter: &Waiter) -> anyhow::Result<()> {
    let Row { kept, position, scores } = row;
    let actions: Vec<&str> = scores.iter().filter_map(|score| score.attempt.action()).collect();
    let is_complete =
        kept.appraisal.best.is_some() && actions.iter().all(|action| kept.appraisal.loss(action).is_some());
    if !kept.terms.goal.needs_judge() || is_complete || kept.appraisal.fault.is_some() {
        return Ok(());
    }
    let chosen = kept.terms.judge.map(|judge| store.entrant(judge)).transpose()?;
    if chosen.is_none() {
        kept.appraisal.hand_to_built_in_judge();
    }
    let question = Question { sheet: &kept.sheet, turns: kept.sheet.turns.len(), position: &**position };
    kept.appraisal.extend(&mut judge_for(chosen), question, &actions, waiter)?;
    Ok(store.save_appraisal(kept.id, kept.terms.judge, &kept.appraisal)?)
}
