//! A preset is a league file without players, built into the program.

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    title: fn() -> &'static str,
    /// In step with `text`.
    description: fn() -> &'static str,
    pub(super) text: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "bot-brawl",
        title: || "Bot Brawl",
        description: || say!("files-preset-bot-brawl"),
        text: include_str!("../../../assets/presets/bot-brawl.toml"),
    },
    Preset {
        name: "checkers-compo",
        title: || say!("files-preset-checkers-title"),
        description: || say!("files-preset-checkers"),
        text: include_str!("../../../assets/presets/checkers-compo.toml"),
    },
    Preset {
        name: "ucci-league",
        title: || say!("files-preset-ucci-title"),
        description: || say!("files-preset-ucci"),
        text: include_str!("../../../assets/presets/ucci-league.toml"),
    },
    Preset {
        name: "wbec",
        title: || "WBEC Ridderkerk",
        description: || say!("files-preset-wbec"),
        text: include_str!("../../../assets/presets/wbec.toml"),
    },
    Preset {
        name: "gomocup",
        title: || say!("files-preset-gomocup-title"),
        description: || say!("files-preset-gomocup"),
        text: include_str!("../../../assets/presets/gomocup.toml"),
    },
];

impl Preset {
    pub fn title(self) -> &'static str {
        (self.title)()
    }

    pub fn description(self) -> &'static str {
        (self.description)()
    }
}

impl PartialEq for Preset {
    fn eq(&self, other: &Preset) -> bool {
        self.name == other.name
    }
}

impl Eq for Preset {}

#[cfg(test)]
impl Preset {
    /// Those of a preset that has divisions of its own.
    pub fn season_rules(self) -> Option<crate::competition::season::Rules> {
        use super::document::{self, TomlTable};
        Some(super::season::read(&[TomlTable::new(self.text, &document::parse(self.text).ok()?)], 0, 2).ok()?.0)
    }
}
