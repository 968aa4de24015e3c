//! Gomoku as the built-in search sees it.

mod choice;
mod field;
mod shape;

use super::swap2::{Stage, Step};
use super::{Board, Colour, Point, Rules};
use crate::games::board::search::{Candidate, Node, Outcome, mix};
use crate::games::{PerSide, Side};
use field::Field;
use shape::Shape;

/// Only a win that has been found counts for more.
const MOST_SCORE: i32 = 600;
/// The middle decides only between points that are otherwise alike.
const MOST_ROOM: i32 = 15;
/// About half of what one more stone adds, so that the score does not swing with the side to move.
const TEMPO: i32 = 20;

#[derive(Clone)]
pub struct GomokuNode {
    field: Field,
    rules: Rules,
    stage: Stage,
    /// Of the next stone.
    colour: Colour,
    stones: usize,
    key_of_stones: u64,
    /// How far each colour's stones are from the middle, in all.
    remoteness: PerSide<i32>,
    outcome: Option<Outcome>,
}

fn key_of(point: Point, colour: Colour) -> u64 {
    mix(u64::from(point.x) << 16 | u64::from(point.y) << 8 | colour as u64)
}

fn from_middle(point: Point, size: u8) -> i32 {
    i32::from(point.x.abs_diff(size / 2) + point.y.abs_diff(size / 2))
}

impl GomokuNode {
    pub fn new(board: &Board) -> GomokuNode {
        let mut remoteness = PerSide([0; 2]);
        board.stones().for_each(|(point, colour)| remoteness[colour] += from_middle(point, board.grid.size()));
        GomokuNode {
            remoteness,
            field: Field::new(&board.grid, board.rules),
            rules: board.rules,
            stage: board.stage,
            colour: board.colour,
            stones: board.stones().count(),
            key_of_stones: board.stones().fold(0, |key, (point, colour)| key ^ key_of(point, colour)),
            outcome: None,
        }
    }
}

impl Node for GomokuNode {
    type Move = Step;

    const NODES_PER_MS: u64 = 400;

    fn mover(&self) -> Side {
        self.stage.player_of(self.colour)
    }

    fn key(&self) -> u64 {
        let stage = match self.stage {
            Stage::Settled { black } => black as u64,
            Stage::FirstThree => 2,
            Stage::SecondChooses => 3,
            Stage::TwoMore => 4,
            Stage::FirstChooses => 5,
        };
        self.key_of_stones ^ mix(!stage)
    }

    /// A five of either side leaves no choice.
    fn is_threatened(&self) -> bool {
        self.field.fives.0 != [0; 2]
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn candidates(&self, only_forcing: bool) -> Vec<Candidate<Step>> {
        let mut candidates = self.stones_to_try(only_forcing);
        if !only_forcing {
            candidates.extend(self.stage.choices().iter().map(|&step| Candidate::quiet(step, i32::from(i16::MAX))));
        }
        candidates
    }

    fn after(&self, step: Step) -> Option<Self> {
        let mut next = self.clone();
        if let Step::Stone(point) = step {
            next.field.place(point, self.colour);
            next.colour = !self.colour;
            next.stones += 1;
            next.remoteness[self.colour] += from_middle(point, self.field.grid.size());
            next.key_of_stones ^= key_of(point, self.colour);
            if self.field.prospects[self.field.index(point)][self.colour].best == Shape::Five {
                next.outcome = Some(Outcome::Lost);
            } else if next.stones >= self.rules.most_stones(self.field.grid.size()) {
                next.outcome = Some(Outcome::Drawn);
            }
        }
        next.stage = self.stage.after(step, next.stones);
        Some(next)
    }

    fn evaluate(&self) -> i32 {
        let own = self.field.worths[self.colour];
        let other = self.field.worths[!self.colour];
        let room = (self.remoteness[!self.colour] - self.remoteness[self.colour]).clamp(-MOST_ROOM, MOST_ROOM);
        // The side to move is the first to use what it has.
        let score = ((5 * own - 4 * other) / 8 + room + TEMPO).clamp(-MOST_SCORE, MOST_SCORE);
        match self.stage {
            Stage::Settled { .. } => score,
            Stage::SecondChooses | Stage::FirstChooses => score.abs(),
            // The stones that are still to be placed can make the game level.
            Stage::FirstThree | Stage::TwoMore => 0,
        }
    }
}
