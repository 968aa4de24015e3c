//! Xiangqi, or Chinese chess.

mod abilities;
mod attack;
mod board;
mod cause;
mod cycle;
mod diagram;
mod ecco;
mod evaluation;
mod fen;
mod moves;
mod notation;
mod openings;
mod repetition;
mod search;
mod settings;

#[cfg(test)]
mod tests;
mod traditional;

pub use attack::{Attack, Weight};
pub use board::Role;
pub use cause::{Cause, Excuse, LesserChase, RemarkedAttack};
pub use settings::{REPETITIONS, Xiangqi};

use super::board::BoardGame;
use super::{Abilities, HouseBot, OpeningNames, OpeningSet, RecordStyle, Setting, house_bot};

impl BoardGame for Xiangqi {
    type Diagram = diagram::XiangqiDiagram;

    const ID: &str = "xiangqi";
    const TITLE: fn() -> &'static str = || say!("game-xiangqi");
    const ABILITIES: &Abilities = &abilities::ABILITIES;
    const RULE_SETS: &[&str] = <repetition::RuleSet as strum::VariantNames>::VARIANTS;
    const SETTINGS: &[Setting] = &[REPETITIONS];
    const OPENING_SETS: &[OpeningSet] = &[openings::BALANCED];
    const OPENING_NAMES: Option<&OpeningNames> = Some(&ecco::NAMES);
    const RECORD_STYLE: Option<&RecordStyle> = Some(&RecordStyle {
        format: "pgn",
        tags: &[("Game", "Chinese Chess")],
        variants: &[("xiangqi", "asian"), ("chinese chess", "asian")],
        notations: &notation::NOTATIONS,
    });
    const HOUSE_BOTS: &[HouseBot] =
        &[house_bot!("Soldier", "xiangqi/soldier.js"), house_bot!("Advisor", "xiangqi/advisor.js")];
    const BOT_GUIDE: &str = include_str!("../../../docs/bots-xiangqi.md");
}
