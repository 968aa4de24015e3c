//! How one player shoots, summed over its games.

use crate::games::Side;
use crate::games::alkkagi::physics::{Vector, members};
use crate::referee::Record;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub games: u32,
    pub shots: u32,
    /// Shots that removed a stone of the opponent's.
    pub hits: u32,
    /// `hits` as a share of `shots`.
    pub accuracy: f32,
    pub stones_won: u32,
    /// By its own shots.
    pub own_stones_lost: u32,
    /// Where each of its stones left the board, by either side's shot.
    pub falls: Vec<Vector>,
}

impl Profile {
    /// Counts a game in which the player had `side`. A record of another game is left out.
    pub fn add(&mut self, record: &Record, side: Side) {
        let Some(boards) = super::boards(&record.sheet) else { return };
        self.games += 1;
        for (turn, pair) in record.sheet.turns.iter().zip(boards.windows(2)) {
            let before = &pair[0].stones;
            let after = &pair[1].stones;
            let fallen = |side| before.live(side) & !after.live(side);
            self.falls.extend(members(fallen(side)).map(|slot| after.field.centre(slot)));
            if turn.side == side {
                self.add_shot(fallen(!side).count_ones(), fallen(side).count_ones());
            }
        }
    }

    fn add_shot(&mut self, won: u32, lost: u32) {
        self.shots += 1;
        self.hits += u32::from(won > 0);
        self.accuracy = self.hits as f32 / self.shots as f32;
        self.stones_won += won;
        self.own_stones_lost += lost;
    }
}
