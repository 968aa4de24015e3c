use super::shot::Shot;
use super::stones::Stones;
use crate::games::{IllegalAction, Position, Side};

#[derive(Clone, Debug)]
pub struct Board {
    pub stones: Stones,
    /// Shots played so far.
    pub turn: u32,
    /// Stones a side at the start.
    pub stone_count: u32,
}

impl Board {
    pub fn new(stones: Stones) -> Board {
        let stone_count = stones.count(Side::First).max(stones.count(Side::Second));
        Board { stones, turn: 0, stone_count }
    }

    pub fn shot(&self, action: &str) -> Result<Shot, IllegalAction> {
        Ok(Shot::parse(action, &self.stones, Some(self.side_to_move()))?)
    }

    /// The board once a shot of either side has been played.
    pub fn after(&self, shot: Shot) -> Board {
        let mut after = Board { turn: self.turn.saturating_add(1), ..self.clone() };
        after.stones.shoot(shot);
        after
    }

    /// As in `A4 31.5° × 1.60`.
    pub fn describe_shot(&self, shot: Shot) -> String {
        format!("{} {:.1}° × {:.2}", self.stones.id(shot.slot()), shot.angle(), shot.power())
    }
}
