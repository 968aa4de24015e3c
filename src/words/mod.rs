//! Typed causes put into sentences. Nothing here decides anything.

mod alkkagi;
mod arena_faults;
mod checkers;
mod chess;
pub mod conditions;
mod faults;
mod findings;
mod gomoku;
mod heavy_bots;
pub mod json_programs;
pub mod ladder;
pub mod marks;
pub mod names;
pub mod night;
pub mod people;
pub mod projects;
pub mod reviews;
mod rules;
mod sandbox;
mod seasons;
pub mod suggest;
pub mod tags;
pub mod test_positions;
#[cfg(test)]
mod tests;
pub mod tuning;
pub mod uploads;
mod verdicts;
pub mod versions;
pub mod web;
mod xiangqi;

use std::fmt::{Display, Formatter, Result};

pub use seasons::TIE_RULE;

use crate::games::GameCause;

impl Display for GameCause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            GameCause::Board(cause) => cause.fmt(out),
            GameCause::Alkkagi(cause) => cause.fmt(out),
            GameCause::Checkers(cause) => cause.fmt(out),
            GameCause::Xiangqi(cause) => cause.fmt(out),
            GameCause::Chess(cause) => cause.fmt(out),
            GameCause::Gomoku(cause) => cause.fmt(out),
        }
    }
}
