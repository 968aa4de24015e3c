//! What a busy machine did to a league.

use serde::{Deserialize, Serialize};

use crate::players::ClockKind;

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

fn games(count: usize) -> String {
    if count == 1 { "1 game".into() } else { format!("{count} games") }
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
            (ClockKind::Wall, _) => "The machine is busy. These games use the wall clock, so a player can lose on \
                time while it waits for the processor."
                .into(),
            (ClockKind::Fair, Some(FewerGames { allowed, wanted })) => format!(
                "The machine is busy, so Ringside plays {} at a time instead of {wanted}. Waiting for the processor \
                does not count as thinking time.",
                games(allowed)
            ),
            (ClockKind::Fair, None) => {
                "The machine is busy. Waiting for the processor does not count as thinking time.".into()
            }
        }
    }

    /// For under the table.
    pub fn note(&self) -> String {
        if self.clock == ClockKind::Wall {
            return "The machine was busy, and these games used the wall clock. Waiting for the processor counted as \
                thinking time, so a loss on time may be unfair."
                .into();
        }
        let mut sentences = vec![
            match self.fewer_games {
                Some(FewerGames { allowed, wanted }) => format!(
                    "The machine was busy, so for a while Ringside played {} at a time instead of {wanted}.",
                    games(allowed)
                ),
                None => "The machine was busy.".into(),
            },
            "Waiting for the processor did not count as thinking time.".into(),
        ];
        if self.replayed > 0 {
            sentences.push(format!(
                "Ringside played {} again, because an engine had to wait.",
                games(self.replayed as usize)
            ));
        }
        if self.kept > 0 {
            sentences.push(format!(
                "In {} in this table an engine had to wait, and may have played worse.",
                games(self.kept as usize)
            ));
        }
        sentences.join(" ")
    }
}
