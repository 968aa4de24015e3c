//! The seam between a game and the rest of the arena.

use serde_json::Value;

use super::{Abilities, IllegalAction, OpeningNames, OpeningSet, Position, PositionError, Setting, Setup, Side};
use crate::system::language::Language;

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

pub trait Game: Sync {
    /// The name in league files and commands.
    fn id(&self) -> &'static str;

    /// For people, in their language.
    fn title(&self) -> &'static str;

    /// For what is stored, or read by another program.
    fn english_title(&self) -> &'static str {
        Language::english().speak(|| self.title())
    }

    fn abilities(&self) -> &'static Abilities;

    /// As records and commands write it, in any language.
    fn side_tag(&self, side: Side) -> &'static str;

    /// For people, in their language.
    fn side_name(&self, side: Side) -> &'static str {
        match self.side_tag(side) {
            "White" => say!("game-side-white"),
            "Black" => say!("game-side-black"),
            "Red" => say!("game-side-red"),
            letter => letter,
        }
    }

    /// By the colour that the player has in this position.
    fn player_name(&self, position: &dyn Position, player: Side) -> &'static str {
        let undecided = if player == Side::First { say!("game-side-opener") } else { say!("game-side-chooser") };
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

    fn opening_names(&self) -> Option<&'static OpeningNames> {
        None
    }

    /// The tag that holds an opening's code in a record, if the game's openings have names.
    fn opening_tag(&self) -> Option<&'static str> {
        self.opening_names().map(|names| names.tag)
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
        Err(IllegalAction::NoSearch(self.english_title().into()))
    }

    /// The rule set that `name` means, or the default.
    fn rule_set(&self, name: Option<&str>) -> Result<&'static str, PositionError> {
        let known = self.rule_sets();
        let wanted = name.map_or(known[0], str::trim);
        known.iter().copied().find(|rules| rules.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            PositionError(say!("game-unknown-rules", game = self.title(), wanted, known = known.join(", ")))
        })
    }
}
