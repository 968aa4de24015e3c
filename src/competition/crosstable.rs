use std::collections::BTreeMap;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::games::{GameResult, PerSide};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
}

impl Default for Points {
    fn default() -> Self {
        Points { win: 1.0, draw: 0.5, loss: 0.0 }
    }
}

/// Results from one player's point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// One game, as its first player sees it.
    pub fn of(result: GameResult) -> Tally {
        let is = |wanted: GameResult| u32::from(result == wanted);
        Tally { wins: is(GameResult::First), draws: is(GameResult::Draw), losses: is(GameResult::Second) }
    }

    pub fn played(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn points(self, worth: Points) -> f64 {
        f64::from(self.wins) * worth.win + f64::from(self.draws) * worth.draw + f64::from(self.losses) * worth.loss
    }

    /// The same games as the opponent sees them.
    pub fn reversed(self) -> Tally {
        Tally { wins: self.losses, draws: self.draws, losses: self.wins }
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally { wins: self.wins + other.wins, draws: self.draws + other.draws, losses: self.losses + other.losses }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), Add::add)
    }
}

/// The games of one player against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    pub tally: Tally,
    /// How many pairs of twin games brought it 0, ½, 1, 1½ and 2 points.
    pub pairs: [u32; 5],
}

impl Add for Meeting {
    type Output = Meeting;

    fn add(self, other: Meeting) -> Meeting {
        let pairs = std::array::from_fn(|halves| self.pairs[halves] + other.pairs[halves]);
        Meeting { tally: self.tally + other.tally, pairs }
    }
}

/// What is known of one player beyond its results.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Career {
    /// Its own, in all its games.
    pub moves: u64,
    pub as_second: Tally,
    /// The losses that came of its own fault, such as a crash, and not of its play.
    pub forfeits: u32,
    /// Games that count as won without being played: byes and walkovers.
    pub free_wins: u32,
    /// In a knockout, how many rounds it has come through. This ranks before points.
    pub stage: u32,
    pub has_withdrawn: bool,
}

/// Everyone's results against everyone they have met.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crosstable {
    rows: Vec<BTreeMap<Seat, Meeting>>,
    /// By seat.
    pub careers: Vec<Career>,
}

impl Crosstable {
    pub fn new(players: usize) -> Self {
        Crosstable { rows: vec![BTreeMap::new(); players], careers: vec![Career::default(); players] }
    }

    pub fn players(&self) -> usize {
        self.rows.len()
    }

    /// Adds games, as the first of `seats` sees them.
    pub fn add(&mut self, PerSide([first, second]): PerSide<Seat>, tally: Tally) {
        for (seat, opponent, tally) in [(first, second, tally), (second, first, tally.reversed())] {
            let cell = &mut self.rows[seat].entry(opponent).or_default().tally;
            *cell = *cell + tally;
        }
        self.careers[second].as_second = self.careers[second].as_second + tally.reversed();
    }

    /// Notes that so many pairs of twins, which have been added as games, brought `seat` these half points.
    pub fn add_pairs(&mut self, seat: Seat, opponent: Seat, halves: usize, count: u32) {
        self.rows[seat].entry(opponent).or_default().pairs[halves] += count;
        self.rows[opponent].entry(seat).or_default().pairs[4 - halves] += count;
    }

    pub fn meeting(&self, seat: Seat, opponent: Seat) -> Meeting {
        self.rows[seat].get(&opponent).copied().unwrap_or_default()
    }

    pub fn meetings(&self, seat: Seat) -> impl Iterator<Item = (Seat, Meeting)> {
        self.rows[seat].iter().map(|(&opponent, &meeting)| (opponent, meeting))
    }

    pub fn between(&self, seat: Seat, opponent: Seat) -> Tally {
        self.meeting(seat, opponent).tally
    }

    pub fn total(&self, seat: Seat) -> Tally {
        self.rows[seat].values().map(|meeting| meeting.tally).sum()
    }

    /// All of a player's games, as if against one opponent.
    pub fn against_all(&self, seat: Seat) -> Meeting {
        let pairs = std::array::from_fn(|halves| self.rows[seat].values().map(|meeting| meeting.pairs[halves]).sum());
        Meeting { tally: self.total(seat), pairs }
    }

    pub fn points(&self, seat: Seat, worth: Points) -> f64 {
        self.total(seat).points(worth) + f64::from(self.careers[seat].free_wins) * worth.win
    }
}

/// Pairs up twins as their results come in, in any order.
#[derive(Default)]
pub struct Twins {
    /// The first side's half points in each game whose twin is still to come.
    unmatched: BTreeMap<u32, u32>,
}

impl Twins {
    pub fn add(&mut self, results: &mut Crosstable, number: u32, twin: Option<u32>, seats: PerSide<Seat>, game: Tally) {
        let halves = 2 * game.wins + game.draws;
        results.add(seats, game);
        match twin.map(|twin| self.unmatched.remove(&twin)) {
            Some(Some(theirs)) => results.add_pairs(seats.0[0], seats.0[1], (halves + 2 - theirs) as usize, 1),
            Some(None) => _ = self.unmatched.insert(number, halves),
            None => {}
        }
    }
}
