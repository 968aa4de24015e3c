use super::{Adjudication, FastchessRules};
use crate::games::{Game, PerSide, Setup};
use crate::players::{ClockKind, Limits};

/// What a game is played under.
#[derive(Clone, Debug)]
pub struct Conditions {
    pub game: &'static dyn Game,
    pub setup: Setup,
    /// The moves of the opening, which nobody is asked for.
    pub book: Vec<String>,
    pub limits: PerSide<Limits>,
    pub clock: ClockKind,
    /// After this many single moves the game is drawn.
    pub max_turns: Option<u32>,
    pub offer_simulate: bool,
    pub adjudication: Adjudication,
    pub fastchess: Option<FastchessRules>,
    pub own_books: PerSide<Option<OwnBook>>,
}

/// A Polyglot book that moves for one player. This is a stored format.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct OwnBook {
    pub file: std::path::PathBuf,
    /// Up to this move.
    pub depth: u32,
}

impl Conditions {
    pub fn new(game: &'static dyn Game, setup: Setup, limits: PerSide<Limits>) -> Conditions {
        Conditions {
            game,
            setup,
            book: Vec::new(),
            limits,
            clock: ClockKind::Fair,
            max_turns: None,
            offer_simulate: true,
            adjudication: Adjudication::default(),
            fastchess: None,
            own_books: PerSide::default(),
        }
    }
}
