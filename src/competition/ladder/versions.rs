//! A ladder's results, with each version of a seat as a player of its own.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::competition::ratings::{ratings_among, strengths};
use crate::competition::{Crosstable, Points, Rating, Seat, Standing, Tally, Twins, rank};
use crate::games::{GameResult, PerSide};

#[derive(Clone, Copy, Debug)]
pub struct LadderGame {
    pub number: u32,
    pub twin: Option<u32>,
    pub seats: PerSide<Seat>,
    /// Any numbers that tell a seat's versions apart.
    pub programs: PerSide<i64>,
    pub result: GameResult,
    pub is_forfeit: bool,
    pub moves: PerSide<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Versions {
    /// A present version has the number of its seat. The older ones follow, as withdrawn players.
    results: Crosstable,
    /// By seat: the Elo of its present version, or until that has played, of the last one that did.
    estimates: Vec<Option<f64>>,
}

impl Versions {
    /// `seats` has each one's present program, and whether it has withdrawn. `games` are in the order of their numbers.
    pub fn new(seats: &[(i64, bool)], games: &[LadderGame]) -> Versions {
        let present = seats.iter().enumerate().map(|(seat, &(program, _))| ((seat, program), seat));
        let mut numbers: HashMap<(Seat, i64), usize> = present.collect();
        let mut player_of = |game: &LadderGame, side: usize| {
            let next = numbers.len();
            *numbers.entry((game.seats.0[side], game.programs.0[side])).or_insert(next)
        };
        let players: Vec<[usize; 2]> = games.iter().map(|game| [player_of(game, 0), player_of(game, 1)]).collect();
        let mut results = Crosstable::new(numbers.len());
        for (player, career) in results.careers.iter_mut().enumerate() {
            career.has_withdrawn = seats.get(player).is_none_or(|&(_, has_withdrawn)| has_withdrawn);
        }
        let mut twins = Twins::default();
        let mut last_played = vec![None; seats.len()];
        for (game, &[first, second]) in games.iter().zip(&players) {
            // A new version may have come between the two games of a pair.
            let has_same_players = |twin: &u32| {
                let place = games.binary_search_by_key(twin, |other| other.number);
                place.is_ok_and(|place| players[place] == [second, first])
            };
            let tally = Tally::of(game.result);
            twins.add(&mut results, game.number, game.twin.filter(has_same_players), PerSide([first, second]), tally);
            for (side, player, losses) in [(0, first, tally.losses), (1, second, tally.wins)] {
                results.careers[player].moves += u64::from(game.moves.0[side]);
                results.careers[player].forfeits += losses * u32::from(game.is_forfeit);
                last_played[game.seats.0[side]] = Some(player);
            }
        }
        let strengths = strengths(&results);
        let estimate = |seat: Seat| {
            let has_played = results.total(seat).played() > 0;
            has_played.then_some(seat).or(last_played[seat]).map(|player| strengths[player])
        };
        let estimates = (0..seats.len()).map(estimate).collect();
        Versions { results, estimates }
    }

    /// Those that have not withdrawn.
    pub fn active_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.estimates.len()).filter(|&seat| !self.results.careers[seat].has_withdrawn)
    }

    /// Of the seat's present version.
    pub fn games(&self, seat: Seat) -> u32 {
        self.results.total(seat).played()
    }

    /// Of two present versions.
    pub fn games_between(&self, seat: Seat, opponent: Seat) -> u32 {
        self.results.between(seat, opponent).played()
    }

    /// In Elo. Until a version has played, it is taken to be as strong as the one before it.
    pub fn estimate(&self, seat: Seat) -> Option<f64> {
        self.estimates[seat]
    }

    /// Of the present versions that have played, the strongest first. One alone has nobody to be measured against.
    pub fn ratings(&self) -> Vec<Rating> {
        let ratings = ratings_among(&self.results, |player| !self.results.careers[player].has_withdrawn);
        if ratings.len() > 1 { ratings } else { Vec::new() }
    }

    /// A row for each seat, with the games of its present version. The rated come first, in the order of their ratings.
    pub fn standings(&self, worth: Points) -> Vec<Standing> {
        // Rounded, so that equal results give an equal rank.
        let merit = |row: &Standing| {
            let elo = self.estimates[row.seat].filter(|_| row.tally.played() > 0);
            (!row.has_withdrawn, elo.map(|elo| (elo * 100.0).round() as i64))
        };
        let mut rows = rank(&self.results, worth, &[]);
        rows.retain(|row| row.seat < self.estimates.len());
        rows.sort_by_key(|row| (Reverse(merit(row)), row.seat));
        let mut table = Vec::with_capacity(rows.len());
        for equals in rows.chunk_by(|one, other| merit(one) == merit(other)) {
            let rank = table.len() + 1;
            table.extend(equals.iter().map(|row| Standing { rank, ..row.clone() }));
        }
        table
    }
}
