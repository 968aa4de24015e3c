//! What a busy machine did to a league.

use serde::{Deserialize, Serialize};

use crate::players::ClockKind;
use crate::system::language;

/// This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Crowding {
    pub clock: ClockKind,
    pub fewer_games: Option<FewerGames>,
    /// Games that were played again, because an engine had to wait for a core.
    pub replayed: u32,
    /// Games that count although an engine had to.
    pub kept: u32,
}

/// How many games were played at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FewerGames {
    pub allowed: usize,
    pub wanted: usize,
}

impl Crowding {
    pub fn join(&mut self, later: Crowding) {
        self.clock = later.clock;
        self.fewer_games = self.fewer_games.into_iter().chain(later.fewer_games).min();
        self.replayed += later.replayed;
        self.kept += later.kept;
    }

    /// While it lasts.
    pub fn warning(&self) -> String {
        match (self.clock, self.fewer_games) {
            (ClockKind::Wall, _) => say!("league-busy-wall-clock").into(),
            (ClockKind::Fair, Some(FewerGames { allowed, wanted })) => say!("league-busy-fewer-games", allowed, wanted),
            (ClockKind::Fair, None) => say!("league-busy-fair-clock").into(),
        }
    }

    /// For under the table.
    pub fn note(&self) -> String {
        if self.clock == ClockKind::Wall {
            return say!("league-busy-note-wall-clock").into();
        }
        let mut sentences = vec![
            match self.fewer_games {
                Some(FewerGames { allowed, wanted }) => say!("league-busy-note-fewer-games", allowed, wanted),
                None => say!("league-busy-note").into(),
            },
            say!("league-busy-note-fair-clock").into(),
        ];
        if self.replayed > 0 {
            sentences.push(say!("league-busy-note-replayed", count = self.replayed));
        }
        if self.kept > 0 {
            sentences.push(say!("league-busy-note-kept", count = self.kept));
        }
        language::sentences(sentences)
    }
}
