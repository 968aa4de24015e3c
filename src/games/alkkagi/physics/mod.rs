//! Equal discs that slide, collide and fall off an open board.
//!
//! `plain` states the rules sub-step by sub-step. `skipping` reaches the same result by jumping
//! from event to event, and is the one that decides games.

mod lanes;
mod plain;
mod skipping;
mod timeline;

#[cfg(test)]
mod tests;

pub use plain::{Exit, Frame, Trace, trace};
pub use skipping::{flick, flick_each, lane_name};

pub const BOARD_SIZE: f64 = 100.0;
pub const STONE_RADIUS: f64 = 2.3;
pub const SHOT_SPEED: f64 = 3.4;
pub const RESTITUTION: f64 = 0.92;
pub const FRICTION: f64 = 0.955;
pub const STOP_SPEED: f64 = 0.035;
pub const MAX_STEPS: usize = 170;
pub const SUB_STEPS: usize = 8;

/// Room for 15 stones a side, rounded up to whole vectors.
pub const SLOTS: usize = 32;

const TOUCHING_SQUARED: f64 = 4.0 * STONE_RADIUS * STONE_RADIUS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    /// The velocity, in units a step, of a stone flicked this way.
    pub fn of_shot(degrees: f64, power: f64) -> Vector {
        Vector::heading(degrees).at_power(power)
    }

    /// The unit vector at this angle.
    pub fn heading(degrees: f64) -> Vector {
        let turned = if degrees >= 360.0 { degrees - 360.0 } else { degrees };
        let (sin, cos) = libm::sincos(turned * std::f64::consts::PI / 180.0);
        Vector { x: cos, y: sin }
    }

    /// The velocity of a flick along this heading.
    pub fn at_power(self, power: f64) -> Vector {
        Vector { x: self.x * (power * SHOT_SPEED), y: self.y * (power * SHOT_SPEED) }
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    fn dot(self, other: Vector) -> f64 {
        self.x * other.x + self.y * other.y
    }

    fn moved(self, velocity: Vector, travel: f64) -> Vector {
        Vector { x: self.x + velocity.x * travel, y: self.y + velocity.y * travel }
    }

    pub fn is_off_board(self) -> bool {
        let beyond = |coordinate: f64| (coordinate <= -STONE_RADIUS) | (coordinate >= BOARD_SIZE + STONE_RADIUS);
        beyond(self.x) | beyond(self.y)
    }
}

impl std::ops::Sub for Vector {
    type Output = Vector;

    fn sub(self, other: Vector) -> Vector {
        Vector { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A set of stones, one bit for each slot.
pub type StoneSet = u32;

/// The slots in a set, lowest first.
pub fn members(mut set: StoneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (set != 0).then(|| set.trailing_zeros() as usize % SLOTS);
        set &= set.wrapping_sub(1);
        slot
    })
}

/// Where the stones are. Pairs collide in slot order; a stone that is out stays where it fell.
#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
pub struct Field {
    x: [f64; SLOTS],
    y: [f64; SLOTS],
    pub alive: StoneSet,
}

impl Field {
    pub fn new(centres: impl IntoIterator<Item = Vector>) -> Field {
        let mut field = Field { x: [0.0; SLOTS], y: [0.0; SLOTS], alive: 0 };
        for (slot, centre) in centres.into_iter().enumerate() {
            field.place(slot, centre);
            field.alive |= 1 << slot;
        }
        field
    }

    pub fn centre(&self, slot: usize) -> Vector {
        Vector { x: self.x[slot], y: self.y[slot] }
    }

    pub fn place(&mut self, slot: usize, centre: Vector) {
        self.x[slot] = centre.x;
        self.y[slot] = centre.y;
    }

    pub fn is_alive(&self, slot: usize) -> bool {
        self.alive & (1 << slot) != 0
    }
}

/// The velocity of every slot.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Velocities {
    x: [f64; SLOTS],
    y: [f64; SLOTS],
}

impl Velocities {
    pub fn of(&self, slot: usize) -> Vector {
        Vector { x: self.x[slot], y: self.y[slot] }
    }

    fn set(&mut self, slot: usize, velocity: Vector) {
        self.x[slot] = velocity.x;
        self.y[slot] = velocity.y;
    }
}

/// Pushes two overlapping stones apart and, if they are closing, exchanges the impulse.
/// Returns the normal from `i` to `j` and that impulse, or `None` if they do not overlap.
#[inline(always)]
fn collide(field: &mut Field, velocity: &mut Velocities, i: usize, j: usize) -> Option<(Vector, f64)> {
    let dx = field.x[j] - field.x[i];
    let dy = field.y[j] - field.y[i];
    let squared = dx * dx + dy * dy;
    if squared >= TOUCHING_SQUARED {
        return None;
    }
    let distance = squared.sqrt();
    let (nx, ny) = if distance > 0.0 { (dx / distance, dy / distance) } else { (1.0, 0.0) };
    let push = (2.0 * STONE_RADIUS - distance) / 2.0;
    let closing = (velocity.x[i] - velocity.x[j]) * nx + (velocity.y[i] - velocity.y[j]) * ny;
    let impulse = closing.max(0.0) * (1.0 + RESTITUTION) / 2.0;
    for (slot, sign) in [(i, -1.0), (j, 1.0)] {
        field.x[slot] += sign * nx * push;
        field.y[slot] += sign * ny * push;
        velocity.x[slot] += sign * nx * impulse;
        velocity.y[slot] += sign * ny * impulse;
    }
    Some((Vector { x: nx, y: ny }, impulse))
}
