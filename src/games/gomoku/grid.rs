//! Stones on the points of a square board, and the lines that they form.

use crate::games::{Side, Square};

/// From the top left, as the Gomocup protocol counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl std::fmt::Display for Point {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.x), self.y + 1)
    }
}

/// A stone's colour is the side that has it unless the players swap: Black is the first.
pub type Colour = Side;
pub const BLACK: Colour = Side::First;
pub const WHITE: Colour = Side::Second;

pub fn colour_name(colour: Colour) -> &'static str {
    if colour == BLACK { "Black" } else { "White" }
}

pub type Direction = (i8, i8);
pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An unbroken line of one colour that cannot be extended by stones on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub length: u8,
    pub ends: [Point; 2],
    /// The point just past each end, unless the edge is there.
    pub beyond: [Option<Point>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    size: u8,
    points: Vec<Option<Colour>>,
}

impl Grid {
    pub fn empty(size: u8) -> Grid {
        Grid { size, points: vec![None; usize::from(size).pow(2)] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.size) + usize::from(point.x)
    }

    pub fn at(&self, point: Point) -> Option<Colour> {
        self.points[self.index(point)]
    }

    pub fn set(&mut self, point: Point, stone: Option<Colour>) {
        let index = self.index(point);
        self.points[index] = stone;
    }

    pub fn point(&self, x: i32, y: i32) -> Option<Point> {
        let range = 0..i32::from(self.size);
        (range.contains(&x) && range.contains(&y)).then_some(Point { x: x as u8, y: y as u8 })
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        let all = (0..self.size).flat_map(|y| (0..self.size).map(move |x| Point { x, y }));
        all.filter(|&point| self.at(point).is_none())
    }

    pub fn square_of(&self, point: Point) -> Square {
        Square { file: point.x, rank: self.size - 1 - point.y }
    }

    pub fn point_of(&self, square: Square) -> Point {
        Point { x: square.file, y: self.size - 1 - square.rank }
    }

    /// As if `point` held a stone of this colour, whatever it holds.
    pub fn run(&self, point: Point, (across, down): Direction, colour: Colour) -> Run {
        let mut run = Run { length: 1, ends: [point; 2], beyond: [None; 2] };
        for (end, sign) in [-1, 1].into_iter().enumerate() {
            loop {
                let Point { x, y } = run.ends[end];
                run.beyond[end] = self.point((x as i8 + across * sign).into(), (y as i8 + down * sign).into());
                let Some(next) = run.beyond[end].filter(|&next| self.at(next) == Some(colour)) else { break };
                run.ends[end] = next;
                run.length += 1;
            }
        }
        run
    }
}
