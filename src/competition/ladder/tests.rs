use std::collections::HashSet;

use super::*;
use crate::competition::duel::expected_score;
use crate::competition::{Block, Plan, Points, Round, Seat};
use crate::games::random::{Random, Stream};
use crate::games::{GameResult, PerSide};

const PAIRS: usize = 8;

/// A ladder whose games are decided by chance, as the players' true Elo has it.
struct Simulation {
    seed: u64,
    elos: Vec<f64>,
    seats: Vec<(i64, bool)>,
    plan: Plan,
    games: Vec<LadderGame>,
    random: Random,
}

impl Simulation {
    /// Each is `gap` Elo stronger than the one before.
    fn new(seed: u64, players: usize, gap: f64) -> Simulation {
        Simulation {
            seed,
            elos: (0..players).map(|seat| gap * seat as f64).collect(),
            seats: vec![(1, false); players],
            plan: Plan::default(),
            games: Vec::new(),
            random: Random::new(seed, Stream::Layout),
        }
    }

    fn versions(&self) -> Versions {
        Versions::new(&self.seats, &self.games)
    }

    fn record(&mut self, seats: [Seat; 2], twin: Option<u32>, result: GameResult) {
        self.games.push(LadderGame {
            number: self.games.len() as u32 + 1,
            twin,
            seats: PerSide(seats),
            programs: PerSide(seats.map(|seat| self.seats[seat].0)),
            result,
            is_forfeit: false,
            moves: PerSide([1, 1]),
        });
    }

    /// `winner` wins the first `wins` of them, and loses the others.
    fn record_match(&mut self, winner: Seat, loser: Seat, wins: u32, games: u32) {
        for game in 0..games {
            self.record([winner, loser], None, if game < wins { GameResult::First } else { GameResult::Second });
        }
    }

    fn play_batch(&mut self) -> Option<Round> {
        let round = next_batch(&self.versions(), &self.plan, self.seed, PAIRS)?;
        self.plan.blocks.push(Block::Round(round.clone()));
        for fixture in Vec::from_iter(self.plan.fixtures_from(self.games.len() as u32 + 1)) {
            let [first, second] = fixture.seats.0;
            let first_wins = self.random.fraction() < expected_score(self.elos[first] - self.elos[second]);
            self.record(fixture.seats.0, fixture.twin, if first_wins { GameResult::First } else { GameResult::Second });
        }
        Some(round)
    }

    fn play_until_it_rests(&mut self) {
        while self.play_batch().is_some() {
            assert!(self.games.len() < 10_000, "seed {}: it never rests", self.seed);
        }
    }
}

#[test]
fn whoever_comes_changes_or_leaves_the_games_are_fresh_and_fair_and_the_ladder_comes_to_rest() {
    for seed in 0..12 {
        let mut ladder = Simulation::new(seed, 2 + seed as usize % 6, 80.0);
        let mut events = Random::new(seed, Stream::Book);
        for _ in 0..10 {
            let seat = events.word() as usize % ladder.seats.len();
            match events.word() % 4 {
                0 => ladder.seats[seat].0 += 1,
                1 if seat > 1 => ladder.seats[seat].1 = true,
                2 => {
                    ladder.seats.push((1, false));
                    ladder.elos.push(0.0);
                }
                _ => {}
            }
            for PerSide(pair) in ladder.play_batch().map(|round| round.pairs).unwrap_or_default() {
                assert!(pair[0] != pair[1] && pair.iter().all(|&seat| !ladder.seats[seat].1), "seed {seed}");
            }
        }
        ladder.play_until_it_rests();
        let versions = ladder.versions();
        assert!(versions.active_seats().all(|seat| versions.games(seat) >= ENOUGH_GAMES), "seed {seed}");
        assert!(ladder.plan.rounds().all(|round| (1..=PAIRS).contains(&round.pairs.len())), "seed {seed}");
        let starts: HashSet<_> = ladder.plan.fixtures_from(1).map(|game| (game.seats.0, game.opening)).collect();
        assert_eq!(starts.len(), ladder.games.len(), "seed {seed}: a game was played twice");
        assert!(starts.iter().all(|&([first, second], opening)| starts.contains(&([second, first], opening))));
    }
}

#[test]
fn opponents_are_near_and_varied_and_the_ratings_find_the_true_order() {
    for seed in 0..3 {
        let mut ladder = Simulation::new(seed, 12, 120.0);
        ladder.play_until_it_rests();
        let versions = ladder.versions();
        assert!(ladder.games.len() < 12 * 36, "seed {seed}: {} games, where 360 would do", ladder.games.len());
        let apart: usize = ladder.games.iter().map(|game| game.seats.0[0].abs_diff(game.seats.0[1])).sum();
        // In a round robin of twelve, the opponents are 4.3 places apart on average.
        assert!((apart as f64) < 3.6 * ladder.games.len() as f64, "seed {seed}: {apart}");
        for seat in 0..12 {
            assert!((0..12).filter(|&other| versions.games_between(seat, other) > 0).count() >= 5, "seed {seed}");
        }
        let ratings = versions.ratings();
        assert!(ratings[0].seat >= 9 && ratings[11].seat <= 2, "seed {seed}: {ratings:?}");
        assert!(ratings.iter().map(|rating| rating.elo).sum::<f64>().abs() < 1e-6);
    }
}

#[test]
fn a_new_version_plays_first_and_a_resting_ladder_wakes_only_for_it() {
    for seed in 0..6 {
        let seat = seed as usize;
        let mut ladder = Simulation::new(seed, 7, 50.0);
        for _ in 0..10 {
            ladder.play_batch();
        }
        ladder.seats[seat].0 += 1;
        let round = ladder.play_batch().unwrap();
        assert!(round.pairs[..5].iter().all(|pair| pair.0[0] == seat), "seed {seed}: {round:?}");

        ladder.play_until_it_rests();
        let before = ladder.games.len();
        ladder.seats[seat].0 += 1;
        ladder.play_until_it_rests();
        assert_eq!(ladder.games.len() - before, ENOUGH_GAMES as usize);
        assert!(ladder.games[before..].iter().all(|game| game.seats.0.contains(&seat)));
    }
}

#[test]
fn among_settled_versions_the_least_sure_rating_gets_games_first() {
    let mut ladder = Simulation::new(1, 4, 0.0);
    for (seat, opponent, games) in [(0, 1, 20), (1, 2, 20), (2, 0, 20), (3, 0, 8), (3, 1, 8), (3, 2, 8)] {
        ladder.record_match(seat, opponent, games / 2, games);
    }
    for seed in 0..10 {
        assert_eq!(next_batch(&ladder.versions(), &ladder.plan, seed, 1).unwrap().pairs[0].0[0], 3);
    }
}

#[test]
fn the_seed_decides_the_pairs_and_one_player_gets_none() {
    let mut ladder = Simulation::new(0, 10, 0.0);
    let batch = |ladder: &Simulation, seed| next_batch(&ladder.versions(), &ladder.plan, seed, PAIRS);
    assert!(batch(&ladder, 1) == batch(&ladder, 1) && batch(&ladder, 1) != batch(&ladder, 2));
    ladder.seats[1..].fill((1, true));
    assert_eq!(batch(&ladder, 1), None);
}

#[test]
fn an_old_version_has_no_row_but_its_games_still_rate_its_opponents() {
    // 0 and 1 never meet. 0 does better against the first version of 2.
    let mut ladder = Simulation::new(0, 3, 0.0);
    ladder.record_match(1, 2, 2, 10);
    ladder.record_match(0, 2, 8, 10);
    let old_strength = ladder.versions().estimate(2).unwrap();
    ladder.seats[2].0 += 1;
    let versions = ladder.versions();
    let rows = versions.standings(Points::default());
    let rows = Vec::from_iter(rows.iter().map(|row| (row.rank, row.seat, row.points, row.tally.played())));
    assert_eq!(rows, [(1, 0, 8.0, 10), (2, 1, 2.0, 10), (3, 2, 0.0, 0)]);
    let [best, worst] = versions.ratings()[..] else { panic!("two have a rating") };
    assert!(best.seat == 0 && best.elo > 150.0 && (best.elo + worst.elo).abs() < 1e-6, "{best:?}");
    assert!((versions.estimate(2).unwrap() - old_strength).abs() < 1e-6);
}

#[test]
fn equal_results_share_a_rank_and_a_pair_that_a_new_version_splits_counts_as_two_games() {
    let mut ladder = Simulation::new(0, 2, 0.0);
    ladder.record_match(0, 1, 1, 2);
    let ranks = Vec::from_iter(ladder.versions().standings(Points::default()).iter().map(|row| row.rank));
    assert_eq!(ranks, [1, 1]);

    ladder.record([0, 1], Some(4), GameResult::First);
    ladder.seats[1].0 += 1;
    ladder.record([1, 0], Some(3), GameResult::First);
    let with_twins = ladder.versions();
    ladder.games.iter_mut().for_each(|game| game.twin = None);
    assert_eq!(with_twins, ladder.versions());
    assert_eq!([with_twins.games(0), with_twins.games(1)], [4, 1]);
}
