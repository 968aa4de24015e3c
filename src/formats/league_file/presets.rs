//! A preset is a league file without players, built into the program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    /// In step with `text`.
    pub description: &'static str,
    pub(super) text: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "bot-brawl",
        title: "Bot Brawl",
        description: "Alkkagi as on the Bot Brawl site: nine stones each, two seconds a move, and no arena.simulate.",
        text: include_str!("../../../assets/presets/bot-brawl.toml"),
    },
    Preset {
        name: "checkers-compo",
        title: "Checkers competition, 2012",
        description: "Set openings, ten seconds a move and six games a pair. A win gives two points.",
        text: include_str!("../../../assets/presets/checkers-compo.toml"),
    },
    Preset {
        name: "ucci-league",
        title: "UCCI league",
        description: "Xiangqi for engines: ten minutes each and three seconds more a move, four games a pair.",
        text: include_str!("../../../assets/presets/ucci-league.toml"),
    },
    Preset {
        name: "wbec",
        title: "WBEC Ridderkerk",
        description: "Chess for engines: 40 moves in 40 minutes, four games a pair, thinking on the opponent's time.",
        text: include_str!("../../../assets/presets/wbec.toml"),
    },
    Preset {
        name: "gomocup",
        title: "Gomocup, fast games",
        description: "Freestyle on a board of 20: two minutes each, at most five seconds a move, 24 games a pair.",
        text: include_str!("../../../assets/presets/gomocup.toml"),
    },
];

#[cfg(test)]
impl Preset {
    /// Those of a preset that has divisions of its own.
    pub fn season_rules(self) -> Option<crate::competition::season::Rules> {
        use super::document::{self, TomlTable};
        Some(super::season::read(&[TomlTable::new(self.text, &document::parse(self.text).ok()?)], 0, 2).ok()?.0)
    }
}
