//! A bracket, as a function of its draw and the results. Two players meet in it once at most.

use serde::Serialize;

use super::{Crosstable, Round, Seat};
use crate::games::PerSide;
use crate::games::random::{Random, Stream};

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub seed: u64,
    /// So many of the first players are kept apart and get the byes. The rest are drawn.
    pub seeds: usize,
    pub games_per_pair: u32,
    /// Played two at a time while a tie is level.
    pub tie_break_games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Games,
    TieBreak,
    /// Still level, so the one that stood higher in the draw goes on.
    Draw,
    Walkover,
    Bye,
    /// It had played on before a result of this tie was corrected.
    Upheld,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tie {
    /// `None` is a bye in the first round, and later a winner who is not yet known.
    pub seats: [Option<Seat>; 2],
    pub winner: Option<(Seat, Way)>,
}

/// Its rounds, down to the final.
#[derive(Clone, Debug, PartialEq)]
pub struct Bracket(pub Vec<Vec<Tie>>);

impl Bracket {
    /// The first of each `upheld` pair goes on, whatever their games say.
    pub fn new(rules: Rules, results: &Crosstable, upheld: &[[Seat; 2]]) -> Bracket {
        let mut draw: Vec<Seat> = (0..results.players()).collect();
        Random::new(rules.seed, Stream::Bracket).shuffle(&mut draw[rules.seeds.min(results.players())..]);
        // The first meets the last, and the first two can meet only in the final.
        let mut places = vec![0];
        while places.len() < draw.len() {
            places = places.iter().flat_map(|&place| [place, 2 * places.len() - 1 - place]).collect();
        }
        let mut field: Vec<Option<Seat>> = places.into_iter().map(|place| draw.get(place).copied()).collect();
        let mut rounds = Vec::<Vec<Tie>>::new();
        while field.len() > 1 {
            let tie = |&seats: &[Option<Seat>; 2]| match seats {
                [Some(a), Some(b)] => {
                    let kept = upheld.iter().find(|&&pair| pair == [a, b] || pair == [b, a]);
                    let by_games = decide(a, b, rules, results, &draw);
                    let kept = kept.map(|pair| pair[0]).filter(|&kept| by_games.is_none_or(|(seat, _)| seat != kept));
                    Tie { seats, winner: kept.map(|seat| (seat, Way::Upheld)).or(by_games) }
                }
                [a, b] => Tie { seats, winner: a.or(b).filter(|_| rounds.is_empty()).map(|seat| (seat, Way::Bye)) },
            };
            let ties: Vec<Tie> = field.as_chunks().0.iter().map(tie).collect();
            field = ties.iter().map(|tie| tie.winner.map(|(seat, _)| seat)).collect();
            rounds.push(ties);
        }
        Bracket(rounds)
    }

    pub fn ties(&self) -> impl Iterator<Item = &Tie> {
        self.0.iter().flatten()
    }

    /// The tie of these two players, with its round from 0.
    pub fn tie_of(&self, PerSide([a, b]): PerSide<Seat>) -> Option<(usize, &Tie)> {
        let is_theirs = |tie: &&Tie| tie.seats.contains(&Some(a)) && tie.seats.contains(&Some(b));
        self.0.iter().enumerate().find_map(|(round, ties)| Some((round, ties.iter().find(is_theirs)?)))
    }

    /// The next games of the earliest round that has open ties without a `busy` player: those ties, or else their
    /// tie-breaks.
    pub fn next_round(&self, rules: Rules, results: &Crosstable, first_opening: u32, busy: &[Seat]) -> Option<Round> {
        let ready = |tie: &Tie| {
            let pair = [tie.seats[0]?, tie.seats[1]?];
            (tie.winner.is_none() && !pair.iter().any(|seat| busy.contains(seat))).then_some(PerSide(pair))
        };
        let open = self.0.iter().find(|ties| ties.iter().any(|tie| ready(tie).is_some()))?.iter().filter_map(ready);
        let (unbegun, level): (Vec<_>, Vec<_>) =
            open.partition(|pair| results.between(pair.0[0], pair.0[1]).played() == 0);
        let (pairs, games_per_pair) = if unbegun.is_empty() { (level, 2) } else { (unbegun, rules.games_per_pair) };
        Some(Round { pairs, games_per_pair, first_opening, ..Round::default() })
    }

    /// Such as "Semi-finals".
    pub fn title(&self, round: usize) -> String {
        match self.0.len() - round {
            1 => say!("name-final").into(),
            2 => say!("name-semi-finals").into(),
            3 => say!("name-quarter-finals").into(),
            _ => say!("name-round", round = round + 1),
        }
    }
}

fn decide(a: Seat, b: Seat, rules: Rules, results: &Crosstable, draw: &[Seat]) -> Option<(Seat, Way)> {
    let tally = results.between(a, b);
    let extra = tally.played().checked_sub(rules.games_per_pair).filter(|extra| extra.is_multiple_of(2));
    let higher = draw.iter().copied().find(|seat| [a, b].contains(seat))?;
    match (extra, [a, b].map(|seat| results.careers[seat].has_withdrawn)) {
        (Some(extra), _) if tally.wins != tally.losses => {
            Some((if tally.wins > tally.losses { a } else { b }, if extra == 0 { Way::Games } else { Way::TieBreak }))
        }
        (Some(extra), _) if extra >= rules.tie_break_games => Some((higher, Way::Draw)),
        (_, [false, false]) => None,
        (_, [is_out, _]) => Some((if is_out { b } else { a }, Way::Walkover)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::competition::Tally;

    const RULES: Rules = Rules { seed: 1, seeds: 2, games_per_pair: 2, tie_break_games: 4 };

    /// Returns the bracket and the number of games.
    fn play(players: usize, outcome: impl Fn(PerSide<Seat>, u32) -> Tally) -> (Bracket, u32) {
        let mut results = Crosstable::new(players);
        let mut games = 0;
        while let Some(round) = Bracket::new(RULES, &results, &[]).next_round(RULES, &results, 0, &[]) {
            for seats in round.pairs {
                results.add(seats, outcome(seats, results.between(seats.0[0], seats.0[1]).played()));
                games += 2;
            }
        }
        (Bracket::new(RULES, &results, &[]), games)
    }

    #[test]
    fn all_but_one_lose_once_and_the_two_seeds_meet_in_the_final() {
        for players in 2..=40 {
            let sweep = Tally { wins: 2, draws: 0, losses: 0 };
            let (bracket, games) = play(players, |PerSide([a, b]), _| if a < b { sweep } else { sweep.reversed() });
            let last = Tie { seats: [Some(0), Some(1)], winner: Some((0, Way::Games)) };
            assert_eq!((games as usize, bracket.ties().last()), (2 * (players - 1), Some(&last)));
        }
    }

    #[test]
    fn a_level_tie_goes_to_tie_break_games_and_then_to_the_draw() {
        let level = Tally { wins: 1, draws: 0, losses: 1 };
        let (bracket, games) =
            play(2, |_, played| if played < 2 { level } else { Tally { wins: 0, draws: 1, losses: 1 } });
        assert_eq!((games, bracket.0[0][0].winner), (4, Some((1, Way::TieBreak))));
        let (bracket, games) = play(2, |_, _| level);
        assert_eq!((games, bracket.0[0][0].winner), (6, Some((0, Way::Draw))));
    }
}
