//! The moves that renju forbids Black, by the definitions of the Renju International Federation.

use serde::{Deserialize, Serialize};

use super::grid::{BLACK, DIRECTIONS, Direction, Grid, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FoulKind {
    Overline,
    DoubleFour,
    DoubleThree,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Foul {
    pub kind: FoulKind,
    /// The ends of each row that counts: the overline, or what each four or three would become.
    pub rows: Vec<[Point; 2]>,
}

/// `point` is empty. The grid is as it was afterwards.
pub fn foul_at(grid: &mut Grid, point: Point) -> Option<Foul> {
    if makes_five(grid, point) {
        return None;
    }
    if let Some(run) = DIRECTIONS.into_iter().map(|way| grid.run(point, way, BLACK)).find(|run| run.length > 5) {
        return Some(Foul { kind: FoulKind::Overline, rows: vec![run.ends] });
    }
    with_stone(grid, point, |grid| {
        let fours: Vec<_> = DIRECTIONS.into_iter().flat_map(|way| fours(grid, point, way)).collect();
        if fours.len() > 1 {
            return Some(Foul { kind: FoulKind::DoubleFour, rows: fours });
        }
        let threes = real_threes(grid, point);
        (threes.len() > 1).then_some(Foul { kind: FoulKind::DoubleThree, rows: threes })
    })
}

fn with_stone<T>(grid: &mut Grid, point: Point, look: impl FnOnce(&mut Grid) -> T) -> T {
    grid.set(point, Some(BLACK));
    let seen = look(grid);
    grid.set(point, None);
    seen
}

fn makes_five(grid: &Grid, point: Point) -> bool {
    DIRECTIONS.into_iter().any(|way| grid.run(point, way, BLACK).length == 5)
}

fn open_ends(grid: &Grid, point: Point, way: Direction) -> impl Iterator<Item = Point> + use<> {
    grid.run(point, way, BLACK).beyond.map(|end| end.filter(|&end| grid.at(end).is_none())).into_iter().flatten()
}

/// The fives that one more stone would make of the run through `point`.
fn fives_within_reach(grid: &Grid, point: Point, way: Direction) -> impl Iterator<Item = [Point; 2]> {
    let runs = open_ends(grid, point, way).map(move |end| grid.run(end, way, BLACK));
    runs.filter(|run| run.length == 5).map(|run| run.ends)
}

/// One line can hold two, but four in a row are one four even if both ends are open.
fn fours(grid: &Grid, point: Point, way: Direction) -> impl Iterator<Item = [Point; 2]> {
    let most = if grid.run(point, way, BLACK).length == 4 { 1 } else { 2 };
    fives_within_reach(grid, point, way).take(most)
}

/// The points that would turn the run through `point` into four in a row that can become five at either end.
fn ways_to_straight_four(grid: &mut Grid, point: Point, way: Direction) -> Vec<Point> {
    let ends = open_ends(grid, point, way);
    let is_straight = |&end: &Point| {
        grid.run(end, way, BLACK).length == 4
            && with_stone(grid, end, |grid| fives_within_reach(grid, end, way).count() == 2)
    };
    ends.filter(is_straight).collect()
}

/// A three is real only if Black may play a stone that makes it a straight four, and that stone makes no five.
fn real_threes(grid: &mut Grid, point: Point) -> Vec<[Point; 2]> {
    let apparent = DIRECTIONS.map(|way| (way, ways_to_straight_four(grid, point, way)));
    // The question is recursive, so it is asked only where the answer can matter.
    if apparent.iter().filter(|(_, ends)| !ends.is_empty()).count() < 2 {
        return Vec::new();
    }
    let real = |(way, ends): (Direction, Vec<Point>)| {
        let end = ends.into_iter().find(|&end| !makes_five(grid, end) && foul_at(grid, end).is_none())?;
        Some(grid.run(end, way, BLACK).ends)
    };
    apparent.into_iter().filter_map(real).collect()
}
