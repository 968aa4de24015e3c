//! A game turn by turn against the best actions. These types are a stored format: add variants, and change none.

pub mod alkkagi;
mod board;
mod cause;
mod checkers;
mod chess;
mod gomoku;
mod material;
pub mod openings;
pub mod sums;
#[cfg(test)]
mod tests;
mod xiangqi;

use std::any::Any;

use anyhow::{Context, ensure};
pub use cause::{Cause, Finish, Kind, PieceKind};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::advantage::Advantage;
use super::judge::{Judge, Line, Question};
use crate::games::alkkagi::Board;
use crate::games::{Game, Position, Side};
use crate::players::Waiter;
use crate::referee::Scoresheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Opening,
    Middle,
    End,
}

/// What a game's losses are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    /// From 0 for a sure loss to 1 for a sure win.
    ExpectedResult,
    Stones,
}

impl Unit {
    pub fn of(game: &dyn Game) -> Unit {
        if game.abilities().has_squares() { Unit::ExpectedResult } else { Unit::Stones }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub grade: Grade,
    /// In the game's [`Unit`].
    pub loss: f32,
    /// It begins with the better action.
    pub better: Line,
    /// It begins with the played action.
    pub played: Line,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnReview {
    pub side: Side,
    /// After the turn.
    pub advantage: Option<Advantage>,
    pub mistake: Option<Mistake>,
    /// The judge's choice, which may be the played action.
    pub best: Option<String>,
    /// In the game's [`Unit`]. `None` for a book move, a forced move, or one that the judge gave no score for.
    pub loss: Option<f32>,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub judge: String,
    pub start: Option<Advantage>,
    /// So far.
    pub turns: Vec<TurnReview>,
}

/// How the user's own try at a mistaken turn did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Best,
    Good,
    StillAMistake,
    SameAsPlayed,
}

impl Review {
    /// From 0 to 100. A turn that loses nothing counts 100, and that halves with each blunder's worth of loss.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        let halving = if matches!(self.start, Some(Advantage::Stones(_))) { alkkagi::BLUNDER } else { board::BLUNDER };
        let losses: Vec<f32> =
            self.turns.iter().filter(|turn| turn.side == side).filter_map(|turn| turn.loss).collect();
        let sum: f32 = losses.iter().map(|loss| 100.0 * 0.5_f32.powf(loss / halving)).sum();
        (!losses.is_empty()).then(|| sum / losses.len() as f32)
    }
}

/// `None` in a board game.
pub fn stones_of(position: &dyn Position) -> Option<&Board> {
    (position as &dyn Any).downcast_ref()
}

fn terms(game: &dyn Game) -> &'static material::Terms {
    match game.id() {
        "checkers" => &checkers::TERMS,
        "chess" => &chess::TERMS,
        "gomoku" => &gomoku::TERMS,
        "xiangqi" => &xiangqi::TERMS,
        _ => &material::Terms { pieces: &[], finish: Finish::Other },
    }
}

/// `report` is told after each turn. Shots are judged by the physics, whoever `judge` is.
pub fn review(
    sheet: &Scoresheet,
    judge: &mut Judge,
    waiter: &Waiter,
    report: &mut dyn FnMut(&Review),
) -> anyhow::Result<Review> {
    match stones_of(&*sheet.start()?) {
        Some(start) => alkkagi::review(sheet, start, waiter, report),
        None => board::review(sheet, judge, waiter, report),
    }
}

/// Grades `action` in place of the mistake that was made in the turn of this index.
pub fn attempt(
    sheet: &Scoresheet,
    turn: usize,
    mistake: &Mistake,
    action: &str,
    judge: &mut Judge,
    waiter: &Waiter,
) -> anyhow::Result<Attempt> {
    let position = position_before(sheet, turn)?;
    let action = position.duplicate().play(action)?.action;
    let better = mistake.better.actions.first().context(say!("judging-no-better-move"))?;
    if mistake.played.actions.first() == Some(&action) {
        return Ok(Attempt::SameAsPlayed);
    }
    if *better == action {
        return Ok(Attempt::Best);
    }
    match stones_of(&*position) {
        Some(before) => alkkagi::attempt(before, mistake, &action),
        None => board::attempt(Question { sheet, turns: turn, position: &*position }, better, &action, judge, waiter),
    }
}

pub fn position_before(sheet: &Scoresheet, turn: usize) -> anyhow::Result<Box<dyn Position>> {
    let mut position = sheet.start()?;
    for turn in sheet.turns.get(..turn).with_context(|| say!("judging-no-such-turn", turn = turn + 1))? {
        position.replay(&turn.action, turn.effect.as_deref())?;
    }
    Ok(position)
}

/// A search that was cut short must not pass for a judgement.
fn ensure_wanted(waiter: &Waiter) -> anyhow::Result<()> {
    ensure!(!waiter.is_cancelled(), say!("judging-review-stopped"));
    Ok(())
}
