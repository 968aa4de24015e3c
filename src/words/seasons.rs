//! The events of a season, and who moves where.

use std::fmt::{Display, Formatter, Result};

use serde::{Serialize, Serializer};

use super::linked;
use crate::competition::season::{Decider, Ground, Movement, News, SettledTie, Title};

pub fn tie_rule() -> &'static str {
    say!("season-words-tie-rule")
}

/// A division that nobody has named is stored as "Division 1", in any language.
pub fn division_title(name: &str) -> String {
    match name.strip_prefix("Division ").filter(|number| number.parse::<u32>().is_ok()) {
        Some(number) => say!("season-words-division", number),
        None => name.into(),
    }
}

impl Display for Movement {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::GoesUp => out.write_str(say!("season-words-goes-up")),
            Self::GoesDown => out.write_str(say!("season-words-goes-down")),
            Self::CameUp => out.write_str(say!("season-words-came-up")),
            Self::CameDown => out.write_str(say!("season-words-came-down")),
            Self::Unmoved => Ok(()),
        }
    }
}

impl Display for Ground {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Promoted { place: 1, .. } => out.write_str(say!("season-words-won-division")),
            Self::Promoted { place, direct } => out.write_str(&say!("season-words-promoted", place, direct)),
            Self::Qualifier { division, place, players } => out.write_str(&say!(
                "season-words-qualifier-place",
                place,
                players,
                division = division_title(division)
            )),
            Self::Last { place, players } if place == players => out.write_str(say!("season-words-came-last")),
            Self::Last { place, players } => out.write_str(&say!("season-words-place", place, players)),
            Self::Vacancy => out.write_str(say!("season-words-vacancy")),
        }
    }
}

impl Display for Title {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Stability { player } => out.write_str(&say!("season-words-stability-test", player)),
            Self::Test { player, division } => {
                out.write_str(&say!("season-words-entry-test", player, division = division_title(division)))
            }
            Self::Division(division) => out.write_str(&division_title(division)),
            Self::Qualifier(division) => {
                out.write_str(&say!("season-words-qualifier", division = division_title(division)))
            }
            Self::PlayOff { after, number: 1 } => out.write_str(&say!("season-words-play-off", after)),
            Self::PlayOff { after, number } => out.write_str(&say!("season-words-later-play-off", after, number)),
        }
    }
}

impl Display for News {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Barred { player, games, crashes, time_losses } => {
                out.write_str(&say!("season-words-barred", player, games, crashes, time_losses))
            }
            Self::Stable { player } => out.write_str(&say!("season-words-stable", player)),
            Self::Stays { player, division } => {
                out.write_str(&say!("season-words-stays", player, division = division_title(division)))
            }
            Self::Enters { player, division } => {
                out.write_str(&say!("season-words-enters", player, division = division_title(division)))
            }
            Self::Left { player } => out.write_str(&say!("season-words-left", player)),
        }
    }
}

impl Display for Decider {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Division => out.write_str(say!("season-words-by-division")),
            Self::Rating => out.write_str(say!("season-words-by-rating")),
            Self::Lot => out.write_str(say!("season-words-by-lot")),
        }
    }
}

impl Display for SettledTie {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let play_off = &self.play_off;
        let order = linked(&self.order, |others, last| say!("season-words-order", others, last));
        if self.deciders.is_empty() {
            return out.write_str(&say!("season-words-tie-by-games", play_off, order));
        }
        let deciders = linked(&self.deciders, |others, last| say!("list-and", others, last));
        out.write_str(&say!("season-words-tie-by-deciders", play_off, order, deciders))
    }
}

// These four are worked out anew and never stored, so their JSON is what commands print.

impl Serialize for Title {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for News {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for SettledTie {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Ground {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
