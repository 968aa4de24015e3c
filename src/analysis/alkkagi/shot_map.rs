//! Every shot of one side, played on all cores from coarse to fine.

use rayon::prelude::*;

pub use super::danger::Danger;
pub use super::ranking::RatedShot;
use super::{danger, ranking};
use crate::games::Side;
pub use crate::games::alkkagi::grid::{ANGLES, POWERS};
use crate::games::alkkagi::grid::{PlayRay, Ray, ShotGrid};
use crate::games::alkkagi::{Shot, Stones};

#[derive(Clone, Debug)]
pub struct ShotMap {
    grid: ShotGrid,
}

impl ShotMap {
    /// A map in which no shot has been played yet.
    pub fn new(stones: &Stones, side: Side) -> ShotMap {
        ShotMap { grid: ShotGrid::new(stones, side) }
    }

    pub fn complete(stones: &Stones, side: Side) -> ShotMap {
        ShotMap::at_stride(stones, side, 1)
    }

    /// With every `stride`th angle and power played.
    pub fn at_stride(stones: &Stones, side: Side, stride: usize) -> ShotMap {
        ShotMap { grid: ShotGrid::at_stride(stones, side, stride, on_all_cores) }
    }

    /// Plays the next finer pass. False if the map was complete already.
    pub fn refine(&mut self) -> bool {
        self.grid.refine(on_all_cores)
    }

    /// The stones that can be flicked.
    pub fn slots(&self) -> &[usize] {
        self.grid.slots()
    }

    /// Stones won less stones lost, in the nearest cell that has been played.
    pub fn gain(&self, slot: usize, angle_index: usize, power_index: usize) -> i8 {
        self.grid.gain(self.grid.fallen(slot, angle_index, power_index))
    }

    pub fn shot(&self, slot: usize, angle_index: usize, power_index: usize) -> Shot {
        self.grid.shot(slot, angle_index, power_index)
    }

    /// Plays the shot itself, so it need not lie on the grid.
    pub fn rate(&self, shot: Shot) -> RatedShot {
        RatedShot::new(self.grid.stones(), shot)
    }

    /// Distinct shots, in the order of their gain times their robustness.
    pub fn best(&self, count: usize) -> Vec<RatedShot> {
        ranking::best(&self.grid, count)
    }

    /// The other side's stones that some shot removes, the most exposed first.
    pub fn danger(&self) -> Vec<Danger> {
        danger::find(&self.grid)
    }
}

fn on_all_cores(rays: &mut [Ray], play: &PlayRay<'_>) {
    rays.par_iter_mut().enumerate().for_each(|(number, ray)| play(number, ray));
}
