//! A league's schedule as far as it is known: blocks of games, which are added at its end. One that has a
//! played game is never taken away.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Cycles, Fixture, Format, Seat};
use crate::games::PerSide;

/// Pairs that were drawn from the results so far. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// Each with its sides in its first game.
    pub pairs: Vec<PerSide<Seat>>,
    pub games_per_pair: u32,
    pub first_opening: u32,
    pub bye: Option<Seat>,
    /// A seat for each game that it was given because its opponent withdrew.
    pub walkovers: Vec<Seat>,
    /// In a knockout, the pairs whose result was corrected after the first of the two had played on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upheld: Vec<[Seat; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Block {
    Cycles(Cycles),
    Round(Round),
}

impl Block {
    pub fn total(&self) -> u64 {
        match self {
            Block::Cycles(cycles) => cycles.total(),
            Block::Round(round) => round.pairs.len() as u64 * u64::from(round.games_per_pair),
        }
    }

    /// How many of its games make one sitting.
    fn sitting_size(&self) -> u32 {
        let Block::Cycles(cycles) = self else { return (self.total() as u32).max(1) };
        let pairs = match cycles.format {
            Format::RoundRobin => cycles.seats.len() as u32 / 2,
            _ => self.total() as u32 / (cycles.games.len() as u32).max(1),
        };
        (pairs * cycles.rotation.encounter).max(1)
    }

    fn sittings(&self) -> u32 {
        (self.total() as u32).div_ceil(self.sitting_size())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub blocks: Vec<Block>,
}

impl Plan {
    pub fn total(&self) -> u64 {
        self.blocks.iter().map(Block::total).sum()
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.blocks.iter().filter_map(|block| if let Block::Round(round) = block { Some(round) } else { None })
    }

    /// One that no round has had.
    pub fn next_opening(&self) -> u32 {
        self.rounds().last().map_or(0, |round| round.first_opening + round.games_per_pair.div_ceil(2))
    }

    /// The block that holds a game, with its index and the number of its first game.
    fn block_of(&self, number: u32) -> Option<(usize, &Block, u32)> {
        let mut first = 1;
        self.blocks.iter().enumerate().find_map(|(index, block)| {
            let begins = first;
            first += block.total() as u32;
            (number < first).then_some((index, block, begins))
        })
    }

    /// From 1. In a fixed schedule, a round is one encounter of each pair.
    pub fn round_of(&self, number: u32) -> u32 {
        match self.block_of(number) {
            Some((_, Block::Cycles(cycles), first)) => cycles.round_of(number - first),
            other => other.map_or(0, |(index, ..)| index as u32 + 1),
        }
    }

    pub fn block_with(&self, number: u32) -> Option<&Block> {
        self.block_of(number).map(|(_, block, _)| block)
    }

    /// From 1. A sitting is a round as people play it, so in a round robin each player has one opponent in it.
    pub fn sitting_of(&self, number: u32) -> u32 {
        self.block_of(number.max(1)).map_or(0, |(index, block, first)| {
            let earlier: u32 = self.blocks[..index].iter().map(Block::sittings).sum();
            earlier + (number.max(1) - first) / block.sitting_size() + 1
        })
    }

    /// The numbers of its games.
    pub fn sitting(&self, sitting: u32) -> Range<u32> {
        let mut first = 1;
        let mut index = sitting.saturating_sub(1);
        for block in &self.blocks {
            if index < block.sittings() {
                let begins = first + index * block.sitting_size();
                return begins..begins + block.sitting_size();
            }
            index -= block.sittings();
            first += block.total() as u32;
        }
        first..first
    }

    pub fn fixture(&self, number: u32) -> Option<Fixture> {
        let (_, block, first) = self.block_of(number)?;
        Some(match block {
            Block::Cycles(cycles) => cycles.fixture(first, number),
            Block::Round(Round { pairs, games_per_pair, first_opening, .. }) => {
                let mut seats = pairs[((number - first) / games_per_pair) as usize];
                let game = (number - first) % games_per_pair;
                seats.0.rotate_left(game as usize % 2);
                let twin = (game ^ 1 < *games_per_pair).then(|| number - game + (game ^ 1));
                Fixture { number, seats, opening: first_opening + game / 2, twin }
            }
        })
    }

    pub fn fixtures_from(&self, number: u32) -> impl Iterator<Item = Fixture> {
        (number..).map_while(|number| self.fixture(number))
    }
}
