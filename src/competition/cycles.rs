//! The formats whose games are all known in advance.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Fixture, Seat};
use crate::games::PerSide;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// Everyone meets everyone.
    RoundRobin,
    /// The first players meet each of the others.
    Gauntlet,
    /// Each player in turn meets all before it, so the first ones have a whole table early.
    Pyramid,
    Swiss,
    Knockout,
}

impl Format {
    /// Whether its schedule is known before any result.
    pub fn is_fixed(self) -> bool {
        !matches!(self, Format::Swiss | Format::Knockout)
    }
}

/// When the next opening is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpeningPolicy {
    /// After `repeat` games of a pair. All pairs meet on the same openings.
    Shared,
    /// After `repeat` games, and for each new pair.
    Fresh,
    Encounter,
    Round,
}

/// How a pair's games follow each other. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rotation {
    /// How many games a pair plays before the next pair.
    pub encounter: u32,
    pub repeat: u32,
    pub policy: OpeningPolicy,
    pub swaps: bool,
    pub is_reversed: bool,
    /// Each player of the list meets all after it, even a gauntlet's other runners. Sides alternate from game to game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_list: bool,
}

impl Default for Rotation {
    fn default() -> Self {
        Rotation {
            encounter: 1,
            repeat: 2,
            policy: OpeningPolicy::Shared,
            swaps: true,
            is_reversed: false,
            follows_list: false,
        }
    }
}

/// Some of the games of each pair. Stored leagues resume by game number, so their order never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cycles {
    pub format: Format,
    pub seats: Vec<Seat>,
    /// How many run a gauntlet.
    pub seeds: usize,
    /// Which of a pair's games, from 0. Its length is a multiple of the encounter's.
    pub games: Range<u32>,
    pub rotation: Rotation,
}

impl Cycles {
    fn pairs(&self) -> u64 {
        let players = self.seats.len();
        let pairs = match self.format {
            Format::Gauntlet if self.rotation.follows_list => (1..players).rev().take(self.seeds).sum(),
            Format::Gauntlet => self.seeds * players.saturating_sub(self.seeds),
            _ => players * players.saturating_sub(1) / 2,
        };
        pairs as u64
    }

    pub fn total(&self) -> u64 {
        self.pairs() * self.games.len() as u64
    }

    /// Of its game with this index.
    pub(super) fn round_of(&self, index: u32) -> u32 {
        (self.games.start + index / self.pairs() as u32) / self.rotation.encounter + 1
    }

    fn opening(&self, pair: u32, game: u32) -> u32 {
        let Rotation { encounter, repeat, policy, .. } = self.rotation;
        let meeting = game / encounter * self.pairs() as u32 + pair;
        match policy {
            OpeningPolicy::Fresh if self.pairs() > 1 => {
                meeting * encounter.div_ceil(repeat) + game % encounter / repeat
            }
            OpeningPolicy::Shared | OpeningPolicy::Fresh => game / repeat,
            OpeningPolicy::Encounter => meeting,
            OpeningPolicy::Round => game / encounter,
        }
    }

    /// `first` is the number of its first game.
    pub fn fixture(&self, first: u32, number: u32) -> Fixture {
        let Rotation { encounter, swaps, is_reversed, follows_list, .. } = self.rotation;
        let pairs = self.pairs() as u32;
        let meeting = (number - first) / encounter;
        let pair = meeting % pairs;
        let game = self.games.start + meeting / pairs * encounter + (number - first) % encounter;
        let players = self.seats.len();
        let index = pair as usize;
        let (mut places, is_odd) = match self.format {
            _ if follows_list => (listed_pair(players, index), (number - first) % 2 != game % 2),
            Format::Gauntlet => ([index % self.seeds, self.seeds + index / self.seeds], index / self.seeds % 2 == 1),
            Format::Pyramid => {
                let newest = (8 * index + 1).isqrt().div_ceil(2);
                let other = index - newest * (newest - 1) / 2;
                ([other, newest], (other + newest).is_multiple_of(2))
            }
            _ => (circle_pair(players, index), false),
        };
        if (swaps && is_odd != (game % 2 == 1)) != is_reversed {
            places.reverse();
        }
        let opening = self.opening(pair, game);
        let twin =
            Some(game ^ 1).filter(|twin| swaps && self.games.contains(twin) && self.opening(pair, *twin) == opening);
        let number_of = |game: u32| {
            let nth = game - self.games.start;
            first + (nth / encounter * pairs + pair) * encounter + nth % encounter
        };
        Fixture { number, seats: PerSide(places.map(|place| self.seats[place])), opening, twin: twin.map(number_of) }
    }
}

fn listed_pair(players: usize, mut pair: usize) -> [Seat; 2] {
    let mut first = 0;
    while pair >= players - first - 1 {
        pair -= players - first - 1;
        first += 1;
    }
    [first, first + 1 + pair]
}

/// The circle method: an odd number of players turn past each other, and whoever is left over in a
/// round meets the last player, if there is one. Sides come out as even as they can.
fn circle_pair(players: usize, pair: usize) -> [Seat; 2] {
    let circle = if players.is_multiple_of(2) { players - 1 } else { players };
    let round = pair / (players / 2);
    let board = pair % (players / 2) + players % 2;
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
        rotated(format, players, games_per_pair, Rotation::default())
    }

    fn rotated(format: Format, players: usize, games: u32, rotation: Rotation) -> Vec<Fixture> {
        let cycles = Cycles { format, seats: (0..players).collect(), seeds: 1, games: 0..games, rotation };
        (1..=cycles.total() as u32).map(|number| cycles.fixture(1, number)).collect()
    }

    #[test]
    fn a_games_twin_has_its_opening_and_its_players_swapped() {
        for (format, encounter, policy) in [
            (Format::RoundRobin, 1, OpeningPolicy::Shared),
            (Format::Pyramid, 4, OpeningPolicy::Shared),
            (Format::Gauntlet, 2, OpeningPolicy::Fresh),
        ] {
            let all = rotated(format, 7, 4, Rotation { encounter, policy, ..Rotation::default() });
            for game in &all {
                let twin = all[game.twin.unwrap() as usize - 1];
                let [a, b] = game.seats.0;
                assert_eq!((twin.seats.0, twin.opening, twin.twin), ([b, a], game.opening, Some(game.number)));
            }
        }
    }

    #[test]
    fn in_a_pyramid_each_player_in_turn_meets_all_before_it() {
        let seats: Vec<_> = fixtures(Format::Pyramid, 4, 1).iter().map(|game| game.seats.0).collect();
        assert_eq!(seats, [[0, 1], [2, 0], [1, 2], [0, 3], [3, 1], [2, 3]]);
    }

    #[test]
    fn each_policy_takes_a_new_opening_when_it_should() {
        for (policy, repeat, openings) in [
            (OpeningPolicy::Fresh, 1, [0, 1, 2, 3, 4, 5, 6, 7]),
            (OpeningPolicy::Fresh, 2, [0, 0, 1, 1, 2, 2, 3, 3]),
            (OpeningPolicy::Encounter, 1, [0, 0, 1, 1, 2, 2, 3, 3]),
            (OpeningPolicy::Round, 1, [0, 0, 0, 0, 1, 1, 1, 1]),
        ] {
            let all = rotated(Format::Gauntlet, 3, 4, Rotation { encounter: 2, repeat, policy, ..Rotation::default() });
            assert_eq!(all.iter().map(|game| game.opening).collect::<Vec<_>>(), openings);
        }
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
    fn by_the_list_runners_meet_each_other_and_sides_alternate() {
        let rotation = Rotation { follows_list: true, policy: OpeningPolicy::Encounter, ..Rotation::default() };
        let cycles = Cycles { format: Format::Gauntlet, seats: (0..4).collect(), seeds: 2, games: 0..2, rotation };
        let seats = Vec::from_iter((1..=cycles.total() as u32).map(|number| cycles.fixture(1, number).seats.0));
        assert_eq!(seats, [[0, 1], [2, 0], [0, 3], [2, 1], [1, 3], [1, 0], [0, 2], [3, 0], [1, 2], [3, 1]]);
    }

    #[test]
    fn more_games_a_pair_only_add_to_the_end() {
        let games = |count| {
            Vec::from_iter(fixtures(Format::RoundRobin, 5, count).iter().map(|game| (game.seats, game.opening)))
        };
        assert!(games(6).starts_with(&games(3)));
    }
}
