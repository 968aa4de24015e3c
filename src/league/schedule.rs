//! A league's settings, as the blocks of games that they call for.

use std::ops::Range;

use super::Settings;
use crate::competition::knockout::{self, Bracket};
use crate::competition::{Block, Crosstable, Cycles, Format, Plan, Rotation, Seat, TieBreak, swiss};

impl Settings {
    /// In a Swiss, head-to-head says little, since few of the tied have met.
    pub fn use_format(&mut self, format: Format) {
        if self.tie_breaks == Settings::new("", self.game).tie_breaks && format == Format::Swiss {
            self.tie_breaks = vec![TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::Wins];
        }
        self.format = format;
    }

    fn gauntlet_runners(&self) -> usize {
        self.seeds.max(1) as usize
    }

    fn cycles(&self, format: Format, seats: Vec<Seat>, seeds: usize, games: Range<u32>) -> Block {
        let count = games.len() as u32;
        let is_whole = format == Format::Pyramid && self.rotation == Rotation::default();
        let encounter =
            Some(if is_whole { count } else { self.rotation.encounter }).filter(|&size| count.is_multiple_of(size));
        Block::Cycles(Cycles {
            format,
            seats,
            seeds,
            games,
            rotation: Rotation { encounter: encounter.unwrap_or(1).max(1), ..self.rotation },
        })
    }

    /// These of each pair's games, in a fixed format. A gauntlet's runners come first in `seats`.
    pub fn games_among(&self, seats: Vec<Seat>, games: Range<u32>) -> Block {
        self.cycles(self.format, seats, self.gauntlet_runners(), games)
    }

    /// All games of a late entry in a fixed format.
    pub fn games_of(&self, newcomer: Seat, opponents: Vec<Seat>) -> Block {
        self.cycles(Format::Gauntlet, [vec![newcomer], opponents].concat(), 1, 0..self.games_per_pair)
    }

    /// Of a gauntlet's `seats`, its runners and the others.
    pub fn split_gauntlet<'a>(&self, seats: &'a [Seat]) -> (&'a [Seat], &'a [Seat]) {
        seats.split_at(self.gauntlet_runners().min(seats.len()))
    }

    fn knockout_rules(&self) -> knockout::Rules {
        let Settings { seed, seeds, games_per_pair, tie_break_games, .. } = *self;
        knockout::Rules { seed, seeds: seeds as usize, games_per_pair, tie_break_games }
    }

    pub fn bracket(&self, plan: &Plan, results: &Crosstable) -> Option<Bracket> {
        let upheld = || Vec::from_iter(plan.rounds().flat_map(|round| round.upheld.iter().copied()));
        (self.format == Format::Knockout).then(|| Bracket::new(self.knockout_rules(), results, &upheld()))
    }

    /// Adds what no game gives: byes, walkovers, and how far each player has come in the bracket, which it returns.
    pub fn credit_rounds(&self, plan: &Plan, results: &mut Crosstable) -> Option<Bracket> {
        for round in plan.rounds() {
            round.bye.inspect(|&seat| results.careers[seat].free_wins += round.games_per_pair);
            round.walkovers.iter().for_each(|&seat| results.careers[seat].free_wins += 1);
        }
        let bracket = self.bracket(plan, results);
        for (seat, _) in bracket.iter().flat_map(Bracket::ties).filter_map(|tie| tie.winner) {
            results.careers[seat].stage += 1;
        }
        bracket
    }

    /// In a knockout, the next games of ties whose players are known and are not among the `busy` ones.
    pub fn next_ties(&self, plan: &Plan, results: &Crosstable, busy: &[Seat]) -> Option<Block> {
        let bracket = self.bracket(plan, results)?;
        bracket.next_round(self.knockout_rules(), results, plan.next_opening(), busy).map(Block::Round)
    }

    fn swiss_rounds_left(&self, plan: &Plan, results: &Crosstable) -> (u32, usize) {
        // A late entry does not lengthen the tournament.
        let founders = plan
            .rounds()
            .next()
            .map_or(results.players(), |first| 2 * first.pairs.len() + usize::from(first.bye.is_some()));
        let rounds = self.rounds.unwrap_or(swiss::usual_rounds(founders)).saturating_sub(plan.blocks.len() as u32);
        (rounds, results.careers.iter().filter(|career| !career.has_withdrawn).count())
    }

    /// What follows once every game of `plan` has been played.
    pub fn next_block(&self, plan: &Plan, results: &Crosstable) -> Option<Block> {
        match self.format {
            Format::Swiss => {
                let (rounds, players) = self.swiss_rounds_left(plan, results);
                (rounds > 0 && players > 1)
                    .then(|| Block::Round(swiss::next_round(plan, results, self.points, self.games_per_pair)))
            }
            Format::Knockout => self.next_ties(plan, results, &[]),
            _ => plan
                .blocks
                .is_empty()
                .then(|| self.games_among((0..results.players()).collect(), 0..self.games_per_pair)),
        }
    }

    /// How many games are still to be drawn, without tie-breaks.
    pub fn games_beyond(&self, plan: &Plan, results: &Crosstable) -> u64 {
        let pairs = match self.bracket(plan, results) {
            Some(bracket) => {
                let is_drawn = |seats: [Option<Seat>; 2]| {
                    plan.rounds().flat_map(|round| &round.pairs).any(|pair| pair.0.map(Some) == seats)
                };
                bracket.ties().filter(|tie| tie.winner.is_none() && !is_drawn(tie.seats)).count() as u64
            }
            None if self.format == Format::Swiss => {
                let (rounds, players) = self.swiss_rounds_left(plan, results);
                u64::from(rounds) * (players / 2) as u64
            }
            None => return self.next_block(plan, results).map_or(0, |block| block.total()),
        };
        pairs * u64::from(self.games_per_pair)
    }

    pub fn games_for(&self, players: usize) -> u64 {
        self.games_beyond(&Plan::default(), &Crosstable::new(players))
    }
}
