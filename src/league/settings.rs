use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::competition::{Format, Points, Rotation, Sprt, TieBreak};
use crate::games::{Game, Opening, Setup};
use crate::players::{ClockKind, TimeControl};
use crate::referee::{Adjudication, FastchessRules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum OpeningOrder {
    #[default]
    Sequential,
    /// Drawn by the league's seed, each once before any comes again.
    Random,
}

/// All about a league but its players. This is a stored format: add fields with defaults, and change none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    #[serde(deserialize_with = "crate::games::deserialize")]
    pub game: &'static dyn Game,
    pub rules: Option<String>,
    /// Values for [`Game::settings`].
    pub game_settings: BTreeMap<String, u32>,
    pub format: Format,
    /// Then its rounds are drawn from outside, and its table is in the order of the ratings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_ladder: bool,
    pub games_per_pair: u32,
    pub rotation: Rotation,
    /// Of a Swiss. Without it, as many as suit the field.
    pub rounds: Option<u32>,
    /// How many of the first players run a gauntlet, or are kept apart in a knockout.
    pub seeds: u32,
    /// In a knockout.
    pub tie_break_games: u32,
    /// Ends a match of two as soon as it is clear which is stronger.
    pub sprt: Option<Sprt>,
    pub adjudication: Adjudication,
    /// For a match that is refereed as fastchess would.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fastchess: Option<FastchessRules>,
    /// Set for every engine that has them, over its own.
    pub engine_options: BTreeMap<String, String>,
    pub has_one_per_author: bool,
    /// Between a table's games.
    pub rest_ms: u64,
    pub seed: u64,
    /// Games at once. Without it, as many as the cores allow.
    pub concurrency: Option<u32>,
    pub time: TimeControl,
    #[serde(default, skip_serializing_if = "ClockKind::is_fair")]
    pub clock: ClockKind,
    /// The most that one move may take of a clock for the whole game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_move_time_ms: Option<u64>,
    /// For each engine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory_mb: Option<u32>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// By how much an engine's answer may be late.
    pub margin_ms: u64,
    pub ponder: bool,
    /// Without it, one-shot programs are confined and engines are not.
    pub sandbox: Option<bool>,
    /// Without any, the game's own start.
    pub openings: Vec<Opening>,
    pub opening_order: OpeningOrder,
    pub max_turns: Option<u32>,
    /// Whether scripts get `arena.simulate`.
    pub simulate: bool,
    pub points: Points,
    pub tie_breaks: Vec<TieBreak>,
}

impl Settings {
    /// Without a seed or a position.
    pub fn setup(&self) -> Setup {
        Setup { rules: self.rules.clone(), settings: self.game_settings.clone(), ..Setup::default() }
    }

    pub fn new(name: impl Into<String>, game: &'static dyn Game) -> Settings {
        Settings {
            name: name.into(),
            game,
            rules: None,
            game_settings: BTreeMap::new(),
            format: Format::RoundRobin,
            is_ladder: false,
            games_per_pair: 2,
            rotation: Rotation::default(),
            rounds: None,
            seeds: 0,
            tie_break_games: 4,
            sprt: None,
            adjudication: Adjudication::default(),
            fastchess: None,
            engine_options: BTreeMap::new(),
            has_one_per_author: false,
            rest_ms: 0,
            seed: 1,
            concurrency: None,
            time: TimeControl::default(),
            clock: ClockKind::Fair,
            max_move_time_ms: None,
            memory_mb: None,
            depth: None,
            nodes: None,
            // As long as the UCCI league waited after its `stop`.
            margin_ms: 200,
            ponder: false,
            sandbox: None,
            openings: Vec::new(),
            opening_order: OpeningOrder::default(),
            max_turns: None,
            simulate: true,
            points: Points::default(),
            tie_breaks: vec![TieBreak::HeadToHead, TieBreak::Wins],
        }
    }
}
