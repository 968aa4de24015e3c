//! A preset is a league file without players, built into the program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    pub(super) text: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset { name: "bot-brawl", text: include_str!("../../../assets/presets/bot-brawl.toml") },
    Preset { name: "checkers-compo", text: include_str!("../../../assets/presets/checkers-compo.toml") },
    Preset { name: "ucci-league", text: include_str!("../../../assets/presets/ucci-league.toml") },
    Preset { name: "wbec", text: include_str!("../../../assets/presets/wbec.toml") },
    Preset { name: "gomocup", text: include_str!("../../../assets/presets/gomocup.toml") },
];

#[cfg(test)]
impl Preset {
    /// Those of a preset that has divisions of its own.
    pub fn season_rules(self) -> Option<crate::competition::season::Rules> {
        use super::document::{self, TomlTable};
        Some(super::season::read(&[TomlTable::new(self.text, &document::parse(self.text).ok()?)], 0, 2).ok()?.0)
    }
}
