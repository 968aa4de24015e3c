//! One stone against all others, eight at a time.
//!
//! These tests only shortlist, with a margin, and scalar code decides. So the result of a shot is
//! the same to the bit whichever vector instructions the processor has.

use fearless_simd::{f64x8, prelude::*};

use super::{Field, SLOTS, StoneSet, TOUCHING_SQUARED, Velocities};

const LANES: usize = 8;

/// Wider than any rounding error, so that a shortlist misses nothing.
pub const NEARLY_TOUCHING_SQUARED: f64 = TOUCHING_SQUARED + 1e-9;

/// Each lane's value less that of `slot`.
#[inline(always)]
fn relative<S: Simd>(simd: S, values: &[f64; SLOTS], chunk: usize, slot: usize) -> f64x8<S> {
    f64x8::from_slice(simd, &values[chunk..chunk + LANES]) - values[slot]
}

/// The slots to load to cover `among`.
#[inline(always)]
fn reach(among: StoneSet) -> usize {
    (StoneSet::BITS - among.leading_zeros()) as usize
}

/// Those of `among` that may overlap `slot` now.
#[inline(always)]
pub fn overlapping<S: Simd>(simd: S, field: &Field, slot: usize, among: StoneSet) -> StoneSet {
    let mut found = 0;
    let mut chunk = 0;
    while chunk < reach(field.alive) {
        let dx = relative(simd, &field.x, chunk, slot);
        let dy = relative(simd, &field.y, chunk, slot);
        found |= ((dx * dx + dy * dy).simd_lt(NEARLY_TOUCHING_SQUARED).to_bitmask() as StoneSet) << chunk;
        chunk += LANES;
    }
    found & among
}

/// Those of `among` that may overlap `slot` once all have travelled between `near` and `far`.
#[inline(always)]
pub fn approaching<S: Simd>(
    simd: S,
    field: &Field,
    velocity: &Velocities,
    slot: usize,
    among: StoneSet,
    (near, far): (f64, f64),
) -> StoneSet {
    let mut found = 0;
    let mut chunk = 0;
    while chunk < reach(field.alive) {
        let wx = relative(simd, &velocity.x, chunk, slot);
        let wy = relative(simd, &velocity.y, chunk, slot);
        let dx = relative(simd, &field.x, chunk, slot) + wx * near;
        let dy = relative(simd, &field.y, chunk, slot) + wy * near;
        // From `near` on, the squared gap after a travel of s is a·s² + 2b·s + c.
        let a = wx * wx + wy * wy;
        let b = dx * wx + dy * wy;
        let c = dx * dx + dy * dy - NEARLY_TOUCHING_SQUARED;
        let slope_at_end = a * (far - near) + b;
        let gap_at_end = (slope_at_end + b) * (far - near) + c;
        let dips_between = b.simd_lt(0.0) & slope_at_end.simd_gt(0.0) & (b * b).simd_gt(a * c);
        found |= ((c.simd_lt(0.0) | gap_at_end.simd_lt(0.0) | dips_between).to_bitmask() as StoneSet) << chunk;
        chunk += LANES;
    }
    found & among
}
