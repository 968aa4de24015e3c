//! The events of a season, and who moves where.

use std::fmt::{Display, Formatter, Result};

use serde::{Serialize, Serializer};

use crate::competition::season::{Decider, Ground, Movement, News, SettledTie, Title};

pub const TIE_RULE: &str = "A tie for promotion or relegation gets a play-off. If that is level too, \
    the higher division goes first, then the higher rating at the season's start, and then lots are drawn.";

impl Display for Movement {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::GoesUp => write!(out, "goes up"),
            Self::GoesDown => write!(out, "goes down"),
            Self::CameUp => write!(out, "came up"),
            Self::CameDown => write!(out, "came down"),
            Self::Unmoved => Ok(()),
        }
    }
}

impl Display for Ground {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Promoted { place: 1, .. } => write!(out, "It won its division."),
            Self::Promoted { place, direct } => write!(out, "It took place {place}, and the first {direct} go up."),
            Self::Qualifier { division, place, players } => {
                write!(out, "It took place {place} of {players} in the qualifier for {division}.")
            }
            Self::Last { place, players } if place == players => write!(out, "It came last."),
            Self::Last { place, players } => write!(out, "It took place {place} of {players}."),
            Self::Vacancy => write!(out, "It fills a free place in the division above."),
        }
    }
}

impl Display for Title {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Stability { player } => write!(out, "stability test of {player}"),
            Self::Test { player, division } => write!(out, "test of {player} for {division}"),
            Self::Division(division) => write!(out, "{division}"),
            Self::Qualifier(division) => write!(out, "{division} qualifier"),
            Self::PlayOff { after, number: 1 } => write!(out, "{after} play-off"),
            Self::PlayOff { after, number } => write!(out, "{after} play-off {number}"),
        }
    }
}

impl Display for News {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Barred { player, games, crashes, time_losses } => write!(
                out,
                "This version of {player} is barred: \
                 of {games} games it lost {crashes} by a crash and {time_losses} on time."
            ),
            Self::Stable { player } => write!(out, "{player} has passed the stability test."),
            Self::Stays { player, division } => write!(out, "{player} stays in {division}."),
            Self::Enters { player, division } => write!(out, "{player} enters {division}."),
            Self::Left { player } => write!(out, "{player} has left."),
        }
    }
}

impl Display for Decider {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Division => write!(out, "the higher division"),
            Self::Rating => write!(out, "the higher rating"),
            Self::Lot => write!(out, "drawing lots"),
        }
    }
}

impl Display for SettledTie {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let deciders: Vec<String> = self.deciders.iter().map(Decider::to_string).collect();
        let how =
            if deciders.is_empty() { "its games".into() } else { deciders.join(" and ") + ", since it was level" };
        write!(out, "{}: {}. Decided by {how}.", self.play_off, self.order.join(", then "))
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
