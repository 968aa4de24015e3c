use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Seat;
use crate::games::PerSide;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// Everyone meets everyone.
    RoundRobin,
    /// The first player meets each of the others.
    Gauntlet,
}

/// One game of a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// From 1.
    pub number: u32,
    pub seats: PerSide<Seat>,
    /// Which opening or layout it starts from. All pairs meet on the same ones.
    pub opening: u32,
}

/// Cycles in which each pair meets once. Two cycles share an opening, with sides swapped.
///
/// Stored leagues resume by game number, so this order never changes. More games a pair only add to its end.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub format: Format,
    pub players: usize,
    pub games_per_pair: u32,
}

impl Schedule {
    fn pairs(&self) -> usize {
        match self.format {
            Format::RoundRobin => self.players * self.players.saturating_sub(1) / 2,
            Format::Gauntlet => self.players.saturating_sub(1),
        }
    }

    pub fn total(&self) -> u64 {
        self.pairs() as u64 * u64::from(self.games_per_pair)
    }

    pub fn fixture(&self, number: u32) -> Fixture {
        let index = number as usize - 1;
        let (cycle, pair) = (index / self.pairs(), index % self.pairs());
        let mut seats = match self.format {
            Format::RoundRobin => circle_pair(self.players, pair),
            Format::Gauntlet if pair.is_multiple_of(2) => [0, pair + 1],
            Format::Gauntlet => [pair + 1, 0],
        };
        if cycle % 2 == 1 {
            seats.reverse();
        }
        Fixture { number, seats: PerSide(seats), opening: (cycle / 2) as u32 }
    }
}

/// The circle method: an odd number of players turn past each other, and whoever is left over in a
/// round meets the last player, if there is one. Sides come out as even as they can.
fn circle_pair(players: usize, pair: usize) -> [Seat; 2] {
    let circle = if players.is_multiple_of(2) { players - 1 } else { players };
    let (round, board) = (pair / (players / 2), pair % (players / 2) + players % 2);
    let (a, b, swapped) = match board {
        0 => (round, circle, round % 2 == 1),
        _ => ((round + board) % circle, (round + circle - board) % circle, board % 2 == 1),
    };
    if swapped { [b, a] } else { [a, b] }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn fixtures(format: Format, players: usize, games_per_pair: u32) -> Vec<Fixture> {
        let schedule = Schedule { format, players, games_per_pair };
        (1..=schedule.total() as u32).map(|number| schedule.fixture(number)).collect()
    }

    #[test]
    fn every_pair_plays_every_opening_once_from_each_side() {
        for players in 2..=25 {
            let all = fixtures(Format::RoundRobin, players, 4);
            let distinct: HashSet<_> = all.iter().map(|game| (game.seats.0, game.opening)).collect();
            assert_eq!((all.len(), distinct.len()), (players * (players - 1) * 2, all.len()));
            assert!(distinct.iter().all(|&([a, b], opening)| a != b && a.max(b) < players && opening < 2));
        }
    }

    #[test]
    fn a_single_cycle_gives_each_player_both_sides_evenly() {
        for players in 2..=25 {
            let all = fixtures(Format::RoundRobin, players, 1);
            for seat in 0..players {
                let games_as = |side: usize| all.iter().filter(|game| game.seats.0[side] == seat).count();
                assert!(games_as(0).abs_diff(games_as(1)) <= 1, "{players} players, seat {seat}");
            }
        }
    }

    #[test]
    fn a_gauntlet_pits_the_first_player_against_each_other() {
        let seats: Vec<_> = fixtures(Format::Gauntlet, 3, 2).iter().map(|game| game.seats.0).collect();
        assert_eq!(seats, [[0, 1], [2, 0], [1, 0], [0, 2]]);
    }

    #[test]
    fn more_games_a_pair_only_add_to_the_end() {
        assert!(fixtures(Format::RoundRobin, 5, 6).starts_with(&fixtures(Format::RoundRobin, 5, 3)));
    }
}
