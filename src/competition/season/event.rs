//! The leagues that a season needs, and what is told of it.

use serde::Serialize;

use crate::competition::Crosstable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Stability,
    /// The first player meets each of the others.
    Test,
    Division,
    Qualifier,
    /// Among players whom a table leaves level, where their order decides who goes up or down.
    PlayOff,
}

/// A league that a season needs. Its JSON is the key by which the store finds that league, and so may not change.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    #[serde(skip)]
    pub title: Title,
    pub kind: Kind,
    pub players: Vec<String>,
    pub games_per_pair: u32,
    /// Tells apart the tests of two applications by one player.
    pub application: usize,
    /// Tells apart two play-offs of the same players: the kind of the table that left them level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Kind>,
}

/// Of a finished event, whose seats are those of its `players`.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The seats, from the winner down.
    pub order: Vec<usize>,
    /// For each of `order`. Players whom no tie-break parts share one.
    pub ranks: Vec<usize>,
    /// For drawing lots.
    pub seed: u64,
    pub results: Crosstable,
    /// Games that the first seat lost by a crash, and on time.
    pub failures: [u32; 2],
}

/// A division is given by its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Title {
    Stability {
        player: String,
    },
    Test {
        player: String,
        division: String,
    },
    Division(String),
    Qualifier(String),
    /// `number` counts those of one table, from 1.
    PlayOff {
        after: Box<Title>,
        number: usize,
    },
}

/// What came of an application.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Barred { player: String, games: u32, crashes: u32, time_losses: u32 },
    Stable { player: String },
    Stays { player: String, division: String },
    Enters { player: String, division: String },
    Left { player: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct SettledTie {
    pub play_off: Title,
    pub order: Vec<String>,
    /// Empty if its games decided it.
    pub deciders: Vec<Decider>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decider {
    Division,
    Rating,
    Lot,
}

/// A player's change of division.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Movement {
    GoesUp,
    GoesDown,
    CameUp,
    CameDown,
    Unmoved,
}

impl Movement {
    pub fn is_upwards(self) -> bool {
        matches!(self, Movement::GoesUp | Movement::CameUp)
    }
}
