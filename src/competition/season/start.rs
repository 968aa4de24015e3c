//! How a season began. These types are a stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Rules;

const NEWCOMER_RATING: f64 = 2000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub rating: f64,
    /// How many seasons it has played.
    pub seasons: u32,
}

impl Default for Carried {
    fn default() -> Self {
        Carried { rating: NEWCOMER_RATING, seasons: 0 }
    }
}

/// From the top division down, each with its players from the highest.
pub type Ladder = Vec<Vec<String>>;

/// How a season began.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub ladder: Ladder,
    pub ratings: BTreeMap<String, Carried>,
    /// Dealt with in order, before the divisions play.
    pub applications: Vec<Application>,
    /// A season that format 1 stored has none, and keeps players who are level in the order that they began in.
    #[serde(default)]
    pub has_play_offs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Enter,
    /// To the division of this index.
    Skip(usize),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Application {
    pub name: String,
    pub request: Request,
}

impl Season {
    /// `players` are dealt out from the top. Divisions that stay empty are kept for later.
    pub fn first(rules: &Rules, players: &[String]) -> Season {
        let mut rest = players.iter().cloned();
        let mut ladder: Ladder =
            rules.divisions.iter().map(|division| rest.by_ref().take(division.size).collect()).collect();
        ladder.last_mut().into_iter().for_each(|bottom| bottom.extend(&mut rest));
        Season { ladder, has_play_offs: true, ..Season::default() }
    }

    pub fn rating(&self, name: &str) -> Carried {
        self.ratings.get(name).copied().unwrap_or_default()
    }
}

/// Its index in the ladder.
pub fn division_of(ladder: &Ladder, name: &str) -> Option<usize> {
    ladder.iter().position(|players| players.iter().any(|player| player == name))
}
