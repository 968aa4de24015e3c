//! The seam between a game and the rest of the arena.

use std::any::Any;

use serde_json::Value;

use super::{Abilities, BoardPosition, Ending, IllegalAction, OpeningSet, Setting, Setup, Side};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(pub String);

/// A JavaScript bot that is built into the program.
#[derive(Debug)]
pub struct HouseBot {
    pub name: &'static str,
    pub source: &'static str,
}

/// How a game is written in PGN or PDN.
#[derive(Debug)]
pub struct RecordStyle {
    /// The ending of its files.
    pub format: &'static str,
    /// Those that say which game it is.
    pub tags: &'static [(&'static str, &'static str)],
    /// Values of the `Variant` tag, each with its rule set. The first for each set is the one written.
    pub variants: &'static [(&'static str, &'static str)],
    /// Empty if there is only one. The first is the default.
    pub notations: &'static [&'static str],
}

/// An action that the rules accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// The action in the game's one canonical spelling.
    pub action: String,
    /// What came of it, where a later correction of the rules could compute something else.
    pub effect: Option<String>,
}

pub trait Game: Sync {
    /// The name in league files and commands.
    fn id(&self) -> &'static str;

    fn title(&self) -> &'static str;

    fn abilities(&self) -> &'static Abilities;

    fn side_name(&self, side: Side) -> &'static str;

    /// By the colour that the player has in this position.
    fn player_name(&self, position: &dyn Position, player: Side) -> &'static str {
        let undecided = if player == Side::First { "Opener" } else { "Chooser" };
        position.colour_of(player).map_or(undecided, |colour| self.side_name(colour))
    }

    /// The names that `rules` may take; the first is the default.
    fn rule_sets(&self) -> &'static [&'static str];

    fn settings(&self) -> &'static [Setting];

    fn start(&self, setup: &Setup) -> Result<Box<dyn Position>, PositionError>;

    /// The first is the default.
    fn opening_sets(&self) -> &'static [OpeningSet] {
        &[]
    }

    /// An engine plays this game if it plays from any of these.
    fn trial_setups(&self) -> Vec<Setup> {
        vec![Setup::default()]
    }

    fn record_style(&self) -> Option<&'static RecordStyle> {
        None
    }

    /// From the simplest to the strongest. The first is the starting point for a new bot.
    fn house_bots(&self) -> &'static [HouseBot];

    /// The game's part of the bot guide, in Markdown.
    fn bot_guide(&self) -> &'static str;

    /// The keys of a bot's answer that count.
    fn action_keys(&self) -> &'static [&'static str];

    /// Turns a bot's answer into text for [`Position::play`].
    fn action_from_json(&self, answer: &Value) -> Result<String, IllegalAction>;

    /// A canonical action as a bot would have given it.
    fn action_to_json(&self, action: &str) -> Value;

    /// `arena.simulate`: from a bot's `state` and either side's action to the next `state` as `caller` sees it.
    /// All three are JSON text.
    fn simulate(&self, caller: Side, state: &str, action: &str) -> Result<String, IllegalAction>;

    /// `arena.search`: from a bot's `state` to a list of good actions, the best first. Both are JSON text.
    fn search(&self, _caller: Side, _state: &str) -> Result<String, IllegalAction> {
        Err(IllegalAction::NoSearch(self.title().into()))
    }

    /// The rule set that `name` means, or the default.
    fn rule_set(&self, name: Option<&str>) -> Result<&'static str, PositionError> {
        let known = self.rule_sets();
        let wanted = name.map_or(known[0], str::trim);
        known.iter().copied().find(|rules| rules.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            PositionError(format!("{} has no rules called \"{wanted}\"; it has {}", self.title(), known.join(", ")))
        })
    }
}

/// A game in progress, with as much of its history as its rules need.
pub trait Position: Any + Send + Sync {
    fn side_to_move(&self) -> Side;

    /// The side whose name and pieces this player has. `None` while the players have yet to choose.
    fn colour_of(&self, player: Side) -> Option<Side> {
        Some(player)
    }

    /// In the notation that [`Setup::position`] takes.
    fn text(&self) -> String;

    /// The `position` of JSON output.
    fn to_json(&self) -> Value {
        Value::String(self.text())
    }

    fn ending(&self) -> Option<Ending>;

    /// Every legal action, or `None` where they cannot be counted.
    fn legal_actions(&self) -> Option<Vec<String>>;

    /// Leaves the position unchanged on an error.
    fn play(&mut self, action: &str) -> Result<Played, IllegalAction>;

    /// Repeats a recorded action, and trusts its recorded effect over today's rules.
    fn replay(&mut self, action: &str, _effect: Option<&str>) -> Result<(), IllegalAction> {
        self.play(action).map(drop)
    }

    /// A canonical action, as a move list shows it.
    fn describe(&self, action: &str) -> String;

    /// The same in one of the game's [`RecordStyle::notations`], if one is chosen.
    fn label(&self, action: &str, notation: Option<&str>) -> String {
        self.as_board()
            .zip(notation)
            .map_or_else(|| self.describe(action), |(board, notation)| board.write_move(action, notation))
    }

    /// The `state` of the bot contract, as JSON text.
    fn bot_state(&self, viewer: Side) -> String;

    /// For a game without squares: the paths by which an action led to `after`, as JSON that a web page can animate.
    fn motion(&self, _action: &str, _after: &dyn Position) -> Option<Value> {
        None
    }

    fn duplicate(&self) -> Box<dyn Position>;

    fn as_board(&self) -> Option<&dyn BoardPosition> {
        None
    }
}
