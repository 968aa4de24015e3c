//! Which stones the side to shoot can remove, and how easily.

use super::shot_map::{RatedShot, ShotMap};
use crate::games::alkkagi::grid::{ANGLES, ShotGrid};
use crate::games::alkkagi::physics::{SLOTS, StoneSet, members};
use crate::games::alkkagi::{Shot, Stones};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    pub slot: usize,
    /// Of all the shooter's shots, the share that remove this stone.
    pub share: f32,
    /// The one of them that gains most.
    pub shot: Shot,
}

pub fn find(grid: &ShotGrid) -> Vec<Danger> {
    let targets = grid.stones().live(!grid.side());
    let mut hits = [0u32; SLOTS];
    let mut worst: [Option<(i8, [usize; 3])>; SLOTS] = [None; SLOTS];
    for (slot, angle) in grid.played_rays() {
        let ray = grid.ray(slot, angle);
        for power in grid.played_powers() {
            for target in members(ray[power] & targets) {
                hits[target] += 1;
                worst[target] = worst[target].max(Some((grid.gain(ray[power]), [slot, angle, power])));
            }
        }
    }
    let played = grid.slots().len() * ANGLES / grid.stride() * grid.played_powers().count();
    let mut dangers: Vec<Danger> = members(targets)
        .filter_map(|target| {
            let (_, [slot, angle, power]) = worst[target]?;
            Some(Danger {
                slot: target,
                share: hits[target] as f32 / played as f32,
                shot: grid.shot(slot, angle, power),
            })
        })
        .collect();
    dangers.sort_by(|a, b| b.share.total_cmp(&a.share));
    dangers
}

/// How many of the best shots are looked through for threats.
const CANDIDATES: usize = 30;
/// No threat is added once so many stones are at risk.
const ENOUGH_VICTIMS: u32 = 3;
/// A shot that most small errors would spoil is no real threat.
const LEAST_ROBUSTNESS: f32 = 0.5;
/// A lesser threat is left out unless it is worth more than this share of the worst.
const LEAST_SHARE_OF_WORST: f32 = 0.6;
/// An exact shot can take almost any one stone. So a single stone is named after the worst threat only if it is
/// removed by at least this share of as many shots as the most exposed one.
const LEAST_EXPOSURE: f32 = 0.5;

impl ShotMap {
    /// The few shots that the other side must fear, the worst first. Each gains, and has victims of its own.
    /// `stones` are those that the map was made of.
    pub fn threats(&self, stones: &Stones) -> Vec<RatedShot> {
        let worth = |rated: &RatedShot| rated.gain() as f32 * rated.robustness;
        let is_real = |rated: &RatedShot| rated.gain() > 0 && rated.robustness >= LEAST_ROBUSTNESS;
        let dangers = self.danger();
        let exposed = dangers.iter().filter(|danger| danger.share >= LEAST_EXPOSURE * dangers[0].share);
        let exposed: StoneSet = exposed.map(|danger| 1 << danger.slot).sum();
        let mut threats: Vec<RatedShot> = Vec::new();
        let mut at_risk: StoneSet = 0;
        for rated in self.best(CANDIDATES).into_iter().filter(is_real) {
            let side = !stones.owner(rated.shot.slot());
            let mut after = stones.clone();
            after.shoot(rated.shot);
            let victims = stones.live(side) & !after.live(side);
            let is_easy = rated.gain() > 1 || victims & exposed != 0;
            let matters =
                threats.first().is_none_or(|worst| is_easy && worth(&rated) > LEAST_SHARE_OF_WORST * worth(worst));
            if matters && victims & at_risk == 0 && at_risk.count_ones() < ENOUGH_VICTIMS {
                at_risk |= victims;
                threats.push(rated);
            }
        }
        threats
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Side;

    /// Each as its shooter, and the stones that it wins.
    fn threats(stones: &Stones) -> Vec<(&str, u32)> {
        let threats = ShotMap::at_stride(stones, Side::Second, 2).threats(stones);
        threats.iter().map(|threat| (stones.id(threat.shot.slot()), threat.won)).collect()
    }

    #[test]
    fn only_a_stone_that_an_easy_shot_wins_is_threatened() {
        let near_and_far = r#"[{"id":"A1","owner":"A","x":95,"y":50},{"id":"A2","owner":"A","x":15,"y":20},
            {"id":"B1","owner":"B","x":85,"y":50}]"#;
        assert_eq!(threats(&Stones::parse(near_and_far).unwrap()), [("B1", 1)]);
        let out_of_reach = r#"[{"id":"A1","owner":"A","x":72,"y":72},{"id":"B1","owner":"B","x":2,"y":2}]"#;
        assert_eq!(threats(&Stones::parse(out_of_reach).unwrap()), []);
    }

    #[test]
    fn a_full_board_has_few_threats() {
        let stones = Stones::from_seed(1, 9);
        assert!((1..=3).contains(&threats(&stones).len()), "{:?}", threats(&stones));
    }
}
