//! How a club is divided, and what it asks of those who enter. These types are a stored format.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Division {
    pub name: String,
    /// The last division has the rest.
    pub size: usize,
    pub cycles: u32,
    /// So many of the first go up directly.
    pub promoted: usize,
    /// So many of the last play its qualifier.
    pub endangered: usize,
    /// So many from the division below join them: the next after those who go up directly.
    pub challengers: usize,
    pub qualifier_cycles: u32,
    /// At least so many of the qualifier get this division, and more if it would be short.
    pub places: usize,
}

impl Division {
    /// One that suits a club: the winner goes up, and the next meets the last of the division above.
    pub fn nth(index: usize, size: usize, cycles: u32) -> Division {
        let name = format!("Division {}", index + 1);
        let contested = size / 4;
        let endangered = contested + 1;
        let challengers = contested;
        Division {
            name,
            size,
            cycles,
            promoted: 1,
            endangered,
            challengers,
            qualifier_cycles: cycles,
            places: contested,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub divisions: Vec<Division>,
    pub tests: Tests,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tests {
    /// None are played with 0.
    pub stability_games: u32,
    pub most_crashes: u32,
    /// In percent of the stability test's games.
    pub most_time_losses: u32,
    /// From 1: the places in a division whose holders are met. A smaller division fields its last ones.
    pub places: Vec<usize>,
    /// Against each of them.
    pub games: u32,
    pub newcomer_points: f64,
    pub skip_points: f64,
    /// The members who play in no stability test, since that looks for crashes. It is not stored.
    #[serde(skip)]
    pub people: Vec<String>,
}

impl Default for Tests {
    fn default() -> Self {
        Tests {
            stability_games: 20,
            most_crashes: 2,
            most_time_losses: 10,
            places: vec![10, 11, 12],
            games: 4,
            newcomer_points: 6.0,
            skip_points: 6.5,
            people: Vec::new(),
        }
    }
}

impl Tests {
    /// The holders of `places` among `players`.
    pub fn examiners<'a>(&self, players: &'a [String]) -> Vec<&'a String> {
        let shift = self.places.iter().max().map_or(0, |last| last.saturating_sub(players.len()));
        self.places.iter().filter_map(|place| players.get(place.checked_sub(shift + 1)?)).collect()
    }
}
