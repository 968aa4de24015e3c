//! English checkers.

mod ballots;
mod board;
mod cause;
mod diagram;
mod fen;
mod notation;
mod search;
mod settings;
#[cfg(test)]
mod tests;

pub use cause::{Cause, Choices, Task};
pub use settings::Checkers;

use super::board::BoardGame;
use super::{
    Abilities, GameCause, HouseBot, Input, OneshotTrial, OpeningSet, RecordStyle, Setting, Side, Surface, house_bot,
};

impl BoardGame for Checkers {
    type Diagram = board::Board;

    const ID: &str = "checkers";
    const TITLE: fn() -> &'static str = || say!("game-checkers");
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

const fn task(task: Task) -> GameCause {
    GameCause::Checkers(Cause::Task(task))
}

const ONESHOT_TRIALS: &[OneshotTrial] = &[
    OneshotTrial { task: task(Task::FirstMove(Side::First)), position: "B:W21-32:B1-12", is_basic: true },
    OneshotTrial { task: task(Task::FirstMove(Side::Second)), position: "W:W21-32:B1-10,12,15", is_basic: true },
    OneshotTrial {
        task: task(Task::CompulsoryCapture),
        position: "xxxxxx.xxx.x......o.o.oox.oooooo,O",
        is_basic: false,
    },
    OneshotTrial { task: task(Task::DoubleJump), position: "W:W24,32:B1,10,19", is_basic: false },
    OneshotTrial { task: task(Task::KingBackwards), position: "B:W12:BK30", is_basic: false },
    OneshotTrial { task: task(Task::CrowningCapture), position: "B:W26,27:B22", is_basic: false },
];
