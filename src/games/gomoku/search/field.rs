//! What each colour would make on each empty point, kept up to date stone by stone.

use super::shape::{Goal, REACH, Shape};
use crate::games::PerSide;
use crate::games::gomoku::grid::{DIRECTIONS, Grid};
use crate::games::gomoku::{Colour, Point, Rules};

/// By [`Shape`].
const WORTHS: [i32; 10] = [0, 0, 0, 1, 4, 5, 14, 16, 40, 60];

/// A stone of one colour on one point.
#[derive(Clone, Copy)]
pub struct Prospect {
    shapes: [Shape; 4],
    pub best: Shape,
    pub second: Shape,
    pub worth: i16,
}

impl Prospect {
    const NONE: Prospect = Prospect { shapes: [Shape::Dead; 4], best: Shape::Dead, second: Shape::Dead, worth: 0 };

    fn new(shapes: [Shape; 4]) -> Prospect {
        let mut best = Shape::Dead;
        let mut second = Shape::Dead;
        let mut sum = 0;
        for shape in shapes {
            sum += WORTHS[shape as usize];
            second = second.max(shape.min(best));
            best = best.max(shape);
        }
        // Two lines that cross are worth more than both apart.
        let crossing = WORTHS[best as usize].min(16) * WORTHS[second as usize].min(16) / 5;
        Prospect { shapes, best, second, worth: (sum + crossing) as i16 }
    }

    /// Whether the stone leaves two ways to five.
    pub fn is_unstoppable(self) -> bool {
        self.best >= Shape::OpenFour || self.second >= Shape::Four
    }

    /// False for most points that renju allows Black, and true for all that it forbids.
    pub fn may_be_foul(self) -> bool {
        self.best == Shape::OpenFour || self.second >= Shape::OpenThree || self.shapes.contains(&Shape::Overline)
    }
}

#[derive(Clone)]
pub struct Field {
    pub grid: Grid,
    goals: PerSide<Goal>,
    /// For each direction and each line, a bit for each stone. Beyond the edge, both colours have one.
    lines: Vec<PerSide<u64>>,
    /// Row by row.
    pub prospects: Vec<PerSide<Prospect>>,
    pub worths: PerSide<i32>,
    /// How many points would make five.
    pub fives: PerSide<i32>,
}

impl Field {
    pub fn new(grid: &Grid, rules: Rules) -> Field {
        let size = usize::from(grid.size());
        let mut field = Field {
            grid: grid.clone(),
            goals: PerSide::from_fn(|colour| Goal::new(rules, colour)),
            lines: vec![PerSide([u64::MAX; 2]); DIRECTIONS.len() * 2 * size],
            prospects: vec![PerSide([Prospect::NONE; 2]); size * size],
            worths: PerSide([0; 2]),
            fives: PerSide([0; 2]),
        };
        for index in 0..size * size {
            let point = field.point(index);
            for way in 0..DIRECTIONS.len() {
                let (line, place) = field.line_through(point, way);
                for colour in Colour::BOTH.into_iter().filter(|&colour| grid.at(point) != Some(colour)) {
                    field.lines[line][colour] &= !(1 << (place + REACH));
                }
            }
        }
        for point in grid.empty_points() {
            (0..DIRECTIONS.len()).for_each(|way| field.look_along(point, way));
        }
        field
    }

    pub fn point(&self, index: usize) -> Point {
        let size = usize::from(self.grid.size());
        Point { x: (index % size) as u8, y: (index / size) as u8 }
    }

    pub fn index(&self, point: Point) -> usize {
        point.y as usize * self.grid.size() as usize + point.x as usize
    }

    /// The line's number, and the point's place on it.
    fn line_through(&self, Point { x, y }: Point, way: usize) -> (usize, u32) {
        let size = self.grid.size();
        let (line, place) = match DIRECTIONS[way] {
            (_, 0) => (y, x),
            (0, _) => (x, y),
            (_, 1) => (size + x - y, x),
            _ => (x + y, x),
        };
        (way * 2 * size as usize + line as usize, place as u32)
    }

    fn set_prospect(&mut self, index: usize, colour: Colour, new: Prospect) {
        let old = std::mem::replace(&mut self.prospects[index][colour], new);
        self.worths[colour] += i32::from(new.worth - old.worth);
        self.fives[colour] += i32::from(new.best == Shape::Five) - i32::from(old.best == Shape::Five);
    }

    fn look_along(&mut self, point: Point, way: usize) {
        let (line, place) = self.line_through(point, way);
        let stones = self.lines[line];
        let index = self.index(point);
        for colour in Colour::BOTH {
            let shape = self.goals[colour].shape((stones[colour] >> place) as u32, (stones[!colour] >> place) as u32);
            let mut shapes = self.prospects[index][colour].shapes;
            if std::mem::replace(&mut shapes[way], shape) != shape {
                self.set_prospect(index, colour, Prospect::new(shapes));
            }
        }
    }

    pub fn place(&mut self, point: Point, colour: Colour) {
        self.grid.set(point, Some(colour));
        for colour in Colour::BOTH {
            self.set_prospect(self.index(point), colour, Prospect::NONE);
        }
        for (way, (across, down)) in DIRECTIONS.into_iter().enumerate() {
            let (line, place) = self.line_through(point, way);
            self.lines[line][colour] |= 1 << (place + REACH);
            for steps in -(REACH as i32)..REACH as i32 + 1 {
                let x = point.x as i32 + steps * across as i32;
                let y = point.y as i32 + steps * down as i32;
                if let Some(near) = self.grid.point(x, y)
                    && self.grid.at(near).is_none()
                {
                    self.look_along(near, way);
                }
            }
        }
    }
}
