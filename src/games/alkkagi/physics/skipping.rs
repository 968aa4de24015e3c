//! The physics by event skipping: solve for the next contact, edge or stop, and jump to its tick.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch};

use super::lanes::{self, NEARLY_TOUCHING_SQUARED};
use super::timeline::{LAST_TICK, TRAVEL, stop_tick, tick_reaching};
use super::{BOARD_SIZE, Field, SLOTS, STONE_RADIUS, StoneSet, Vector, Velocities, collide, members};

static BEST_LEVEL: LazyLock<Level> = LazyLock::new(Level::new);

/// The vector instructions in use on this processor, such as `Avx2`.
pub fn lane_name() -> String {
    format!("{:?}", *BEST_LEVEL).chars().take_while(|&letter| letter != '(').collect()
}

/// Flicks the stone in `slot`, and leaves `field` as it is when all rest.
pub fn flick(field: &mut Field, slot: usize, velocity: Vector) {
    flick_at_level(*BEST_LEVEL, field, slot, velocity);
}

pub(super) fn flick_at_level(level: Level, field: &mut Field, slot: usize, velocity: Vector) {
    if velocity != Vector::default() {
        dispatch!(level, simd => fly(simd, field, slot, velocity));
    }
}

#[inline(always)]
fn fly<S: Simd>(simd: S, field: &mut Field, slot: usize, velocity: Vector) {
    let mut flight = Flight {
        simd,
        field,
        velocity: Velocities::default(),
        moving: 1 << slot,
        now: 0,
        due: [0; SLOTS],
        pairs: PairQueue::default(),
    };
    flight.velocity.set(slot, velocity);
    flight.plan(slot);
    while flight.moving != 0 {
        let tick = flight.find_next_event();
        let arrived = flight.advance_to(tick);
        let pushed = flight.resolve_contacts();
        for slot in members(arrived | pushed) {
            flight.plan(slot);
        }
    }
}

struct Flight<'a, S: Simd> {
    simd: S,
    field: &'a mut Field,
    /// As at step 0: see `timeline`.
    velocity: Velocities,
    moving: StoneSet,
    now: usize,
    /// For a moving stone, the tick at which it stops or goes out if nothing touches it.
    due: [u16; SLOTS],
    /// The pairs to test at the next event.
    pairs: PairQueue,
}

impl<S: Simd> Flight<'_, S> {
    /// Takes out or stops a stone whose time has come, or else finds when it will.
    #[inline(always)]
    fn plan(&mut self, slot: usize) {
        let centre = self.field.centre(slot);
        let velocity = self.velocity.of(slot);
        let stop = stop_tick(velocity.x * velocity.x + velocity.y * velocity.y, self.now);
        let out = centre.is_off_board();
        if out | (stop <= self.now) | (self.moving & (1 << slot) == 0) {
            self.field.alive &= !(StoneSet::from(out) << slot);
            self.moving &= !(1 << slot);
            self.velocity.set(slot, Vector::default());
            return;
        }
        let to_edge = |from: f64, speed: f64| {
            let edge = BOARD_SIZE / 2.0 + (BOARD_SIZE / 2.0 + STONE_RADIUS).copysign(speed);
            (edge - from) / speed
        };
        let exit = tick_reaching(TRAVEL[self.now] + to_edge(centre.x, velocity.x).min(to_edge(centre.y, velocity.y)));
        self.due[slot] = stop.min(exit.max(self.now + 1)) as u16;
    }

    /// The next tick at which anything happens. Queues the pairs that may touch then.
    #[inline(always)]
    fn find_next_event(&mut self) -> usize {
        let mut next = members(self.moving).fold(LAST_TICK, |next, slot| next.min(self.due[slot].into()));
        let mut others = self.field.alive;
        let here = TRAVEL[self.now];
        let one_tick = TRAVEL[self.now + 1] - TRAVEL[self.now];
        for slot in members(self.moving) {
            others &= !(1 << slot);
            let span = (one_tick, TRAVEL[next] - here);
            for other in members(lanes::approaching(self.simd, self.field, &self.velocity, slot, others, span)) {
                if let Some(tick) = self.first_overlap(slot, other, next) {
                    if tick < next {
                        self.pairs.clear();
                        next = tick;
                    }
                    self.pairs.add(slot, other);
                }
            }
        }
        next
    }

    /// The first tick up to `latest` at which two stones overlap. A graze between two ticks is no contact.
    #[inline(always)]
    fn first_overlap(&self, i: usize, j: usize, latest: usize) -> Option<usize> {
        let dx = self.field.x[j] - self.field.x[i];
        let dy = self.field.y[j] - self.field.y[i];
        let wx = self.velocity.x[j] - self.velocity.x[i];
        let wy = self.velocity.y[j] - self.velocity.y[i];
        let a = wx * wx + wy * wy;
        let b = dx * wx + dy * wy;
        let c = dx * dx + dy * dy - NEARLY_TOUCHING_SQUARED;
        let entry = if c > 0.0 { c / ((b * b - a * c).max(0.0).sqrt() - b) } else { 0.0 };
        let tick = tick_reaching(TRAVEL[self.now] + entry).max(self.now + 1);
        if tick > latest {
            return None;
        }
        let travel = TRAVEL[tick] - TRAVEL[self.now];
        // The margin is doubled so that rounding at the very point of entry cannot lose a contact.
        ((a * travel + 2.0 * b) * travel + c < 1e-9).then_some(tick)
    }

    /// Returns the stones that are due at `tick`.
    #[inline(always)]
    fn advance_to(&mut self, tick: usize) -> StoneSet {
        let travel = TRAVEL[tick] - TRAVEL[self.now];
        self.now = tick;
        let mut arrived = 0;
        for slot in members(self.moving) {
            self.field.x[slot] += self.velocity.x[slot] * travel;
            self.field.y[slot] += self.velocity.y[slot] * travel;
            arrived |= StoneSet::from(usize::from(self.due[slot]) == tick) << slot;
        }
        arrived
    }

    /// The plain loop's pass over all pairs, visiting only those that can overlap. Returns the stones it moved.
    #[inline(always)]
    fn resolve_contacts(&mut self) -> StoneSet {
        let mut pushed = 0;
        while let Some((i, j)) = self.pairs.pop() {
            let pair = (1 << i) | (1 << j);
            if self.moving & pair == 0 {
                continue;
            }
            let Some((_, impulse)) = collide(self.field, &mut self.velocity, i, j) else { continue };
            pushed |= pair;
            self.moving |= if impulse > 0.0 { pair } else { 0 };
            // A push can make a new overlap, which this pass still meets if its pair comes later.
            for slot in [i, j] {
                for other in members(lanes::overlapping(self.simd, self.field, slot, self.field.alive & !pair)) {
                    if (slot.min(other), slot.max(other)) > (i, j) {
                        self.pairs.add(slot, other);
                    }
                }
            }
        }
        pushed
    }
}

/// A set of pairs that yields them in the order of the rules.
#[derive(Default)]
struct PairQueue {
    lower: StoneSet,
    /// Meaningful only for the members of `lower`.
    higher: [StoneSet; SLOTS],
}

impl PairQueue {
    #[inline(always)]
    fn clear(&mut self) {
        self.lower = 0;
    }

    #[inline(always)]
    fn add(&mut self, a: usize, b: usize) {
        let i = a.min(b);
        let j = a.max(b);
        let kept = if self.lower & (1 << i) == 0 { 0 } else { self.higher[i] };
        self.higher[i] = kept | (1 << j);
        self.lower |= 1 << i;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, usize)> {
        let i = members(self.lower).next()?;
        let j = members(self.higher[i]).next()?;
        self.higher[i] &= !(1 << j);
        self.lower &= !(StoneSet::from(self.higher[i] == 0) << i);
        Some((i, j))
    }
}
