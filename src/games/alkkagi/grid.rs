//! Every shot of one side on a grid of angles and powers, and the stones that each removes.

use std::sync::LazyLock;

use super::physics::{self, StoneSet, Vector, members};
use super::{Shot, Stones};
use crate::games::Side;

pub const ANGLES: usize = 720;
pub const POWERS: usize = 32;
pub const ANGLE_STEP: f64 = 360.0 / ANGLES as f64;
pub const POWER_STEP: f64 = 1.0 / LEVELS_A_UNIT;

const LEVELS_A_UNIT: f64 = 20.0;
/// Twice the stride of the first pass.
const UNPLAYED: usize = 16;

static HEADINGS: LazyLock<[Vector; ANGLES]> =
    LazyLock::new(|| std::array::from_fn(|index| Vector::heading(angle_at(index))));

pub fn angle_at(index: usize) -> f64 {
    index as f64 * ANGLE_STEP
}

/// From 0.05 to 1.6. Dividing gives the same number as reading its two decimals.
pub fn power_at(index: usize) -> f64 {
    (index + 1) as f64 / LEVELS_A_UNIT
}

/// The stones that fall at each power, for one stone and one angle.
pub type Ray = [StoneSet; POWERS];

/// Plays the shots that a pass adds to the ray with this number.
pub type PlayRay<'a> = dyn Fn(usize, &mut Ray) + Sync + 'a;

/// Filled in passes, each with half the stride of the last in both angle and power.
#[derive(Clone, Debug)]
pub struct ShotGrid {
    stones: Stones,
    side: Side,
    slots: Vec<usize>,
    rays: Vec<Ray>,
    stride: usize,
}

impl ShotGrid {
    pub fn new(stones: &Stones, side: Side) -> ShotGrid {
        let slots: Vec<usize> = members(stones.live(side)).collect();
        let rays = vec![[0; POWERS]; slots.len() * ANGLES];
        ShotGrid { stones: stones.clone(), side, slots, rays, stride: UNPLAYED }
    }

    /// Plays the next pass, if there is one. `each` must call its function on every ray, in any order.
    pub fn refine(&mut self, each: impl FnOnce(&mut [Ray], &PlayRay<'_>)) -> bool {
        if self.stride == 1 {
            return false;
        }
        self.play_pass(self.stride / 2, each);
        true
    }

    /// Every `stride`th angle and power, in one pass.
    pub fn at_stride(
        stones: &Stones,
        side: Side,
        stride: usize,
        each: impl FnOnce(&mut [Ray], &PlayRay<'_>),
    ) -> ShotGrid {
        let mut grid = ShotGrid::new(stones, side);
        grid.play_pass(stride, each);
        grid
    }

    fn play_pass(&mut self, stride: usize, each: impl FnOnce(&mut [Ray], &PlayRay<'_>)) {
        let last = self.stride;
        let start = &self.stones.field;
        let slots = &self.slots;
        let headings = &*HEADINGS;
        each(&mut self.rays, &|number, ray| {
            let slot = slots[number / ANGLES];
            let angle = number % ANGLES;
            if !angle.is_multiple_of(stride) {
                return;
            }
            let is_half_played = last != UNPLAYED && angle.is_multiple_of(last);
            let powers = (stride - 1..POWERS).step_by(if is_half_played { last } else { stride });
            let mut velocities = [Vector::default(); POWERS];
            for (velocity, power) in velocities.iter_mut().zip(powers.clone()) {
                *velocity = headings[angle].at_power(power_at(power));
            }
            let mut fallen = [0; POWERS];
            physics::flick_each(start, slot, &velocities[..powers.len()], &mut fallen);
            powers.zip(fallen).for_each(|(power, fallen)| ray[power] = fallen);
        });
        self.stride = stride;
    }

    pub fn stones(&self) -> &Stones {
        &self.stones
    }

    pub fn side(&self) -> Side {
        self.side
    }

    /// The stones that can be flicked.
    pub fn slots(&self) -> &[usize] {
        &self.slots
    }

    /// Every cell has been played at 1, every second angle and power at 2, and so on.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The stones that fall in the nearest cell that has been played.
    #[inline]
    pub fn fallen(&self, slot: usize, angle: usize, power: usize) -> StoneSet {
        let nearest = |index: usize| (index + self.stride / 2) & !(self.stride - 1);
        self.ray(slot, nearest(angle) % ANGLES)[nearest(power + 1).max(self.stride) - 1]
    }

    /// Holds nothing at the cells that have not been played.
    #[inline]
    pub fn ray(&self, slot: usize, angle: usize) -> &Ray {
        let earlier_stones = (self.stones.live(self.side) & ((1 << slot) - 1)).count_ones() as usize;
        &self.rays[earlier_stones * ANGLES + angle]
    }

    /// The slot and angle of each ray that has been played.
    pub fn played_rays(&self) -> impl Iterator<Item = (usize, usize)> {
        self.slots.iter().flat_map(|&slot| (0..ANGLES).step_by(self.stride).map(move |angle| (slot, angle)))
    }

    /// The powers that have been played on those rays.
    pub fn played_powers(&self) -> impl Iterator<Item = usize> + use<> {
        (self.stride - 1..POWERS).step_by(self.stride)
    }

    /// The opponent's stones among `fallen`, and the side's own.
    #[inline]
    pub fn won_and_lost(&self, fallen: StoneSet) -> (u32, u32) {
        let own = self.stones.live(self.side);
        ((fallen & !own).count_ones(), (fallen & own).count_ones())
    }

    /// Stones won less stones lost.
    #[inline]
    pub fn gain(&self, fallen: StoneSet) -> i8 {
        let (won, lost) = self.won_and_lost(fallen);
        won as i8 - lost as i8
    }

    pub fn shot(&self, slot: usize, angle: usize, power: usize) -> Shot {
        Shot::new(&self.stones, slot, angle_at(angle), power_at(power)).expect("every cell of the grid is a legal shot")
    }
}
