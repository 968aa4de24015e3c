//! The few points that are worth a look.

use std::cmp::Reverse;

use super::field::Prospect;
use super::shape::Shape;
use super::{GomokuNode, from_middle};
use crate::games::board::search::Candidate;
use crate::games::gomoku::grid::DIRECTIONS;
use crate::games::gomoku::swap2::Step;
use crate::games::gomoku::{BLACK, Colour, Point, Rules, renju};

/// Where nothing forces the choice.
const MOST_POINTS: usize = 16;
/// A four may win, whatever the score is.
const GAIN_OF_A_FOUR: i32 = 10_000;

impl GomokuNode {
    fn is_allowed(&self, point: Point, colour: Colour) -> bool {
        let is_suspect = self.rules == Rules::Renju
            && colour == BLACK
            && self.field.prospects[self.field.index(point)][colour].may_be_foul();
        !is_suspect || renju::foul_at(&mut self.field.grid.clone(), point).is_none()
    }

    /// Empty points, by what the mover and what the other side would make there.
    fn points(&self, is_wanted: impl Fn(&Prospect, &Prospect) -> bool) -> Vec<Point> {
        let own = self.colour as usize;
        let mut points = Vec::new();
        for (index, prospects) in self.field.prospects.iter().enumerate() {
            if is_wanted(&prospects.0[own], &prospects.0[1 - own]) {
                points.push(self.field.point(index));
            }
        }
        points
    }

    fn rated(&self, points: Vec<Point>) -> Vec<Candidate<Step>> {
        let rate = |point: Point| {
            let prospects = &self.field.prospects[self.field.index(point)];
            let own = prospects[self.colour];
            let worth = 3 * i32::from(own.worth) + 2 * i32::from(prospects[!self.colour].worth);
            let promise = 16 * worth - from_middle(point, self.field.grid.size());
            Candidate { step: Step::Stone(point), promise, gain: is_forcing(&own).then_some(GAIN_OF_A_FOUR) }
        };
        points.into_iter().filter(|&point| self.is_allowed(point, self.colour)).map(rate).collect()
    }

    /// In caro a five is also stopped just beyond its end.
    fn blocks(&self) -> Vec<Point> {
        let grid = &self.field.grid;
        let mut points = self.points(|_, other| other.best == Shape::Five);
        if let Some(&five) = points.first().filter(|_| self.rules.five_can_be_blocked()) {
            let runs = DIRECTIONS.into_iter().map(|way| grid.run(five, way, !self.colour));
            for end in runs.filter(|run| run.length == 5).flat_map(|run| run.beyond).flatten() {
                if grid.at(end).is_none() && !points.contains(&end) {
                    points.push(end);
                }
            }
        }
        points
    }

    /// An open three is answered on its own line or with a four. Caro has more answers than those.
    fn must_answer_three(&self) -> bool {
        let threats = self.points(|_, other| other.is_unstoppable());
        !self.rules.five_can_be_blocked() && threats.into_iter().any(|point| self.is_allowed(point, !self.colour))
    }

    pub(super) fn stones_to_try(&self, only_forcing: bool) -> Vec<Candidate<Step>> {
        let mut candidates = if self.field.fives[self.colour] > 0 {
            self.rated(self.points(|own, _| own.best == Shape::Five))
        } else if self.field.fives[!self.colour] > 0 {
            self.rated(self.blocks())
        } else if only_forcing {
            return self.rated(self.points(|own, _| is_forcing(own)));
        } else if self.must_answer_three() {
            self.rated(self.points(|own, other| own.best >= Shape::Four || other.best >= Shape::Four))
        } else {
            most_promising(self.rated(self.points(|own, other| own.worth + other.worth >= 4)), MOST_POINTS)
        };
        if candidates.is_empty() {
            let count = if self.field.fives[!self.colour] > 0 { 1 } else { MOST_POINTS };
            candidates = most_promising(self.rated(self.field.grid.empty_points().collect()), count);
        }
        candidates
    }
}

/// A four that builds nothing else only delays.
fn is_forcing(own: &Prospect) -> bool {
    own.best >= Shape::OpenFour || (own.best == Shape::Four && own.second >= Shape::OpenTwo)
}

fn most_promising(mut candidates: Vec<Candidate<Step>>, count: usize) -> Vec<Candidate<Step>> {
    candidates.sort_by_key(|candidate| Reverse(candidate.promise));
    candidates.truncate(count);
    candidates
}
