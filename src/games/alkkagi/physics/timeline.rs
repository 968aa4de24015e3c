//! Tables between ticks (sub-steps since the flick) and distance.
//!
//! Friction scales every stone alike. So if a velocity is kept as it would have been at step 0, a
//! stone moves by `velocity × (TRAVEL[b] − TRAVEL[a])` between ticks `a` and `b`. Both questions
//! below invert a geometric series; a float's leading bits serve as the logarithm.

use super::{FRICTION, MAX_STEPS, STOP_SPEED, SUB_STEPS};

pub const LAST_TICK: usize = MAX_STEPS * SUB_STEPS;

/// How far a stone of unit velocity has come at each tick. An infinite entry ends every search.
pub static TRAVEL: [f64; LAST_TICK + 2] = {
    let mut table = [f64::INFINITY; LAST_TICK + 2];
    table[0] = 0.0;
    let mut tick = 1;
    let mut speed = 1.0;
    while tick <= LAST_TICK {
        table[tick] = table[tick - 1] + speed / SUB_STEPS as f64;
        if tick % SUB_STEPS == 0 {
            speed *= FRICTION;
        }
        tick += 1;
    }
    table
};

/// The limit of `TRAVEL` if a shot never ended.
const FULL_TRAVEL: f64 = 1.0 / (1.0 - FRICTION);

/// Buckets of the travel that is left, each narrower than one tick.
const TRAVEL_BUCKETS: Buckets = Buckets::new(1.0 / 128.0, 32.0, 8);

static TICK_AT_MOST: [u16; TRAVEL_BUCKETS.count] = {
    let mut table = [0; TRAVEL_BUCKETS.count];
    let mut bucket = TRAVEL_BUCKETS.count;
    let mut tick = 0;
    while bucket > 0 {
        bucket -= 1;
        while TRAVEL[tick] < FULL_TRAVEL - TRAVEL_BUCKETS.start_of(bucket + 1) - 1e-9 {
            tick += 1;
        }
        table[bucket] = tick as u16;
    }
    table
};

/// The first tick at which `TRAVEL` reaches `travel`; past `LAST_TICK` if none does.
#[inline(always)]
pub fn tick_reaching(travel: f64) -> usize {
    let mut tick = usize::from(TICK_AT_MOST[TRAVEL_BUCKETS.index(FULL_TRAVEL - travel)]);
    tick += usize::from(TRAVEL[tick] < travel);
    while TRAVEL[tick] < travel {
        tick += 1;
    }
    tick
}

/// A stone stops after `n` steps if its squared velocity is below entry `n`.
static STOPS_BELOW: [f64; MAX_STEPS + 1] = {
    let mut table = [f64::INFINITY; MAX_STEPS + 1];
    let mut steps = 0;
    let mut slowing = 1.0;
    while steps < MAX_STEPS {
        table[steps] = (STOP_SPEED / slowing) * (STOP_SPEED / slowing);
        slowing *= FRICTION;
        steps += 1;
    }
    table
};

const SPEED_BUCKETS: Buckets = Buckets::new(1.0 / 1024.0, 64.0, 4);

static STEPS_AT_LEAST: [u8; SPEED_BUCKETS.count] = {
    let mut table = [0; SPEED_BUCKETS.count];
    let mut bucket = 0;
    let mut steps = 0;
    while bucket < SPEED_BUCKETS.count {
        while STOPS_BELOW[steps] <= SPEED_BUCKETS.start_of(bucket) {
            steps += 1;
        }
        table[bucket] = steps as u8;
        bucket += 1;
    }
    table
};

/// The tick, `now` or later, after which a stone with this squared velocity rests.
#[inline(always)]
pub fn stop_tick(squared_speed: f64, now: usize) -> usize {
    let mut steps = usize::from(STEPS_AT_LEAST[SPEED_BUCKETS.index(squared_speed)]);
    steps += usize::from(STOPS_BELOW[steps] <= squared_speed);
    while STOPS_BELOW[steps] <= squared_speed {
        steps += 1;
    }
    // Friction comes at the end of a step, so even the slowest stone finishes the one it is in.
    steps.max(now.div_ceil(SUB_STEPS)).max(1) * SUB_STEPS
}

/// Splits the floats from `low` to `high` by their exponent and first mantissa bits.
struct Buckets {
    low: f64,
    shift: u32,
    count: usize,
}

impl Buckets {
    const fn new(low: f64, high: f64, mantissa_bits: u32) -> Self {
        let shift = f64::MANTISSA_DIGITS - 1 - mantissa_bits;
        Buckets { low, shift, count: ((high.to_bits() - low.to_bits()) >> shift) as usize }
    }

    const fn start_of(&self, bucket: usize) -> f64 {
        f64::from_bits(self.low.to_bits() + ((bucket as u64) << self.shift))
    }

    #[inline(always)]
    fn index(&self, value: f64) -> usize {
        (((value.max(self.low).to_bits() - self.low.to_bits()) >> self.shift) as usize).min(self.count - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tick_table_agrees_with_a_search() {
        let near_ticks = TRAVEL[..=LAST_TICK].iter().flat_map(|&travel| [travel - 1e-12, travel, travel + 1e-12]);
        for travel in near_ticks.chain((0..30_000).map(|n| f64::from(n) / 1000.0)) {
            assert_eq!(tick_reaching(travel), TRAVEL.partition_point(|&reached| reached < travel), "{travel}");
        }
    }

    #[test]
    fn the_stop_table_agrees_with_a_search() {
        for squared in (1..40_000).map(|n| (f64::from(n) / 4000.0).powi(2)) {
            let steps = STOPS_BELOW.partition_point(|&limit| limit <= squared).max(1);
            assert_eq!(stop_tick(squared, 0), steps * SUB_STEPS, "{squared}");
        }
    }
}
