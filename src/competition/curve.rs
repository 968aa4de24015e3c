//! How strong a version is against a field, and whether it is stronger than another.
//!
//! A sample is all games on one seed, since games that share a layout are not independent. The scale is Elo, and 0 is
//! an even score against the field. It depends on no other version, so a new one never moves an older one's rating.

use std::collections::BTreeMap;

use serde::Serialize;

use super::duel::CONFIDENCE;
use super::{Meeting, Tally};

/// With fewer, their spread says nothing.
pub const FEWEST_SEEDS: usize = 5;

/// The scores alone show no spread near a clean sweep. So it is also assumed that the two games of a pair end alike,
/// with the weight of one evenly matched seed.
const ASSUMED_DISPERSION: f64 = 2.0;
const ASSUMPTION_WEIGHT: f64 = 0.25;

/// Elo with its 95% interval. An end is `None` where the games set no limit, as above a clean sweep.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    pub elo: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Interval {
    fn new(elo: f64, [low, high]: [f64; 2]) -> Interval {
        let limit = |end: f64| end.is_finite().then_some(end);
        Interval { elo, low: limit(low.min(elo)), high: limit(high.max(elo)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Stronger,
    Weaker,
    TooClose,
    /// Every seed brought both the same score.
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Verdict {
    pub change: Change,
    pub gain: Interval,
}

impl Verdict {
    fn of(gain: Interval) -> Verdict {
        let change = match gain {
            Interval { low: Some(low), .. } if low > 0.0 => Change::Stronger,
            Interval { high: Some(high), .. } if high < 0.0 => Change::Weaker,
            _ => Change::TooClose,
        };
        Verdict { change, gain }
    }

    /// On the first player of a match, from its pairs of games.
    pub fn of_match(meeting: Meeting) -> Option<Verdict> {
        let pairs = (0..).zip(meeting.pairs).flat_map(|(halves, count)| std::iter::repeat_n(halves, count as usize));
        SeedScores { games_per_seed: 2, halves: (0..).zip(pairs).collect() }.rating().map(Verdict::of)
    }
}

/// A player's half points on each seed of which every game has been played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeedScores {
    games_per_seed: u32,
    halves: BTreeMap<u32, u32>,
}

/// Infinite at 0 and 1, and beyond them.
fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * libm::log10(score / (1.0 - score))
}

/// Student's t for a 95% interval, by the Cornish-Fisher series. From five samples on it is within 1%.
fn standard_errors(samples: f64) -> f64 {
    let z = CONFIDENCE;
    let freedom = samples - 1.0;
    let first = (z.powi(3) + z) / 4.0;
    let second = (5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z) / 96.0;
    let third = (3.0 * z.powi(7) + 19.0 * z.powi(5) + 17.0 * z.powi(3) - 15.0 * z) / 384.0;
    z + first / freedom + second / freedom.powi(2) + third / freedom.powi(3)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn sum_of_squares(values: &[f64]) -> f64 {
    let centre = mean(values);
    values.iter().map(|value| (value - centre).powi(2)).sum()
}

impl SeedScores {
    /// From each game's seed and result.
    pub fn new(games_per_seed: u32, games: impl IntoIterator<Item = (u32, Tally)>) -> SeedScores {
        let mut tallies = BTreeMap::<u32, Tally>::new();
        for (seed, game) in games {
            let tally = tallies.entry(seed).or_default();
            *tally = *tally + game;
        }
        let whole = tallies.into_iter().filter(|(_, tally)| tally.played() == games_per_seed);
        SeedScores { games_per_seed, halves: whole.map(|(seed, tally)| (seed, 2 * tally.wins + tally.draws)).collect() }
    }

    fn score(&self, halves: u32) -> f64 {
        f64::from(halves) / f64::from(2 * self.games_per_seed)
    }

    /// With one drawn game more, which keeps a clean sweep finite.
    fn finite_elo(&self, scores: &[f64]) -> f64 {
        let games = scores.len() as f64 * f64::from(self.games_per_seed);
        elo((mean(scores) * games + 0.5) / (games + 1.0))
    }

    /// Wilson's interval, for as many independent games as the spread between the seeds is worth.
    pub fn rating(&self) -> Option<Interval> {
        let scores: Vec<f64> = self.halves.values().map(|&halves| self.score(halves)).collect();
        if scores.len() < FEWEST_SEEDS {
            return None;
        }
        let seeds = scores.len() as f64;
        let per_seed = f64::from(self.games_per_seed);
        let score = mean(&scores);
        let variance = score * (1.0 - score);
        let dispersion = (per_seed * sum_of_squares(&scores) + ASSUMPTION_WEIGHT * ASSUMED_DISPERSION)
            / ((seeds - 1.0) * variance + ASSUMPTION_WEIGHT);
        let pull = standard_errors(seeds).powi(2) * dispersion / (seeds * per_seed);
        let centre = (score + pull / 2.0) / (1.0 + pull);
        let margin = (pull * variance + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let low = if score == 0.0 { 0.0 } else { centre - margin };
        let high = if score == 1.0 { 1.0 } else { centre + margin };
        Some(Interval::new(self.finite_elo(&scores), [low, high].map(elo)))
    }

    /// Seed by seed, so that the luck of a layout cancels out.
    pub fn verdict_against(&self, older: &SeedScores) -> Option<Verdict> {
        let shared = self.halves.iter().filter_map(|(seed, &own)| Some((own, *older.halves.get(seed)?)));
        let (new, old): (Vec<f64>, Vec<f64>) = shared.map(|(own, other)| (self.score(own), older.score(other))).unzip();
        if new.len() < FEWEST_SEEDS {
            return None;
        }
        let seeds = new.len() as f64;
        let differences: Vec<f64> = new.iter().zip(&old).map(|(new, old)| new - old).collect();
        // As if one game more had turned each way: a difference that was not seen may still exist.
        let unseen = 2.0 / f64::from(self.games_per_seed).powi(2);
        let margin = standard_errors(seeds) * ((sum_of_squares(&differences) + unseen) / (seeds - 1.0) / seeds).sqrt();
        let ends = [-margin, margin].map(|shift| elo(mean(&new) + shift / 2.0) - elo(mean(&old) - shift / 2.0));
        let gain = Interval::new(self.finite_elo(&new) - older.finite_elo(&old), ends);
        Some(if new == old { Verdict { change: Change::Same, gain } } else { Verdict::of(gain) })
    }
}

#[cfg(test)]
mod tests {
    use super::super::duel::expected_score;
    use super::*;
    use crate::games::random::{Random, Stream};

    const TRIALS: u32 = 1000;
    /// What a layout is worth to the player under test, in Elo. Each is as likely as the other.
    const LUCK: [f64; 2] = [-150.0, 150.0];
    const WIDE_FIELD: &[f64] = &[-300.0, -100.0, 0.0, 100.0, 300.0];

    fn true_rating(strength: f64, field: &[f64]) -> f64 {
        let scores = field.iter().flat_map(|other| LUCK.map(|luck| expected_score(strength + luck - other)));
        elo(mean(&scores.collect::<Vec<_>>()))
    }

    /// Two versions on the same layouts. Half of their games also turn on the same chance.
    fn simulate(random: &mut Random, strengths: [f64; 2], field: &[f64], seeds: u32) -> [SeedScores; 2] {
        let mut chance = || random.fraction();
        let mut games = [Vec::new(), Vec::new()];
        for seed in 0..seeds {
            let luck = LUCK[usize::from(chance() < 0.5)];
            for other in field.iter().chain(field) {
                let first = chance();
                let draws = [first, if chance() < 0.5 { first } else { chance() }];
                for version in 0..2 {
                    let wins = u32::from(draws[version] < expected_score(strengths[version] + luck - other));
                    games[version].push((seed, Tally { wins, draws: 0, losses: 1 - wins }));
                }
            }
        }
        games.map(|games| SeedScores::new(2 * field.len() as u32, games))
    }

    /// How often the rating's interval and the gain's hold the truth.
    fn coverage(strengths: [f64; 2], field: &[f64], seeds: u32) -> [f64; 2] {
        let mut random = Random::new(1, Stream::Layout);
        let [new_truth, old_truth] = strengths.map(|strength| true_rating(strength, field));
        let holds = |interval: Interval, truth: f64| {
            u32::from(interval.low.is_none_or(|low| low <= truth) && interval.high.is_none_or(|high| truth <= high))
        };
        let mut held = [0, 0];
        for _ in 0..TRIALS {
            let [new, old] = simulate(&mut random, strengths, field, seeds);
            held[0] += holds(new.rating().unwrap(), new_truth);
            held[1] += holds(new.verdict_against(&old).unwrap().gain, new_truth - old_truth);
        }
        held.map(|count| f64::from(count) / f64::from(TRIALS))
    }

    #[test]
    fn in_a_field_of_the_usual_size_the_intervals_hold_the_truth_about_95_times_in_100() {
        for strengths in [[0.0, 0.0], [60.0, 0.0], [-200.0, -100.0], [400.0, 300.0]] {
            let found = coverage(strengths, WIDE_FIELD, 50);
            println!("{strengths:?} {found:?}");
            assert!(found.iter().all(|share| (0.93..=0.975).contains(share)), "{strengths:?}: {found:?}");
        }
    }

    #[test]
    fn with_few_seeds_or_near_a_clean_sweep_the_intervals_still_hold_the_truth() {
        for (field, seeds) in [(WIDE_FIELD, 50), (&[-150.0, 150.0], 20), (&[0.0], 5)] {
            for strengths in [[0.0, 0.0], [900.0, 0.0], [1200.0, 800.0], [-900.0, -900.0]] {
                let found = coverage(strengths, field, seeds);
                println!("{seeds} {strengths:?} {found:?}");
                assert!(found.iter().all(|&share| share >= 0.93), "{seeds} seeds, {strengths:?}: {found:?}");
            }
        }
    }

    fn scoring(wins_by_seed: impl IntoIterator<Item = u32>) -> SeedScores {
        SeedScores::new(10, (0..).zip(wins_by_seed.into_iter().map(|wins| Tally { wins, draws: 0, losses: 10 - wins })))
    }

    #[test]
    fn a_clean_sweep_has_a_finite_rating_and_one_open_end() {
        let [all, none] = [10, 0].map(|wins| scoring([wins; 20]));
        let top = all.rating().unwrap();
        let bottom = none.rating().unwrap();
        assert!(top.high.is_none() && (400.0..top.elo).contains(&top.low.unwrap()) && top.elo.is_finite(), "{top:?}");
        assert!(bottom.low.is_none() && (bottom.high.unwrap() + top.low.unwrap()).abs() < 1e-6, "{bottom:?}");
        let change = |new: &SeedScores, old| new.verdict_against(old).unwrap().change;
        assert_eq!(change(&all, &none), Change::Stronger);
        assert_eq!(change(&none, &all), Change::Weaker);
        assert_eq!(change(&all, &all), Change::Same);
    }

    #[test]
    fn the_pairing_of_seeds_shows_a_gain_that_the_two_ratings_hide() {
        let old = scoring((0..20).map(|seed| seed % 10));
        let new = scoring((0..20).map(|seed| seed % 10 + seed % 2));
        assert!(new.rating().unwrap().low.unwrap() < old.rating().unwrap().elo);
        assert_eq!(new.verdict_against(&old).unwrap().change, Change::Stronger);
        let on_other_seeds = scoring((0..20).map(|seed| seed % 10 + seed % 2).rev());
        assert_eq!(on_other_seeds.verdict_against(&old).unwrap().change, Change::TooClose);
    }

    #[test]
    fn a_seed_counts_only_when_all_its_games_are_played() {
        let win = Tally { wins: 1, ..Tally::default() };
        let after = |games: u32| SeedScores::new(2, (0..games).map(|game| (game / 2, win))).rating();
        assert_eq!(after(9), None);
        assert!(after(10).is_some() && after(11) == after(10));
    }
}
