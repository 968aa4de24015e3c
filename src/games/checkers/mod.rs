//! English checkers.

mod ballots;
mod board;
mod diagram;
mod fen;
mod notation;
#[cfg(test)]
mod tests;

use super::board::BoardGame;
use super::{Abilities, HouseBot, Input, OneshotTrial, OpeningSet, RecordStyle, Setting, Surface, house_bot};

pub struct Checkers;

impl BoardGame for Checkers {
    type Diagram = board::Board;

    const ID: &str = "checkers";
    const TITLE: &str = "Checkers";
    const RULE_SETS: &[&str] = &["english"];
    const SETTINGS: &[Setting] = &[];
    const OPENING_SETS: &[OpeningSet] = ballots::SETS;
    const RECORD_STYLE: Option<&RecordStyle> = Some(&RecordStyle {
        format: "pdn",
        tags: &[("GameType", "21")],
        variants: &[("english", "english"), ("checkers", "english")],
        notations: &[],
    });
    const HOUSE_BOTS: &[HouseBot] =
        &[house_bot!("Hopper", "checkers/hopper.js"), house_bot!("Kingmaker", "checkers/kingmaker.js")];
    const BOT_GUIDE: &str = include_str!("../../../docs/bots-checkers.md");
    const ABILITIES: &Abilities =
        &Abilities { oneshot_trials: ONESHOT_TRIALS, ..Abilities::basic(Input::MovePiece, Surface::Chequered) };
}

const ONESHOT_TRIALS: &[OneshotTrial] = &[
    OneshotTrial { task: "a first move as Black", position: "B:W21-32:B1-12", is_basic: true },
    OneshotTrial { task: "a first move as White", position: "W:W21-32:B1-10,12,15", is_basic: true },
    OneshotTrial { task: "a compulsory capture", position: "xxxxxx.xxx.x......o.o.oox.oooooo,O", is_basic: false },
    OneshotTrial { task: "a double jump", position: "W:W24,32:B1,10,19", is_basic: false },
    OneshotTrial { task: "a king's move backwards", position: "B:W12:BK30", is_basic: false },
    OneshotTrial { task: "a capture that ends by crowning", position: "B:W26,27:B22", is_basic: false },
];
