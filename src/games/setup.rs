use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Side;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(pub String);

/// A number that one game lets a league choose, under `key` in the league file.
#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    /// In English, for the help of commands.
    pub label: &'static str,
    /// For people, in their language.
    pub title: fn() -> &'static str,
    pub range: RangeInclusive<u32>,
    pub default: u32,
}

impl Setting {
    /// Then 1 is on.
    pub fn is_switch(&self) -> bool {
        self.range == (0..=1)
    }

    pub fn accept(&self, value: i64) -> Result<u32, PositionError> {
        u32::try_from(value).ok().filter(|value| self.range.contains(value)).ok_or_else(|| {
            PositionError(say!(
                "game-setting-out-of-range",
                key = self.key,
                value,
                least = self.range.start(),
                most = self.range.end()
            ))
        })
    }
}

/// All that decides how a game starts and is judged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub seed: u64,
    /// In the game's own notation. Without it, the game's usual start or a layout from the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Who moves first, in a game whose notation does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_move: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: BTreeMap<String, u32>,
}

impl Setup {
    pub fn value_of(&self, setting: &Setting) -> Result<u32, PositionError> {
        self.settings.get(setting.key).map_or(Ok(setting.default), |&value| setting.accept(value.into()))
    }
}
