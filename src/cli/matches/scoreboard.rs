//! The results so far. It keeps its own count, since the store may be a few games ahead of the line being printed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::competition::{Crosstable, Duel, Meeting, Seat, Tally};
use crate::games::{GameResult, PerSide};

/// Of one player against another.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub meeting: Meeting,
    /// The level pairs in which each won a game.
    pub split_pairs: u32,
}

pub struct Scoreboard {
    /// Whether a game counts only once its twin has ended too.
    pub counts_pairs: bool,
    /// Of the match of two that this one carries on.
    pub earlier: Score,
    /// Every game of this league.
    pub all: Crosstable,
    paired: Crosstable,
    /// With the lower seat first.
    split_pairs: HashMap<[Seat; 2], u32>,
    /// By number, each game whose twin is still to come, as its lower seat sees it.
    unmatched: HashMap<u32, Tally>,
    pub games: u32,
}

impl Scoreboard {
    pub fn new(players: usize, counts_pairs: bool, earlier: Score) -> Scoreboard {
        Scoreboard {
            counts_pairs,
            earlier,
            all: Crosstable::new(players),
            paired: Crosstable::new(players),
            split_pairs: HashMap::new(),
            unmatched: HashMap::new(),
            games: earlier.meeting.tally.played(),
        }
    }

    /// Returns whether the game completes a pair.
    pub fn add(&mut self, number: u32, twin: Option<u32>, seats: PerSide<Seat>, result: GameResult) -> bool {
        let tally = Tally::of(result);
        self.games += 1;
        self.all.add(seats, tally);
        let Some(twin) = twin else { return false };
        let [first, second] = seats.0;
        let (seats, tally) =
            if first < second { ([first, second], tally) } else { ([second, first], tally.reversed()) };
        let Some(other) = self.unmatched.remove(&twin) else {
            self.unmatched.insert(number, tally);
            return false;
        };
        let both = tally + other;
        self.paired.add(PerSide(seats), both);
        for table in [&mut self.all, &mut self.paired] {
            table.add_pairs(seats[0], seats[1], (2 * both.wins + both.draws) as usize, 1);
        }
        *self.split_pairs.entry(seats).or_default() += u32::from(both.wins == 1 && both.losses == 1);
        true
    }

    fn counted(&self) -> &Crosstable {
        if self.counts_pairs { &self.paired } else { &self.all }
    }

    /// `seat` is the lower.
    pub fn score(&self, seat: Seat, opponent: Seat) -> Score {
        let split_pairs = self.split_pairs.get(&[seat, opponent]).unwrap_or(&0) + self.earlier.split_pairs;
        Score { meeting: self.counted().meeting(seat, opponent) + self.earlier.meeting, split_pairs }
    }

    pub fn duel(&self, meeting: Meeting) -> Duel {
        if self.counts_pairs { Duel::of_pairs(meeting) } else { Duel::of_games(meeting) }
    }

    /// Those with a result that counts, the best first.
    pub fn ranking(&self) -> Vec<(Seat, Meeting)> {
        let totals = (0..self.all.players()).map(|seat| (seat, self.counted().against_all(seat)));
        let mut rows: Vec<_> = totals.filter(|(_, met)| met.tally.played() > 0).collect();
        rows.sort_by(|(_, a), (_, b)| Duel::of_games(*b).mean().total_cmp(&Duel::of_games(*a).mean()));
        rows
    }
}
