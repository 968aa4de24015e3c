//! Swiss pairing as a matching of greatest weight. Each kind of flaw costs more than all lesser ones together.

use std::collections::HashSet;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::{Crosstable, Plan, Points, Round, Seat};
use crate::games::PerSide;

const REPEAT: i128 = 1 << 110;
const SECOND_BYE: i128 = 1 << 96;
/// Both would get one side for the third time in a row, or three times more than the other.
const SIDE_CLASH: i128 = 1 << 82;
const POINTS_APART: i128 = 1 << 36;
const SAME_SIDE_DUE: i128 = 1 << 24;
/// Only so many places down the table are tried at first, since the matching takes cubic time.
const NEIGHBOURS: usize = 24;

/// Enough to find a winner, and two more to sort the rest. Never more than a round robin.
pub fn usual_rounds(players: usize) -> u32 {
    (players.next_power_of_two().ilog2() + 2).min((players + players % 2 - 1) as u32)
}

#[derive(Clone, Default)]
struct Past {
    met: HashSet<Seat>,
    byes: i128,
    /// For each round, 1 if it began on the first side and else -1.
    sides: Vec<i32>,
}

impl Past {
    /// Positive if it is due the first side, and beyond 1 if it must have it.
    fn due(&self) -> i32 {
        let balance = self.sides.iter().sum::<i32>();
        let last = self.sides.last().copied().unwrap_or(0);
        match self.sides[..] {
            _ if balance.abs() > 1 => -4 * balance.signum(),
            [.., before, last] if before == last => -3 * last,
            _ if balance != 0 => -2 * balance,
            _ => -last,
        }
    }
}

fn pasts(plan: &Plan, players: usize) -> Vec<Past> {
    let mut pasts = vec![Past::default(); players];
    for round in plan.rounds() {
        round.bye.inspect(|&seat| pasts[seat].byes += 1);
        for &PerSide([first, second]) in &round.pairs {
            for (seat, opponent, side) in [(first, second, 1), (second, first, -1)] {
                pasts[seat].met.insert(opponent);
                pasts[seat].sides.push(side);
            }
        }
    }
    pasts
}

pub fn next_round(plan: &Plan, results: &Crosstable, worth: Points, games_per_pair: u32) -> Round {
    let pasts = pasts(plan, results.players());
    let unit = (worth.win - worth.loss).abs().max(1e-9) / 4.0;
    let active = (0..results.players()).filter(|&seat| !results.careers[seat].has_withdrawn);
    let mut table: Vec<(Seat, i128)> =
        active.map(|seat| (seat, (results.points(seat, worth) / unit).round() as i128)).collect();
    table.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    // With an even number of games, each has both sides alike within the round.
    let due = |seat: Seat| if games_per_pair.is_multiple_of(2) { 0 } else { pasts[seat].due() };
    let size = table.len();
    let lowest = table.last().map_or(0, |row| row.1);
    let halves: Vec<usize> = table
        .chunk_by(|a, b| a.1 == b.1)
        .flat_map(|group| vec![(group.len() / 2).min(NEIGHBOURS); group.len()])
        .collect();
    // The place after the last is the bye.
    let cost = |high: usize, low: usize| {
        let (seat, points) = table[high];
        let apart = |from: i128| POINTS_APART * (points - from).min(1 << 15).pow(2);
        let Some(&(other, other_points)) = table.get(low) else {
            return SECOND_BYE * pasts[seat].byes + apart(lowest - 4) + (size - high) as i128;
        };
        let shared_due = if due(seat) * due(other) > 0 { due(seat).abs().min(due(other).abs()) } else { 0 };
        let sides = if shared_due > 2 {
            SIDE_CLASH * i128::from(shared_due - 2)
        } else {
            SAME_SIDE_DUE * i128::from(shared_due)
        };
        // On equal points the upper half meets the lower.
        let fold = (low - high).abs_diff(if points == other_points { halves[high] } else { 0 });
        REPEAT * i128::from(pasts[seat].met.contains(&other)) + sides + apart(other_points) + fold as i128
    };
    let nodes = size + size % 2;
    let matching = |reach: usize| {
        let near = |high: usize| {
            (high + 1..nodes).filter(move |&low| low - high <= reach || low == size).map(move |low| (high, low))
        };
        let graph = UnGraph::<(), i128>::from_edges(
            (0..nodes).flat_map(near).map(|(high, low)| (high as u32, low as u32, 2 * REPEAT - cost(high, low))),
        );
        let Ok(found) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
        let mut found: Vec<_> = found.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
        found.sort_unstable();
        found
    };
    let mut matched = matching(NEIGHBOURS);
    if nodes > NEIGHBOURS && matched.iter().any(|&(high, low)| cost(high, low) >= SIDE_CLASH) {
        matched = matching(nodes);
    }
    let mut round = Round { games_per_pair, first_opening: plan.next_opening(), ..Round::default() };
    for (board, (high, low)) in matched.into_iter().enumerate() {
        match (table[high].0, table.get(low)) {
            (seat, None) => round.bye = Some(seat),
            (seat, Some(&(other, _))) => {
                let own = pasts[seat].due();
                let theirs = pasts[other].due();
                let begins =
                    if own == theirs { own > 0 || (own == 0 && board.is_multiple_of(2)) } else { own > theirs };
                round.pairs.push(PerSide(if begins { [seat, other] } else { [other, seat] }));
            }
        }
    }
    round
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::ratings::tests::simulate;
    use super::*;
    use crate::competition::{Block, Tally};
    use crate::games::random::{Random, Stream};

    /// Whether these seats can be paired off without a repeat, by trying every way.
    fn can_avoid_repeats(seats: &[Option<Seat>], pasts: &[Past]) -> bool {
        let [first, rest @ ..] = seats else { return true };
        let is_new = |other: Option<Seat>| first.zip(other).is_none_or(|(a, b)| !pasts[a].met.contains(&b));
        (0..rest.len()).any(|index| {
            is_new(rest[index]) && can_avoid_repeats(&[&rest[..index], &rest[index + 1..]].concat(), pasts)
        })
    }

    /// Plays single games among players who are 10 Elo apart, and checks each round.
    fn play(players: usize, rounds: u32, seed: u64) -> (Vec<Past>, Crosstable) {
        let mut plan = Plan::default();
        let mut results = Crosstable::new(players);
        let mut random = Random::new(seed, Stream::Layout);
        for _ in 0..rounds {
            let round = next_round(&plan, &results, Points::default(), 1);
            let before = pasts(&plan, players);
            assert_eq!(round, next_round(&plan, &results, Points::default(), 1));
            let mut seated: Vec<Seat> = round.pairs.iter().flat_map(|pair| pair.0).chain(round.bye).collect();
            seated.sort_unstable();
            assert_eq!(seated, (0..players).collect::<Vec<_>>());
            if round.pairs.iter().any(|pair| before[pair.0[0]].met.contains(&pair.0[1])) {
                let seats: Vec<_> = (0..players).map(Some).chain(round.bye.map(|_| None)).collect();
                assert!(players <= 10 && !can_avoid_repeats(&seats, &before), "{players} players repeat without need");
            }
            round.bye.inspect(|&seat| results.careers[seat].free_wins += 1);
            for &seats in &round.pairs {
                results
                    .add(seats, Tally::of(simulate(10.0 * (seats.0[1] as f64 - seats.0[0] as f64), 0.4, &mut random)));
            }
            plan.blocks.push(Block::Round(round));
        }
        (pasts(&plan, players), results)
    }

    fn check_a_usual_swiss(players: usize, seed: u64) {
        let (pasts, results) = play(players, usual_rounds(players), seed);
        // In a field that is nearly a round robin, avoiding repeats leaves no freedom.
        for past in pasts.iter().filter(|_| players > 12) {
            assert!(past.byes <= 1 && past.sides.iter().sum::<i32>().abs() <= 2, "{players} players");
            assert!(past.sides.windows(3).all(|run| run.iter().sum::<i32>().abs() < 3), "{players} players");
        }
        let leader = crate::competition::rank(&results, Points::default(), &[])[0].seat;
        assert!(players < 100 || leader < players / 2);
    }

    #[test]
    fn every_small_size_and_the_largest_are_paired_fairly() {
        (2..=40).chain([199, 200]).for_each(|players| check_a_usual_swiss(players, 1));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_field_is_paired_fairly(players in 2..=200usize, seed in any::<u64>()) {
            check_a_usual_swiss(players, seed);
        }

        #[test]
        fn a_pair_meets_again_only_when_no_pairing_avoids_it(players in 2..=10usize, seed in any::<u64>()) {
            play(players, players as u32 + 2, seed);
        }
    }
}
