//! Points, pieces and where they stand.

use std::ops::{Add, Index};

use crate::games::{PerSide, Side};

pub const FILES: i8 = 9;
pub const RANKS: i8 = 10;

pub fn side_tag(side: Side) -> &'static str {
    PerSide(["Red", "Black"])[side]
}

/// The way along a file that a side's soldiers go.
pub fn forward(side: Side) -> i8 {
    PerSide([1, -1])[side]
}

/// `a0` is Red's left corner. A point may lie off the board, so that steps need no care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub file: i8,
    pub rank: i8,
}

impl Point {
    pub fn is_on_board(self) -> bool {
        (0..FILES).contains(&self.file) && (0..RANKS).contains(&self.rank)
    }

    pub fn is_in_half_of(self, side: Side) -> bool {
        (self.rank < RANKS / 2) == (side == Side::First)
    }

    pub fn is_in_palace_of(self, side: Side) -> bool {
        let from_back = if side == Side::First { self.rank } else { RANKS - 1 - self.rank };
        (3..=5).contains(&self.file) && (0..=2).contains(&from_back)
    }
}

/// So many files, then so many ranks.
impl Add<(i8, i8)> for Point {
    type Output = Point;

    fn add(self, (files, ranks): (i8, i8)) -> Point {
        Point { file: self.file + files, rank: self.rank + ranks }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    General,
    Advisor,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Soldier,
}

impl Role {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn crosses_river(self) -> bool {
        !matches!(self, Role::General | Role::Advisor | Role::Elephant)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: Side,
    pub role: Role,
}

impl Piece {
    pub fn may_stand_on(self, point: Point) -> bool {
        match self.role {
            Role::General | Role::Advisor => point.is_in_palace_of(self.side),
            Role::Elephant => point.is_in_half_of(self.side),
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Move {
    pub from: Point,
    pub to: Point,
}

/// By rank, then by file.
pub type Grid = [[Option<Piece>; FILES as usize]; RANKS as usize];

/// Two boards are equal when they count as the same position for repetition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub turn: Side,
    pub generals: PerSide<Point>,
    pub grid: Grid,
}

impl Board {
    pub fn after(&self, Move { from, to }: Move) -> Board {
        let mut next = *self;
        next.grid[to.rank as usize][to.file as usize] = next.grid[from.rank as usize][from.file as usize].take();
        if from == self.generals[self.turn] {
            next.generals[self.turn] = to;
        }
        next.turn = !self.turn;
        next
    }
}

/// Nothing stands off the board.
impl Index<Point> for Board {
    type Output = Option<Piece>;

    fn index(&self, point: Point) -> &Option<Piece> {
        if point.is_on_board() { &self.grid[point.rank as usize][point.file as usize] } else { &None }
    }
}
