//! A game of gomoku as it stands, and how it ends.

use super::grid::{BLACK, Colour, Grid, Point};
use super::renju::{self, Foul};
use super::rules::Rules;
use super::swap2::{Stage, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    /// With the ends of the row.
    Five {
        colour: Colour,
        row: [Point; 2],
    },
    Forbidden {
        point: Point,
        foul: Foul,
    },
    Full,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub grid: Grid,
    pub rules: Rules,
    pub has_swap2: bool,
    /// Stones that were set up, and not played.
    pub given: Vec<Point>,
    pub is_set_up: bool,
    pub steps: Vec<Step>,
    pub stage: Stage,
    /// Of the next stone.
    pub colour: Colour,
    pub finish: Option<Finish>,
}

impl Board {
    pub fn empty(size: u8, rules: Rules, has_swap2: bool) -> Board {
        Board {
            grid: Grid::empty(size),
            rules,
            has_swap2,
            given: Vec::new(),
            is_set_up: false,
            steps: Vec::new(),
            stage: if has_swap2 { Stage::FirstThree } else { Stage::PLAIN },
            colour: BLACK,
            finish: None,
        }
    }

    /// Any arrangement on this board under these rules. The colours are settled in it.
    pub fn set_up(&self, stones: &[(Point, Colour)], colour: Colour) -> Board {
        let mut board = Board::empty(self.grid.size(), self.rules, self.has_swap2);
        for &(point, colour) in stones {
            board.grid.set(point, Some(colour));
            board.given.push(point);
        }
        let five = stones.iter().find_map(|&(point, colour)| board.five_through(point, colour));
        Board { is_set_up: true, stage: Stage::PLAIN, colour, finish: five.or(board.full()), ..board }
    }

    pub fn played(&self) -> impl Iterator<Item = Point> {
        self.steps.iter().filter_map(|step| if let Step::Stone(point) = step { Some(*point) } else { None })
    }

    /// In the order of play.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.given.iter().copied().chain(self.played()).filter_map(|point| Some((point, self.grid.at(point)?)))
    }

    fn five_through(&self, point: Point, colour: Colour) -> Option<Finish> {
        self.rules.winning_run(&self.grid, point, colour).map(|run| Finish::Five { colour, row: run.ends })
    }

    fn full(&self) -> Option<Finish> {
        (self.stones().count() >= self.rules.most_stones(self.grid.size())).then_some(Finish::Full)
    }

    fn has_fouls(&self) -> bool {
        self.rules == Rules::Renju && self.colour == BLACK
    }

    pub fn forbidden_points(&self) -> Vec<Point> {
        if !self.has_fouls() {
            return Vec::new();
        }
        let mut grid = self.grid.clone();
        self.grid.empty_points().filter(|&point| renju::foul_at(&mut grid, point).is_some()).collect()
    }

    /// The step must be legal. A forbidden stone is, and ends the game.
    pub fn take(&mut self, step: Step) {
        self.steps.push(step);
        if let Step::Stone(point) = step {
            let foul = if self.has_fouls() { renju::foul_at(&mut self.grid, point) } else { None };
            self.grid.set(point, Some(self.colour));
            let forbidden = foul.map(|foul| Finish::Forbidden { point, foul });
            self.finish = forbidden.or_else(|| self.five_through(point, self.colour)).or_else(|| self.full());
            self.colour = !self.colour;
        }
        if !matches!(self.stage, Stage::Settled { .. }) {
            self.stage = self.stage.after(step, self.played().count());
        }
    }
}
