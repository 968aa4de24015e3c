//! Xiangqi, or Chinese chess.

mod board;
mod diagram;
mod fen;
mod moves;
mod notation;
mod repetition;

#[cfg(test)]
mod tests;

use super::board::BoardGame;
use super::{HouseBot, Setting, house_bot};

pub const REPETITIONS: Setting =
    Setting { key: "repetitions", label: "Occurrences that end a cycle", range: 2..=10, default: 4 };

pub struct Xiangqi;

impl BoardGame for Xiangqi {
    type Diagram = diagram::XiangqiDiagram;

    const ID: &str = "xiangqi";
    const TITLE: &str = "Xiangqi";
    const RULE_SETS: &[&str] = <repetition::RuleSet as strum::VariantNames>::VARIANTS;
    const SETTINGS: &[Setting] = &[REPETITIONS];
    const HOUSE_BOTS: &[HouseBot] =
        &[house_bot!("Soldier", "xiangqi/soldier.js"), house_bot!("Advisor", "xiangqi/advisor.js")];
    const BOT_GUIDE: &str = include_str!("../../../docs/bots-xiangqi.md");
}
