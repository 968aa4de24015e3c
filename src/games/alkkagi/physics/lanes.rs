//! One stone against all that have not moved yet, sixteen at a time.
//!
//! These tests only shortlist, with a margin, and scalar code decides. So the result of a shot is
//! the same to the bit whichever vector instructions the processor has.

use fearless_simd::{f32x16, prelude::*};

use super::{Field, SLOTS, STONE_RADIUS, StoneSet, Vector};

const LANES: usize = 16;

/// Wider than any rounding error of single precision, so that a shortlist misses nothing.
const NEAR: f32 = 2.0 * STONE_RADIUS as f32 + 0.001;

/// Where the stones lay before the shot. It never changes, since a vector load just after a store is slow.
pub struct Starts<S: Simd> {
    x: [f32x16<S>; SLOTS / LANES],
    y: [f32x16<S>; SLOTS / LANES],
}

impl<S: Simd> Starts<S> {
    #[inline(always)]
    pub fn new(simd: S, field: &Field) -> Self {
        Starts { x: narrow(simd, &field.x), y: narrow(simd, &field.y) }
    }

    /// Those that may overlap a stone at `centre`.
    #[inline(always)]
    pub fn near(&self, centre: Vector) -> StoneSet {
        let mut found = 0;
        for chunk in 0..SLOTS / LANES {
            let dx = self.x[chunk] - centre.x as f32;
            let dy = self.y[chunk] - centre.y as f32;
            found |= ((dx * dx + dy * dy).simd_lt(NEAR * NEAR).to_bitmask() as StoneSet) << (chunk * LANES);
        }
        found
    }

    /// Those that may overlap a stone somewhere between `centre` and `centre + velocity × travel`.
    #[inline(always)]
    pub fn along(&self, centre: Vector, velocity: Vector, travel: f64) -> StoneSet {
        let vx = velocity.x as f32;
        let vy = velocity.y as f32;
        // So slow a stone does not leave its place, and is lost to single precision.
        let squared_speed = (vx * vx + vy * vy).max(1e-20);
        let reach = squared_speed.sqrt() * travel as f32 + NEAR;
        let mut found = 0;
        for chunk in 0..SLOTS / LANES {
            let dx = self.x[chunk] - centre.x as f32;
            let dy = self.y[chunk] - centre.y as f32;
            let squared = dx * dx + dy * dy;
            let aside = dx * vy - dy * vx;
            let is_ahead = (dx * vx + dy * vy).simd_gt(0.0) & squared.simd_lt(reach * reach);
            let is_in_line = (aside * aside).simd_lt(NEAR * NEAR * squared_speed);
            found |=
                (((is_ahead & is_in_line) | squared.simd_lt(NEAR * NEAR)).to_bitmask() as StoneSet) << (chunk * LANES);
        }
        found
    }
}

#[inline(always)]
fn narrow<S: Simd>(simd: S, values: &[f64; SLOTS]) -> [f32x16<S>; SLOTS / LANES] {
    let mut narrowed = [0.0; SLOTS];
    for slot in 0..SLOTS {
        narrowed[slot] = values[slot] as f32;
    }
    [f32x16::from_slice(simd, &narrowed[..LANES]), f32x16::from_slice(simd, &narrowed[LANES..])]
}
