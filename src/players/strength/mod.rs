//! Making a player weaker, for a person who plays against it.

mod alkkagi;
mod careless;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::engine::Engine;
use crate::protocols::{EngineOption, OptionKind};
use alkkagi::turn_shot;
pub use careless::Careless;

/// What engines call a scale of strength, the most usual first.
const LEVEL_OPTIONS: [&str; 4] = ["Skill Level", "Skill", "Level", "Strength"];

/// This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    Beginner,
    Easy,
    Medium,
    #[default]
    Full,
}

impl Strength {
    /// How many single moves a search may look ahead.
    pub fn depth(self) -> Option<u32> {
        match self {
            Strength::Beginner => Some(1),
            Strength::Easy => Some(2),
            Strength::Medium => Some(5),
            Strength::Full => None,
        }
    }

    /// The share of moves that are made at random.
    fn random_share(self) -> f64 {
        match self {
            Strength::Beginner => 1.0 / 3.0,
            Strength::Easy => 1.0 / 7.0,
            Strength::Medium => 1.0 / 20.0,
            Strength::Full => 0.0,
        }
    }

    /// By how many degrees a shot may miss its aim.
    fn aiming_error(self) -> f64 {
        match self {
            Strength::Beginner => 15.0,
            Strength::Easy => 3.0,
            Strength::Medium => 1.0,
            Strength::Full => 0.0,
        }
    }

    /// A value of an engine's own scale, which runs from weak to strong.
    fn value_of(self, option: &EngineOption) -> Option<String> {
        let percent: i128 = match self {
            Strength::Beginner => 0,
            Strength::Easy => 15,
            Strength::Medium => 40,
            Strength::Full => return None,
        };
        match &option.kind {
            OptionKind::Spin { min, max } => {
                let span = i128::from(*max) - i128::from(*min);
                Some((i128::from(*min) + span * percent / 100).to_string())
            }
            OptionKind::Combo(levels) => levels.get(levels.len() * percent as usize / 100).cloned(),
            OptionKind::Check | OptionKind::Text | OptionKind::Button => None,
        }
    }

    /// Sets the engine's own option for strength. Returns whether `offered` has one.
    pub fn set_in(self, engine: &mut Engine, offered: &[EngineOption]) -> bool {
        let setting = |name: &str| {
            let option = EngineOption::find(offered, name)?;
            Some((option.name.clone(), self.value_of(option)?))
        };
        if let Some((name, value)) = LEVEL_OPTIONS.into_iter().find_map(setting) {
            engine.set_option(name, value);
            return true;
        }
        let Some((switch, (name, value))) = EngineOption::find(offered, "UCI_LimitStrength").zip(setting("UCI_Elo"))
        else {
            return false;
        };
        engine.set_option(switch.name.clone(), "true".into());
        engine.set_option(name, value);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocols::Protocol;

    #[test]
    fn an_engine_is_turned_down_by_the_option_that_it_has() {
        let option = |name: &str, kind| EngineOption { name: name.into(), kind, default: String::new() };
        let set = |strength: Strength, offered: &[EngineOption]| {
            let mut engine = Engine::new(vec!["deep".into()], None, Protocol::Uci);
            assert_eq!(strength.set_in(&mut engine, offered), !engine.options.is_empty());
            Vec::from_iter(engine.options.iter().map(|(name, value)| format!("{name}={value}"))).join(" ")
        };
        let skill = [option("Skill Level", OptionKind::Spin { min: 0, max: 20 })];
        assert_eq!(
            Vec::from_iter(Strength::VARIANTS.iter().map(|&strength| set(strength, &skill))),
            ["Skill Level=0", "Skill Level=3", "Skill Level=8", ""]
        );
        let rating = [
            option("UCI_LimitStrength", OptionKind::Check),
            option("UCI_Elo", OptionKind::Spin { min: 1000, max: 3000 }),
        ];
        assert_eq!(set(Strength::Medium, &rating), "UCI_Elo=1800 UCI_LimitStrength=true");
        let levels = [option("level", OptionKind::Combo(["1", "2", "3"].map(String::from).into()))];
        assert_eq!(set(Strength::Medium, &levels), "level=2");
        assert_eq!(set(Strength::Easy, &[option("Hash", OptionKind::Spin { min: 1, max: 64 })]), "");
    }
}
