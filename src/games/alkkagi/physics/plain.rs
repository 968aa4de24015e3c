//! The physics as a plain loop over every sub-step: the oracle for tests and the source of animations.

use super::{FRICTION, Field, MAX_STEPS, STOP_SPEED, SUB_STEPS, Vector, Velocities, collide, members};

/// The stones after one sub-step.
#[derive(Clone, Debug)]
pub struct Frame {
    pub field: Field,
    pub velocities: Velocities,
}

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub frame: usize,
    pub point: Vector,
    pub normal: Vector,
    /// The speed that changed hands, in units a step.
    pub impulse: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub frame: usize,
    pub slot: usize,
}

/// A whole shot. Frame 0 is the moment of the flick.
#[derive(Clone, Debug)]
pub struct Trace {
    pub frames: Vec<Frame>,
    pub contacts: Vec<Contact>,
    pub exits: Vec<Exit>,
}

pub fn trace(start: &Field, slot: usize, velocity: Vector) -> Trace {
    let mut now = Frame { field: start.clone(), velocities: Velocities::default() };
    now.velocities.set(slot, velocity);
    let mut trace = Trace { frames: vec![now.clone()], contacts: Vec::new(), exits: Vec::new() };
    for _ in 0..MAX_STEPS {
        for sub_step in 1..=SUB_STEPS {
            now.slide();
            now.collide_pairs(&mut trace);
            now.drop_fallen(&mut trace);
            if sub_step == SUB_STEPS {
                now.apply_friction();
            }
            trace.frames.push(now.clone());
        }
        if members(now.field.alive).all(|slot| now.rests(slot)) {
            break;
        }
    }
    trace
}

impl Frame {
    fn rests(&self, slot: usize) -> bool {
        self.velocities.of(slot) == Vector::default()
    }

    fn slide(&mut self) {
        for slot in members(self.field.alive) {
            self.field.x[slot] += self.velocities.x[slot] / SUB_STEPS as f64;
            self.field.y[slot] += self.velocities.y[slot] / SUB_STEPS as f64;
        }
    }

    fn collide_pairs(&mut self, trace: &mut Trace) {
        let alive = self.field.alive;
        for i in members(alive) {
            for j in members(alive >> i >> 1 << i << 1) {
                if self.rests(i) && self.rests(j) {
                    continue;
                }
                if let Some((normal, impulse)) = collide(&mut self.field, &mut self.velocities, i, j)
                    && impulse > 0.0
                {
                    let a = self.field.centre(i);
                    let b = self.field.centre(j);
                    let point = Vector { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0 };
                    trace.contacts.push(Contact { frame: trace.frames.len(), point, normal, impulse });
                }
            }
        }
    }

    fn drop_fallen(&mut self, trace: &mut Trace) {
        for slot in members(self.field.alive) {
            if self.field.centre(slot).is_off_board() {
                self.field.alive &= !(1 << slot);
                trace.exits.push(Exit { frame: trace.frames.len(), slot });
            }
        }
    }

    fn apply_friction(&mut self) {
        for slot in members(self.field.alive) {
            let x = self.velocities.x[slot] * FRICTION;
            let y = self.velocities.y[slot] * FRICTION;
            let stops = x * x + y * y < STOP_SPEED * STOP_SPEED;
            self.velocities.set(slot, if stops { Vector::default() } else { Vector { x, y } });
        }
    }
}
