//! Elo ratings of a whole league by maximum likelihood, with a draw as half a win.
//!
//! The intervals come from how the results really scatter, pair of twins by pair, and not from the model's idea of it.
//! So many draws, or openings that decide the game, give the narrower interval that they should.

use std::f64::consts::LN_10;

use serde::Serialize;

use super::duel::{CONFIDENCE, normal_cdf};
use super::{Crosstable, Duel, Seat};

const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// Games, half of them won, that each player is taken to have played against an average one. They keep all finite.
const PRIOR_GAMES: f64 = 0.5;
/// Beyond this, an interval leaves out the small part that comes from the opponents' own uncertainty.
const MOST_FOR_EXACT_INTERVALS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    #[serde(skip)]
    pub seat: Seat,
    /// The players' mean is 0.
    pub elo: f64,
    /// To either side, at 95%.
    pub margin: f64,
    /// The likelihood that it is stronger than the next in the list.
    pub superiority: Option<f64>,
}

struct Edge {
    seats: [Seat; 2],
    games: f64,
    /// As the first seat sees it.
    score: f64,
    duel: Duel,
}

/// The likelihood's curvature: a weight for each edge, and one for each player's prior.
struct Curvature<'a> {
    edges: &'a [Edge],
    weights: Vec<f64>,
    priors: Vec<f64>,
    diagonal: Vec<f64>,
}

fn chance(lead: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-lead))
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl<'a> Curvature<'a> {
    fn at(strengths: &[f64], edges: &'a [Edge]) -> Self {
        let slope = |lead: f64| chance(lead) * chance(-lead);
        let weights: Vec<f64> = edges
            .iter()
            .map(|Edge { seats: [a, b], games, .. }| games * slope(strengths[*a] - strengths[*b]))
            .collect();
        let priors: Vec<f64> = strengths.iter().map(|&strength| PRIOR_GAMES * slope(strength)).collect();
        let mut diagonal = priors.clone();
        edges
            .iter()
            .zip(&weights)
            .for_each(|(edge, weight)| edge.seats.iter().for_each(|&seat| diagonal[seat] += weight));
        Curvature { edges, weights, priors, diagonal }
    }

    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product: Vec<f64> = vector.iter().zip(&self.priors).map(|(value, prior)| value * prior).collect();
        for (&Edge { seats: [a, b], .. }, weight) in self.edges.iter().zip(&self.weights) {
            let flow = weight * (vector[a] - vector[b]);
            product[a] += flow;
            product[b] -= flow;
        }
        product
    }

    /// By conjugate gradients, which need only the pairs that have met.
    fn solve(&self, mut residual: Vec<f64>) -> Vec<f64> {
        let scaled =
            |vector: &[f64]| vector.iter().zip(&self.diagonal).map(|(value, scale)| value / scale).collect::<Vec<_>>();
        let mut solution = vec![0.0; residual.len()];
        let mut direction = scaled(&residual);
        let mut size = dot(&residual, &direction);
        let enough = size * 1e-12;
        for _ in 0..300 {
            if size <= enough {
                break;
            }
            let bent = self.times(&direction);
            let step = size / dot(&direction, &bent);
            for index in 0..solution.len() {
                solution[index] += step * direction[index];
                residual[index] -= step * bent[index];
            }
            let next = scaled(&residual);
            let before = size;
            size = dot(&residual, &next);
            direction.iter_mut().zip(next).for_each(|(value, next)| *value = next + size / before * *value);
        }
        solution
    }
}

fn fit(players: usize, edges: &[Edge]) -> Vec<f64> {
    let mut strengths = vec![0.0; players];
    for _ in 0..50 {
        let mut surplus: Vec<f64> = strengths.iter().map(|&strength| PRIOR_GAMES * (0.5 - chance(strength))).collect();
        for &Edge { seats: [a, b], games, score, .. } in edges {
            let over = games * (score - chance(strengths[a] - strengths[b]));
            surplus[a] += over;
            surplus[b] -= over;
        }
        let step = Curvature::at(&strengths, edges).solve(surplus);
        let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
        // Far from the top, Newton's step overshoots.
        strengths.iter_mut().zip(step).for_each(|(strength, part)| *strength += part / (longest / 2.0).max(1.0));
        if longest < 1e-6 {
            break;
        }
    }
    strengths
}

fn edges(results: &Crosstable) -> Vec<Edge> {
    let edge = |seat: Seat, (opponent, meeting): (Seat, super::Meeting)| {
        let games = f64::from(meeting.tally.played());
        let score = Duel::of_games(meeting).mean();
        (seat < opponent && games > 0.0).then(|| Edge {
            seats: [seat, opponent],
            games,
            score,
            duel: Duel::of(meeting),
        })
    };
    (0..results.players()).flat_map(|seat| results.meetings(seat).filter_map(move |met| edge(seat, met))).collect()
}

/// In Elo, by seat. It is much quicker than [`ratings`], and differs from them by a constant.
pub(super) fn strengths(results: &Crosstable) -> Vec<f64> {
    fit(results.players(), &edges(results)).into_iter().map(|strength| strength * ELO_PER_LOGIT).collect()
}

/// Of those who have played, the strongest first.
pub fn ratings(results: &Crosstable) -> Vec<Rating> {
    ratings_among(results, |_| true)
}

/// The same for some of the players, whose mean is then 0. The games of the others still count.
pub(super) fn ratings_among(results: &Crosstable, is_listed: impl Fn(Seat) -> bool) -> Vec<Rating> {
    let players = results.players();
    let edges = edges(results);
    let strengths = fit(players, &edges);
    let mut seats: Vec<Seat> = (0..players).filter(|&seat| results.total(seat).played() > 0).collect();
    let fitted = seats.len();
    seats.retain(|&seat| is_listed(seat));
    seats.sort_by(|&a, &b| strengths[b].total_cmp(&strengths[a]));

    // Residuals are smaller than errors, since the fit has used up a sample for each player but one.
    let samples: f64 = edges.iter().map(|edge| edge.games / edge.duel.games_per_sample()).sum();
    let freedom = (samples + 1.0 - fitted as f64).max(0.0);
    // The model's own scatter counts as one more, since a handful of samples may happen to show none.
    let scatter = |Edge { seats: [a, b], games, duel, .. }: &Edge| {
        let expected = chance(strengths[*a] - strengths[*b]);
        games * (samples * duel.games_per_sample() * duel.spread(expected) + expected * (1.0 - expected))
            / (freedom + 1.0)
    };
    let scatters: Vec<f64> = edges.iter().map(scatter).collect();
    let prior_scatter =
        |seat: Seat| PRIOR_GAMES * (chance(strengths[seat]).powi(2) + chance(-strengths[seat]).powi(2)) / 2.0;
    let mut own_scatter: Vec<f64> = (0..players).map(prior_scatter).collect();
    edges
        .iter()
        .zip(&scatters)
        .for_each(|(edge, scatter)| edge.seats.iter().for_each(|&seat| own_scatter[seat] += scatter));
    let curvature = Curvature::at(&strengths, &edges);
    let roughly = |seat: Seat| own_scatter[seat] / curvature.diagonal[seat].powi(2);
    // Of one player's lead over the mean of some others.
    let deviation = |seat: Seat, others: &[Seat]| {
        if players > MOST_FOR_EXACT_INTERVALS {
            return (roughly(seat) + if let [other] = others { roughly(*other) } else { 0.0 }).sqrt();
        }
        let mut contrast = vec![0.0; players];
        contrast[seat] = 1.0;
        others.iter().for_each(|&other| contrast[other] -= 1.0 / others.len() as f64);
        let pull = curvature.solve(contrast);
        let of_games = edges
            .iter()
            .zip(&scatters)
            .map(|(edge, scatter)| scatter * (pull[edge.seats[0]] - pull[edge.seats[1]]).powi(2));
        of_games.chain((0..players).map(|seat| prior_scatter(seat) * pull[seat].powi(2))).sum::<f64>().sqrt()
    };
    let mean = seats.iter().map(|&seat| strengths[seat]).sum::<f64>() / seats.len() as f64;
    let rating = |(place, &seat): (usize, &Seat)| Rating {
        seat,
        elo: (strengths[seat] - mean) * ELO_PER_LOGIT,
        margin: CONFIDENCE * deviation(seat, &seats) * ELO_PER_LOGIT,
        superiority: seats
            .get(place + 1)
            .map(|&next| normal_cdf((strengths[seat] - strengths[next]) / deviation(seat, &[next]))),
    };
    seats.iter().enumerate().map(rating).collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::super::duel::{expected_score, tests::assert_near};
    use super::*;
    use crate::competition::Tally;
    use crate::games::random::{Random, Stream};
    use crate::games::{GameResult, PerSide};

    /// A game in which the first side leads by `elo`. A draw takes as much from its wins as from its losses.
    pub fn simulate(elo: f64, drawishness: f64, random: &mut Random) -> GameResult {
        let score = expected_score(elo);
        let roll = random.fraction();
        match drawishness * score.min(1.0 - score) {
            half_draw if roll < score - half_draw => GameResult::First,
            half_draw if roll < score + half_draw => GameResult::Draw,
            _ => GameResult::Second,
        }
    }

    #[test]
    fn two_players_get_the_known_difference_and_a_clean_sweep_is_finite() {
        let of = |tally: Tally| {
            let mut results = Crosstable::new(3);
            results.add(PerSide([0, 1]), tally);
            ratings(&results)
        };
        let [first, second] = of(Tally { wins: 136, draws: 111, losses: 96 })[..] else { panic!() };
        assert_near(first.elo - second.elo, 40.70);
        assert_near(first.margin + second.margin, 30.43);
        assert_near(first.superiority.unwrap(), 0.996);
        let margin_of_lead: f64 = of(Tally { wins: 0, draws: 2, losses: 0 }).iter().map(|row| row.margin).sum();
        assert!(margin_of_lead > 300.0, "two draws prove little: {margin_of_lead}");
        let sweeper = of(Tally { wins: 50, draws: 0, losses: 0 })[0];
        assert!((200.0..1000.0).contains(&sweeper.elo) && (50.0..1000.0).contains(&sweeper.margin), "{sweeper:?}");
    }

    #[test]
    fn the_intervals_hold_the_true_rating_95_times_in_100() {
        let mut random = Random::new(1, Stream::Layout);
        // The last has openings that favour one side, so that only counting by pairs can get it right.
        for (players, pairs, range, drawishness, bias) in [
            (2, 50, 200.0, 0.3, 0.0),
            (8, 2, 400.0, 0.4, 0.0),
            (6, 10, 600.0, 0.8, 0.0),
            (24, 2, 800.0, 0.0, 0.0),
            (3, 40, 0.0, 0.2, 300.0),
        ] {
            let mut held = 0;
            let mut tried = 0;
            while tried < 4000 {
                let truth: Vec<f64> = (0..players).map(|_| random.fraction() * range).collect();
                let mut results = Crosstable::new(players);
                for (a, b) in (0..players).flat_map(|a| (0..a).map(move |b| (a, b))).flat_map(|pair| vec![pair; pairs])
                {
                    let tally = Tally::of(simulate(truth[a] - truth[b] + bias, drawishness, &mut random))
                        + Tally::of(simulate(truth[a] - truth[b] - bias, drawishness, &mut random));
                    results.add(PerSide([a, b]), tally);
                    results.add_pairs(a, b, (2 * tally.wins + tally.draws) as usize, 1);
                }
                let mean = truth.iter().sum::<f64>() / players as f64;
                held += ratings(&results)
                    .iter()
                    .filter(|rating| (truth[rating.seat] - mean - rating.elo).abs() <= rating.margin)
                    .count();
                tried += players;
            }
            let share = held as f64 / tried as f64;
            println!("{players} players: {share:.3}");
            assert!((0.93..=0.97).contains(&share), "{players} players: {share}");
        }
    }
}
