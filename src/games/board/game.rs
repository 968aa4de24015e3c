//! Makes a [`Game`] of a [`Diagram`] and a few facts.

use serde_json::{Value, json};

use super::history::History;
use super::{Diagram, bot_state};
use crate::games::{
    Abilities, Game, HouseBot, IllegalAction, OpeningNames, OpeningSet, Position, PositionError, RecordStyle, Setting,
    Setup, Side,
};

pub trait BoardGame: Sync {
    type Diagram: Diagram;

    const ID: &str;
    const TITLE: fn() -> &'static str;
    const ABILITIES: &Abilities;
    const RULE_SETS: &[&str];
    const SETTINGS: &[Setting];
    const OPENING_SETS: &[OpeningSet];
    const OPENING_NAMES: Option<&OpeningNames> = None;
    const RECORD_STYLE: Option<&RecordStyle>;
    const HOUSE_BOTS: &[HouseBot];
    const BOT_GUIDE: &str;

    fn engine_trials() -> Vec<Setup> {
        vec![Setup::default()]
    }
}

impl<G: BoardGame> Game for G {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn title(&self) -> &'static str {
        G::TITLE()
    }

    fn side_tag(&self, side: Side) -> &'static str {
        G::Diagram::side_tag(side)
    }

    fn rule_sets(&self) -> &'static [&'static str] {
        G::RULE_SETS
    }

    fn settings(&self) -> &'static [Setting] {
        G::SETTINGS
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Position>, PositionError> {
        Ok(Box::new(History::new(G::Diagram::from_setup(setup)?)))
    }

    fn opening_sets(&self) -> &'static [OpeningSet] {
        G::OPENING_SETS
    }

    fn opening_names(&self) -> Option<&'static OpeningNames> {
        G::OPENING_NAMES
    }

    fn trial_setups(&self) -> Vec<Setup> {
        G::engine_trials()
    }

    fn record_style(&self) -> Option<&'static RecordStyle> {
        G::RECORD_STYLE
    }

    fn abilities(&self) -> &'static Abilities {
        G::ABILITIES
    }

    fn house_bots(&self) -> &'static [HouseBot] {
        G::HOUSE_BOTS
    }

    fn bot_guide(&self) -> &'static str {
        G::BOT_GUIDE
    }

    fn action_keys(&self) -> &'static [&'static str] {
        &["move"]
    }

    fn action_from_json(&self, answer: &Value) -> Result<String, IllegalAction> {
        let text = answer["move"].as_str().map(str::to_owned);
        text.ok_or(IllegalAction::MoveMissing)
    }

    fn action_to_json(&self, action: &str) -> Value {
        json!({ "move": action })
    }

    fn simulate(&self, caller: Side, state: &str, action: &str) -> Result<String, IllegalAction> {
        let action = self.action_from_json(&serde_json::from_str(action).unwrap_or_default())?;
        bot_state::simulate::<G::Diagram>(caller, state, &action)
    }
}
