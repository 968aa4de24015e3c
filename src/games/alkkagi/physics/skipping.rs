//! The physics by event skipping: solve for the next contact, and jump to its tick.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch};

use super::lanes::Starts;
use super::timeline::{LAST_TICK, TRAVEL, stop_tick, tick_reaching};
use super::{BOARD_SIZE, Field, SLOTS, STONE_RADIUS, StoneSet, TOUCHING_SQUARED, Vector, Velocities, collide, members};

static BEST_LEVEL: LazyLock<Level> = LazyLock::new(Level::new);

/// Wider than any rounding error, so that no contact is missed.
const MARGIN: f64 = 1e-9;
const NO_CONTACT: usize = LAST_TICK + 1;

/// The vector instructions in use on this processor, such as `Avx2`.
pub fn lane_name() -> String {
    format!("{:?}", *BEST_LEVEL).chars().take_while(|&letter| letter != '(').collect()
}

/// Flicks the stone in `slot`, and leaves `field` as it is when all rest.
pub fn flick(field: &mut Field, slot: usize, velocity: Vector) {
    flick_at_level(*BEST_LEVEL, field, slot, velocity);
}

pub(super) fn flick_at_level(level: Level, field: &mut Field, slot: usize, velocity: Vector) {
    dispatch!(level, simd => Flight::new(simd, field).play(slot, velocity));
}

/// Plays each of `velocities` from `start`, as [`flick`] would, and notes in `fallen` the stones that it removes.
pub fn flick_each(start: &Field, slot: usize, velocities: &[Vector], fallen: &mut [StoneSet]) {
    dispatch!(*BEST_LEVEL, simd => play_each(simd, start, slot, velocities, fallen));
}

#[inline(always)]
fn play_each<S: Simd>(simd: S, start: &Field, slot: usize, velocities: &[Vector], fallen: &mut [StoneSet]) {
    let mut field = start.clone();
    let mut flight = Flight::new(simd, &mut field);
    for (&velocity, fallen) in velocities.iter().zip(fallen) {
        flight.play(slot, velocity);
        *fallen = start.alive ^ flight.field.alive;
        flight.field.alive = start.alive;
        for slot in members(flight.disturbed) {
            flight.field.place(slot, start.centre(slot));
        }
    }
}

struct Flight<'a, S: Simd> {
    starts: Starts<S>,
    field: &'a mut Field,
    /// As at step 0: see `timeline`.
    velocity: Velocities,
    moving: StoneSet,
    /// The stones that are no longer where `starts` has them.
    disturbed: StoneSet,
    now: usize,
    /// For a moving stone, the tick at which it stops or goes out if nothing touches it.
    due: [u16; SLOTS],
    /// The moving stones that go out then.
    falling: StoneSet,
    /// The pairs to test at the next contact.
    pairs: PairQueue,
}

impl<'a, S: Simd> Flight<'a, S> {
    #[inline(always)]
    fn new(simd: S, field: &'a mut Field) -> Self {
        Flight {
            starts: Starts::new(simd, field),
            field,
            velocity: Velocities::default(),
            moving: 0,
            disturbed: 0,
            now: 0,
            due: [0; SLOTS],
            falling: 0,
            pairs: PairQueue::default(),
        }
    }

    #[inline(always)]
    fn play(&mut self, slot: usize, velocity: Vector) {
        if velocity == Vector::default() {
            return;
        }
        self.now = 0;
        self.moving = 1 << slot;
        self.disturbed = self.moving;
        self.velocity.set(slot, velocity);
        self.plan(slot);
        while self.moving != 0 {
            let tick = self.find_next_contact();
            if tick == NO_CONTACT {
                return members(self.moving).for_each(|slot| self.finish(slot));
            }
            let arrived = self.advance_to(tick);
            let pushed = self.resolve_contacts();
            for slot in members(arrived | pushed) {
                self.plan(slot);
            }
        }
    }

    #[inline(always)]
    fn retire(&mut self, slot: usize, is_out: bool) {
        self.field.alive &= !(StoneSet::from(is_out) << slot);
        self.moving &= !(1 << slot);
        self.velocity.set(slot, Vector::default());
    }

    /// Takes out or stops a stone whose time has come, or else finds when it will.
    #[inline(always)]
    fn plan(&mut self, slot: usize) {
        let centre = self.field.centre(slot);
        let velocity = self.velocity.of(slot);
        let stop = stop_tick(velocity.x * velocity.x + velocity.y * velocity.y, self.now);
        let is_out = centre.is_off_board();
        if is_out | (stop <= self.now) | (self.moving & (1 << slot) == 0) {
            return self.retire(slot, is_out);
        }
        let to_edge = |from: f64, speed: f64| {
            let edge = BOARD_SIZE / 2.0 + (BOARD_SIZE / 2.0 + STONE_RADIUS).copysign(speed);
            (edge - from) / speed
        };
        let exit = tick_reaching(TRAVEL[self.now] + to_edge(centre.x, velocity.x).min(to_edge(centre.y, velocity.y)));
        self.due[slot] = stop.min(exit.max(self.now + 1)) as u16;
        self.falling = self.falling & !(1 << slot) | StoneSet::from(exit <= stop) << slot;
    }

    /// The next tick at which two stones may touch, and their pairs. Stones that stop or fall before it are allowed for.
    #[inline(always)]
    fn find_next_contact(&mut self) -> usize {
        let mut next = NO_CONTACT;
        let undisturbed = self.field.alive & !self.disturbed;
        let stopped = self.field.alive & self.disturbed & !self.moving;
        // More than any stone has, but known without waiting for the stone's own end to be worked out.
        let travel_left = TRAVEL[LAST_TICK] - TRAVEL[self.now];
        let mut other_moving = self.moving;
        for slot in members(self.moving) {
            other_moving &= !(1 << slot);
            let due = usize::from(self.due[slot]);
            let centre = self.field.centre(slot);
            let velocity = self.velocity.of(slot);
            let in_the_way = self.starts.along(centre, velocity, travel_left) & undisturbed;
            for other in members(in_the_way | stopped) {
                let tick = first_overlap(centre - self.field.centre(other), velocity, self.now, due);
                self.note_contact(slot, other, tick, &mut next);
            }
            for other in members(other_moving) {
                self.note_contact(slot, other, self.first_overlap_of_moving(slot, other), &mut next);
            }
        }
        next
    }

    #[inline(always)]
    fn note_contact(&mut self, i: usize, j: usize, tick: Option<usize>, next: &mut usize) {
        if let Some(tick) = tick.filter(|tick| tick <= next) {
            if tick < std::mem::replace(next, tick) {
                self.pairs.clear();
            }
            self.pairs.add(i, j);
        }
    }

    /// While both move, and then while one has stopped.
    #[inline(always)]
    fn first_overlap_of_moving(&self, i: usize, j: usize) -> Option<usize> {
        let early = if self.due[i] < self.due[j] { i } else { j };
        let late = i ^ j ^ early;
        let end = usize::from(self.due[early]);
        let offset = self.field.centre(late) - self.field.centre(early);
        let velocity = self.velocity.of(late) - self.velocity.of(early);
        if let Some(tick) = first_overlap(offset, velocity, self.now, end) {
            return Some(tick);
        }
        let offset_at_end = offset.moved(velocity, TRAVEL[end] - TRAVEL[self.now]);
        let tick = first_overlap(offset_at_end, self.velocity.of(late), end, self.due[late].into());
        tick.filter(|_| self.falling & (1 << early) == 0)
    }

    #[inline(always)]
    fn slide(&mut self, slot: usize, tick: usize) {
        self.field.place(slot, self.field.centre(slot).moved(self.velocity.of(slot), TRAVEL[tick] - TRAVEL[self.now]));
    }

    /// For a stone that touches nothing more.
    #[inline(always)]
    fn finish(&mut self, slot: usize) {
        self.slide(slot, self.due[slot].into());
        self.retire(slot, (self.falling & (1 << slot) != 0) | self.field.centre(slot).is_off_board());
    }

    /// Returns the stones that are due at `tick` itself.
    #[inline(always)]
    fn advance_to(&mut self, tick: usize) -> StoneSet {
        let mut arrived = 0;
        for slot in members(self.moving) {
            if usize::from(self.due[slot]) < tick {
                self.finish(slot);
            } else {
                self.slide(slot, tick);
                arrived |= StoneSet::from(usize::from(self.due[slot]) == tick) << slot;
            }
        }
        self.now = tick;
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
            self.disturbed |= pair;
            self.moving |= if impulse > 0.0 { pair } else { 0 };
            // A push can make a new overlap, which this pass still meets if its pair comes later.
            let near = self.starts.near(self.field.centre(i)) | self.starts.near(self.field.centre(j));
            for other in members((near | self.disturbed) & self.field.alive & !pair) {
                for slot in [i, j] {
                    let offset = self.field.centre(other) - self.field.centre(slot);
                    if offset.dot(offset) < TOUCHING_SQUARED && (slot.min(other), slot.max(other)) > (i, j) {
                        self.pairs.add(slot, other);
                    }
                }
            }
        }
        pushed
    }
}

/// The first tick after `from`, up to `latest`, at which two stones overlap. One is at `offset` from the other,
/// and moves with `velocity` against it. A graze between two ticks is no contact.
#[inline(always)]
fn first_overlap(offset: Vector, velocity: Vector, from: usize, latest: usize) -> Option<usize> {
    // After a travel of s, the squared distance exceeds that of touching by a·s² + 2b·s + c.
    let a = velocity.dot(velocity);
    let b = offset.dot(velocity);
    let c = offset.dot(offset) - (TOUCHING_SQUARED + MARGIN);
    // The margin is doubled so that rounding at the very point of entry cannot lose a contact.
    let overlaps_at = |tick: usize| {
        let travel = TRAVEL[tick] - TRAVEL[from];
        (a * travel + 2.0 * b) * travel + c < MARGIN
    };
    let discriminant = b * b - a * c;
    let enters = (b < 0.0) & (discriminant > 0.0) & (c > 0.0);
    if !(enters | overlaps_at(from + 1)) {
        return None;
    }
    let entry = if enters { c / (discriminant.sqrt() - b) } else { 0.0 };
    let tick = tick_reaching(TRAVEL[from] + entry).max(from + 1);
    (tick <= latest && overlaps_at(tick)).then_some(tick)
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
