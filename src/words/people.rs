//! Awaited results, pairings, and what a correction does to them.

use std::fmt::{Display, Formatter, Result};

/// For the ruling, if the organizer gives no reason.
pub const CORRECTION_NOTE: &str = "the result was corrected by hand";
pub const TAKING_BACK_NOTE: &str = "the result was taken back";

/// What a changed result did to the games that had been drawn from the old one. Rounds count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Consequence {
    RoundsStand { first: u32, last: u32 },
    SamePairings { round: u32 },
    Redrawn { round: u32 },
    Undrawn { round: u32 },
    WinsTie { player: String },
    TieOpen,
    BracketStands { player: String },
}

impl Display for Consequence {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::RoundsStand { first, last } if first == last => {
                write!(out, "The pairings of round {first} stand, because games have been played in it.")
            }
            Self::RoundsStand { first, last } => {
                write!(out, "The pairings of rounds {first} to {last} stand, because games have been played in them.")
            }
            Self::SamePairings { round } => write!(out, "The pairings of round {round} come out the same."),
            Self::Redrawn { round } => {
                write!(out, "Round {round} has new pairings, because nobody had played in it. Tell the players.")
            }
            Self::Undrawn { round } => write!(out, "Round {round} will be drawn again when all results are in."),
            Self::WinsTie { player } => write!(out, "{player} now wins this tie, and the bracket follows."),
            Self::TieOpen => write!(out, "This tie is open again, and nobody goes on until it is decided."),
            Self::BracketStands { player } => write!(
                out,
                "The pairings stand: {player} stays in the bracket, because the next tie has begun. Only the arbiter's ruling on this game changes that."
            ),
        }
    }
}

/// Such as "3 results awaited".
pub fn awaited(count: u32) -> String {
    if count == 1 { "1 result awaited".into() } else { format!("{count} results awaited") }
}

pub fn round_title(round: u32) -> String {
    format!("Round {round}")
}

pub fn byes_sentence(names: &[String]) -> Option<String> {
    match names {
        [] => None,
        [name] => Some(format!("{name} has a bye, and no game in this round.")),
        _ => Some(format!("These have a bye, and no game in this round: {}.", names.join(", "))),
    }
}

pub fn start_sentence(position: Option<&str>, moves: &[String]) -> String {
    let moves = moves.join(" ");
    match position {
        None => format!("Begin with the moves {moves}"),
        Some(position) if moves.is_empty() => format!("Begin from the position {position}"),
        Some(position) => format!("Begin from the position {position}, with the moves {moves}"),
    }
}
