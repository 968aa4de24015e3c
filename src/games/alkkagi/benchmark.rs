//! The grid of shots on which physics speed is quoted.

use super::Stones;
use super::physics::{self, Field, Vector};

const STONES_A_SIDE: usize = 9;
pub const GRID_SHOTS: usize = STONES_A_SIDE * 180 * 8;

/// Nine against nine, placed by the 32-bit congruential generator of Numerical Recipes from seed 1,
/// which a program in any language can repeat.
pub fn grid_stones() -> Stones {
    let mut state: u32 = 1;
    Stones::laid_out(STONES_A_SIDE as u32, || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(state) / 2f64.powi(32)
    })
}

/// Plays each of A's stones at every second degree and eight powers. Returns how many stones fell.
pub fn play_grid(start: &Field) -> u32 {
    let mut fallen = 0;
    for slot in 0..STONES_A_SIDE {
        for angle in (0..360).step_by(2) {
            let heading = Vector::heading(f64::from(angle));
            let velocities = [1, 2, 3, 4, 5, 6, 7, 8].map(|level| heading.at_power(f64::from(level) / 5.0));
            let mut outcomes = [0; 8];
            physics::flick_each(start, slot, &velocities, &mut outcomes);
            fallen += outcomes.iter().map(|stones| stones.count_ones()).sum::<u32>();
        }
    }
    fallen
}
