//! The turns of a reviewed game of Alkkagi.

use anyhow::Context;
use serde_json::{Value, json};

use super::rated_json;
use crate::analysis::advantage::Advantage;
use crate::analysis::alkkagi::account::Account;
use crate::analysis::alkkagi::shot_map::RatedShot;
use crate::analysis::review::stones_of;
use crate::cli::output;
use crate::cli::reviews::{OwnReview, ReviewedTurn};
use crate::games::Side;

pub const REVIEW: OwnReview = OwnReview { print_turns, amend_turn_json };

/// A's lead in stones, also after the last turn.
fn lead(turn: &ReviewedTurn<'_>) -> f32 {
    match turn.review.advantage {
        Some(Advantage::Stones(lead)) => lead,
        _ => stones_of(&*turn.after).map_or(0.0, |board| board.stones.lead(Side::First) as f32),
    }
}

/// Every shot has one, and not only a mistake.
fn sentence(turn: &ReviewedTurn<'_>) -> Option<String> {
    let board = stones_of(&*turn.before)?;
    Some(Account::of(board, turn.action, turn.review.mistake.as_ref())?.sentence(board))
}

fn amend_turn_json(turn: &ReviewedTurn<'_>, entry: &mut Value) -> anyhow::Result<()> {
    let board = stones_of(&*turn.before).context("the game has no stones")?;
    let rated = |action| anyhow::Ok(rated_json(&RatedShot::new(&board.stones, board.shot(action)?), &board.stones));
    entry["side"] = json!(turn.review.side.letter());
    entry["played"] = rated(turn.action)?;
    entry["best"] = rated(turn.review.best.as_deref().unwrap_or(turn.action))?;
    entry["advantage"] = json!(lead(turn));
    entry["sentence"] = json!(sentence(turn));
    Ok(())
}

fn print_turns(turns: &[ReviewedTurn<'_>]) -> anyhow::Result<()> {
    let rows = turns.iter().map(|turn| {
        [
            turn.number.to_string(),
            turn.before.describe(turn.action),
            format!("{:+.1}", lead(turn)),
            turn.review.loss.map(|loss| loss.to_string()).unwrap_or_default(),
            turn.grade_word(),
            sentence(turn).unwrap_or_default(),
        ]
    });
    output::print_columns([">#", "Shot", ">A's lead", ">Loss", "", ""], rows)
}
