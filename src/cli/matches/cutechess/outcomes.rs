//! How each player's games ended.

use std::collections::BTreeMap;

use crate::competition::Seat;
use crate::formats::game_files::{Stoppage, stoppage, termination};
use crate::games::{PerSide, Reason, Side};
use crate::referee::Record;

/// By seat, how often each sentence ended a game, with the field of `-resultformat` that counts it.
pub struct Outcomes(Vec<BTreeMap<(String, &'static str), u32>>);

fn field(record: &Record, side: Side) -> &'static str {
    let reason = record.verdict.reason;
    let has_stalled = matches!(stoppage(record), Some((_, Stoppage::Stalled)));
    match (record.verdict.result.winner().map(|winner| winner == side), reason) {
        (None, Reason::Stalemate) => "DStale",
        (None, Reason::InsufficientMaterial) => "DMater",
        (None, Reason::Repetition) => "DRepet",
        (None, Reason::NoProgress) => "DMoves",
        (None, Reason::Adjudication) => "DAdj",
        (None, Reason::Agreement) => "DAgree",
        (None, _) => "OtherD",
        (Some(true), _) if reason.is_forfeit() => "OtherW",
        (Some(true), _) => "RegulW",
        _ if has_stalled => "Stall",
        (_, Reason::Timeout) => "Time",
        (_, Reason::IllegalMove) => "Illegal",
        (_, Reason::Crash | Reason::Restriction) => "Discon",
        (_, Reason::FalseClaim) => "WrClaim",
        _ => "RegulL",
    }
}

impl Outcomes {
    pub fn new(players: usize) -> Outcomes {
        Outcomes(vec![BTreeMap::new(); players])
    }

    pub fn add(&mut self, seats: PerSide<Seat>, record: &Record) {
        let ending = termination(record);
        for side in Side::BOTH {
            let winner = record.verdict.result.winner();
            let prefix = winner.map_or("", |winner| if winner == side { "Win: " } else { "Loss: " });
            *self.0[seats[side]].entry((format!("{prefix}{ending}"), field(record, side))).or_default() += 1;
        }
    }

    pub fn count(&self, seat: Seat, field: &str) -> u32 {
        self.0[seat].iter().filter(|((_, own), _)| *own == field).map(|(_, count)| count).sum()
    }

    pub fn text(&self, names: &[&str]) -> String {
        let mut text = String::new();
        for (name, counts) in names.iter().zip(&self.0) {
            text += &format!("\nPlayer: {name}");
            text.extend(counts.iter().map(|((sentence, _), count)| format!("\n   \"{sentence}\": {count}")));
        }
        text
    }
}
