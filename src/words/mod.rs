//! Typed causes put into sentences. Nothing here decides anything.

mod alkkagi;
mod arena_faults;
mod checkers;
mod chess;
pub mod conditions;
mod dates;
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

pub use seasons::{division_title, tie_rule};
pub use verdicts::SET_ASIDE_NOTE;

use crate::games::GameCause;

pub fn full_stop(text: impl Display) -> String {
    say!("words-full-stop", text)
}

/// Ready for [`full_stop`], or to stand inside another sentence.
fn without_full_stop(text: &str) -> &str {
    text.trim_end_matches(['.', '。'])
}

/// Puts `link` between each item and the next, as in "a or b or c".
fn linked(items: impl IntoIterator<Item = impl ToString>, link: fn(String, String) -> String) -> String {
    items.into_iter().map(|item| item.to_string()).reduce(link).unwrap_or_default()
}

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
