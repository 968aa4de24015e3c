use super::Seat;
use crate::games::PerSide;

/// One game of a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// From 1.
    pub number: u32,
    pub seats: PerSide<Seat>,
    /// Which opening or layout it starts from.
    pub opening: u32,
    /// The game of the same players from the same opening, with the sides swapped.
    pub twin: Option<u32>,
}
