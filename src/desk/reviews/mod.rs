//! Reviewing games, keeping the reviews, and summing them for a player. A `judge` of `None` is the built-in one.

pub mod player;
#[cfg(test)]
pub mod tests;

use crate::analysis::judge::Judge;
use crate::analysis::review::{self, Attempt, Mistake, Review, Unit};
use crate::players::Waiter;
use crate::referee::Scoresheet;
use crate::store::reviews::Reviewer;
use crate::store::{self, BotId, GameId, Store};

fn judge_of(store: &Store, reviewer: Option<Reviewer>) -> store::Result<Judge> {
    let Some((version, ms)) = reviewer else { return Ok(Judge::built_in()) };
    Ok(Judge::player(store.entrant(version)?, ms))
}

fn newest(judge: Option<(BotId, u64)>) -> Option<Reviewer> {
    judge.map(|(bot, ms)| (bot.into(), ms))
}

pub fn stored(store: &Store, game: GameId) -> store::Result<Option<Review>> {
    store.review(game)
}

/// The stored review, unless a judge is named that did not make it.
pub fn kept(store: &Store, game: GameId, reviewer: Option<Reviewer>) -> store::Result<Option<Review>> {
    reviewer.map_or_else(|| stored(store, game), |reviewer| store.review_by(game, reviewer))
}

/// Makes a new review, and stores it if the sheet is that of `game`. `report` is told after each turn.
pub fn review(
    store: &Store,
    game: Option<GameId>,
    sheet: &Scoresheet,
    judge: Option<(BotId, u64)>,
    waiter: &Waiter,
    report: &mut dyn FnMut(&Review),
) -> anyhow::Result<Review> {
    review_by(store, game, sheet, newest(judge), waiter, report)
}

/// The same, by any version of a judge.
pub fn review_by(
    store: &Store,
    game: Option<GameId>,
    sheet: &Scoresheet,
    reviewer: Option<Reviewer>,
    waiter: &Waiter,
    report: &mut dyn FnMut(&Review),
) -> anyhow::Result<Review> {
    let reviewer = reviewer.filter(|_| Unit::of(sheet.game) == Unit::ExpectedResult);
    let review = review::review(sheet, &mut judge_of(store, reviewer)?, waiter, report)?;
    if let Some(game) = game
        && let Err(error) = store.save_review(game, sheet, reviewer, &review)
    {
        // A store that can only be read is still reviewed.
        tracing::warn!("the review of game {} was not stored: {error}", game.0);
    }
    Ok(review)
}

/// Grades the user's own `action` in place of `mistake`, which was made in the turn of this index.
pub fn attempt(
    store: &Store,
    sheet: &Scoresheet,
    turn: usize,
    mistake: &Mistake,
    action: &str,
    judge: Option<(BotId, u64)>,
    waiter: &Waiter,
) -> anyhow::Result<Attempt> {
    review::attempt(sheet, turn, mistake, action, &mut judge_of(store, newest(judge))?, waiter)
}
