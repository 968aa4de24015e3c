//! The 26 ways to place three stones that renju players name: Black in the centre, White beside or diagonal to it,
//! and Black within two points of the centre. Mirror images count as one.

use crate::games::{Opening, OpeningSet};

pub const THREE_STONES: OpeningSet = OpeningSet { name: "three-stones", list };

type Offset = (i8, i8);

/// As offsets from the centre, which fit a board of any size.
fn list() -> Vec<Opening> {
    let beside: (Offset, fn(Offset) -> Offset) = ((0, -1), |(x, y)| (-x, y));
    let diagonal: (Offset, fn(Offset) -> Offset) = ((1, -1), |(x, y)| (-y, -x));
    let mut openings = Vec::new();
    for (white, mirror) in [beside, diagonal] {
        let near_centre = (-2..=2).flat_map(|y| (-2..=2).map(move |x| (x, y)));
        for (x, y) in near_centre.filter(|&third| third != (0, 0) && third != white && third >= mirror(third)) {
            openings.push(Opening::at(format!("0,0, {},{}, {x},{y}", white.0, white.1)));
        }
    }
    openings
}
