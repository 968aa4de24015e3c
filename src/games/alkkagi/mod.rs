//! Alkkagi: flick your stones to knock the other side's off the board.

pub mod animation;
pub mod benchmark;
mod board;
mod bot_state;
mod cause;
pub mod grid;
pub mod physics;
mod position;
pub mod search;
mod shot;
mod stones;

#[cfg(test)]
mod tests;

use serde_json::Value;

pub use board::Board;
pub use cause::{Cause, ShotError};
pub use shot::{MAX_POWER, Shot};
pub use stones::Stones;

use super::{
    Abilities, Game, HouseBot, IllegalAction, Input, Position, PositionError, Setting, Setup, Side, Surface, house_bot,
};

pub const STONE_COUNT: Setting = Setting {
    key: "stone_count",
    label: "Stones a side",
    title: || say!("game-setting-stones"),
    range: 1..=stones::MAX_PER_SIDE,
    default: 9,
};

pub struct Alkkagi;

impl Game for Alkkagi {
    fn id(&self) -> &'static str {
        "alkkagi"
    }

    fn title(&self) -> &'static str {
        say!("game-alkkagi")
    }

    fn abilities(&self) -> &'static Abilities {
        const { &Abilities::basic(Input::Flick, Surface::Open) }
    }

    fn side_tag(&self, side: Side) -> &'static str {
        side.letter()
    }

    fn rule_sets(&self) -> &'static [&'static str] {
        &["standard"]
    }

    fn settings(&self) -> &'static [Setting] {
        &[STONE_COUNT]
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Position>, PositionError> {
        self.rule_set(setup.rules.as_deref())?;
        let stones = match &setup.position {
            Some(text) => Stones::parse(text)?,
            None => Stones::from_seed(setup.seed, setup.value_of(&STONE_COUNT)?),
        };
        Ok(Box::new(Board { turn: u32::from(setup.to_move == Some(Side::Second)), ..Board::new(stones) }))
    }

    fn house_bots(&self) -> &'static [HouseBot] {
        &[
            house_bot!("Rookie", "alkkagi/rookie.js"),
            house_bot!("Scatter", "alkkagi/scatter.js"),
            house_bot!("Nearest", "alkkagi/nearest.js"),
            house_bot!("Measured", "alkkagi/measured.js"),
            house_bot!("Cutter", "alkkagi/cutter.js"),
            house_bot!("Scout", "alkkagi/scout.js"),
            house_bot!("Foresight", "alkkagi/foresight.js"),
            house_bot!("Oracle", "alkkagi/oracle.js"),
        ]
    }

    fn bot_guide(&self) -> &'static str {
        include_str!("../../../docs/bots-alkkagi.md")
    }

    fn action_keys(&self) -> &'static [&'static str] {
        &["stoneId", "angle", "power"]
    }

    fn action_from_json(&self, answer: &Value) -> Result<String, IllegalAction> {
        Ok(answer.to_string())
    }

    fn action_to_json(&self, action: &str) -> Value {
        serde_json::from_str(action).unwrap_or_else(|_| action.into())
    }

    fn simulate(&self, caller: Side, state: &str, action: &str) -> Result<String, IllegalAction> {
        bot_state::simulate(caller, state, action)
    }

    fn search(&self, caller: Side, state: &str) -> Result<String, IllegalAction> {
        bot_state::search(caller, state)
    }
}
