//! The order of shots: by their gain, weighted by how often it survives a small error.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::games::alkkagi::grid::{ANGLE_STEP, ANGLES, POWER_STEP, POWERS, ShotGrid};
use crate::games::alkkagi::{Shot, Stones};

/// A small error, in cells of the grid either way: 1° and 0.05 of power.
const ANGLE_SLIP: isize = 2;
const POWER_SLIP: isize = 1;
const SLIPS: isize = (2 * ANGLE_SLIP + 1) * (2 * POWER_SLIP + 1);
/// Of two equal shots, the one that stands a larger error in angle, up to this many cells, is the better.
const WIDE_SLIP: isize = 16;
/// Two shots of one stone that are closer than this many cells count as one.
const SAME_AIM: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedShot {
    pub shot: Shot,
    pub won: u32,
    pub lost: u32,
    /// The share of small errors with which the shot gains no less.
    pub robustness: f32,
}

impl RatedShot {
    pub fn new(stones: &Stones, shot: Shot) -> RatedShot {
        let side = stones.owner(shot.slot());
        let unrated = |shot: Shot| {
            let mut after = stones.clone();
            after.shoot(shot);
            let fallen = |side| stones.count(side) - after.count(side);
            RatedShot { shot, won: fallen(!side), lost: fallen(side), robustness: 0.0 }
        };
        let exact = unrated(shot);
        let slips = (-ANGLE_SLIP..=ANGLE_SLIP).flat_map(|angle| {
            (-POWER_SLIP..=POWER_SLIP)
                .map(move |power| shot.adjusted(angle as f64 * ANGLE_STEP, power as f64 * POWER_STEP))
        });
        let held = slips.filter(|&slip| unrated(slip).gain() >= exact.gain()).count();
        RatedShot { robustness: held as f32 / SLIPS as f32, ..exact }
    }

    /// Stones won less stones lost.
    pub fn gain(&self) -> i32 {
        self.won as i32 - self.lost as i32
    }
}

/// The best power on one ray.
struct Candidate {
    slot: usize,
    angle: usize,
    power: usize,
    /// The gain times the small errors that it survives; then their number; then the margin in angle.
    merit: (i16, u8, usize),
}

pub fn best(grid: &ShotGrid, count: usize) -> Vec<RatedShot> {
    let mut candidates: Vec<Candidate> =
        grid.slots().par_iter().flat_map_iter(|&slot| candidates(grid, slot)).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.merit));
    let fallen = |candidate: &Candidate| grid.ray(candidate.slot, candidate.angle)[candidate.power];
    let is_alike = |a: &Candidate, b: &Candidate| {
        let apart = a.angle.abs_diff(b.angle);
        a.slot == b.slot && (apart.min(ANGLES - apart) < SAME_AIM || fallen(a) == fallen(b))
    };
    let mut chosen: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        if chosen.len() == count {
            break;
        }
        if !chosen.iter().any(|other| is_alike(other, &candidate)) {
            chosen.push(candidate);
        }
    }
    chosen.iter().map(|best| RatedShot::new(grid.stones(), grid.shot(best.slot, best.angle, best.power))).collect()
}

fn candidates(grid: &ShotGrid, slot: usize) -> Vec<Candidate> {
    let gains: Vec<[i8; POWERS]> = (0..ANGLES)
        .map(|angle| match grid.stride() {
            1 => grid.ray(slot, angle).map(|fallen| grid.gain(fallen)),
            _ => std::array::from_fn(|power| grid.gain(grid.fallen(slot, angle, power))),
        })
        .collect();
    let beside = |angle: usize, by: isize| &gains[(angle + ANGLES).wrapping_add_signed(by) % ANGLES];
    let best_on_ray = |angle: usize| {
        let own = &gains[angle];
        let mut held = [0u8; POWERS];
        for turn in -ANGLE_SLIP..=ANGLE_SLIP {
            // With its ends repeated, a ray can be read shifted as a whole, which the compiler turns into vector code.
            let ray = beside(angle, turn);
            let mut padded = [ray[0]; POWERS + 2 * POWER_SLIP as usize];
            padded[POWER_SLIP as usize..][..POWERS].copy_from_slice(ray);
            padded[POWER_SLIP as usize + POWERS..].fill(ray[POWERS - 1]);
            for shifted in padded.windows(POWERS) {
                for power in 0..POWERS {
                    held[power] += u8::from(shifted[power] >= own[power]);
                }
            }
        }
        let weighted = |power: usize| i16::from(own[power]) * i16::from(held[power]);
        let power = grid.played_powers().max_by_key(|&power| (weighted(power), held[power]))?;
        let holds = |by: isize| beside(angle, by)[power].min(beside(angle, -by)[power]) >= own[power];
        let margin = (1..=WIDE_SLIP).take_while(|&by| holds(by)).count();
        Some(Candidate { slot, angle, power, merit: (weighted(power), held[power], margin) })
    };
    (0..ANGLES).step_by(grid.stride()).filter_map(best_on_ray).collect()
}
