//! Which stones the side to shoot can remove, and how easily.

use crate::games::alkkagi::Shot;
use crate::games::alkkagi::grid::{ANGLES, ShotGrid};
use crate::games::alkkagi::physics::{SLOTS, members};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    pub slot: usize,
    /// Of all the shooter's shots, the share that remove this stone.
    pub share: f32,
    /// The one of them that gains most.
    pub shot: Shot,
}

pub fn find(grid: &ShotGrid) -> Vec<Danger> {
    let targets = grid.stones().live(!grid.side());
    let mut hits = [0u32; SLOTS];
    let mut worst: [Option<(i8, [usize; 3])>; SLOTS] = [None; SLOTS];
    for (slot, angle) in grid.played_rays() {
        let ray = grid.ray(slot, angle);
        for power in grid.played_powers() {
            for target in members(ray[power] & targets) {
                hits[target] += 1;
                worst[target] = worst[target].max(Some((grid.gain(ray[power]), [slot, angle, power])));
            }
        }
    }
    let played = grid.slots().len() * ANGLES / grid.stride() * grid.played_powers().count();
    let mut dangers: Vec<Danger> = members(targets)
        .filter_map(|target| {
            let (_, [slot, angle, power]) = worst[target]?;
            Some(Danger {
                slot: target,
                share: hits[target] as f32 / played as f32,
                shot: grid.shot(slot, angle, power),
            })
        })
        .collect();
    dangers.sort_by(|a, b| b.share.total_cmp(&a.share));
    dangers
}
