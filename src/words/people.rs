//! Awaited results, pairings, and what a correction does to them.

use std::fmt::{Display, Formatter, Result};

use crate::system::language::comma_list;

/// For the ruling, if the organizer gives no reason. They are stored as they are, and translated when shown.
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
            Self::RoundsStand { first, last } if first == last => out.write_str(&say!("pairing-round-stands", first)),
            Self::RoundsStand { first, last } => out.write_str(&say!("pairing-rounds-stand", first, last)),
            Self::SamePairings { round } => out.write_str(&say!("pairing-same", round)),
            Self::Redrawn { round } => out.write_str(&say!("pairing-redrawn", round)),
            Self::Undrawn { round } => out.write_str(&say!("pairing-undrawn", round)),
            Self::WinsTie { player } => out.write_str(&say!("pairing-wins-tie", player)),
            Self::TieOpen => out.write_str(say!("pairing-tie-open")),
            Self::BracketStands { player } => out.write_str(&say!("pairing-bracket-stands", player)),
        }
    }
}

/// Such as "3 results awaited".
pub fn awaited(count: u32) -> String {
    say!("pairing-awaited", count)
}

pub fn round_title(round: u32) -> String {
    say!("name-round", round)
}

pub fn byes_sentence(names: &[String]) -> Option<String> {
    match names {
        [] => None,
        [name] => Some(say!("pairing-bye", name)),
        _ => Some(say!("pairing-byes", names = comma_list(names))),
    }
}

pub fn start_sentence(position: Option<&str>, moves: &[String]) -> String {
    let moves = moves.join(" ");
    match position {
        None => say!("pairing-begin-with-moves", moves),
        Some(position) if moves.is_empty() => say!("pairing-begin-from-position", position),
        Some(position) => say!("pairing-begin-from-both", position, moves),
    }
}
