//! Which move to try first. The sooner the best one comes, the less of the tree is searched.

use std::cmp::Reverse;

use super::score::MOST_PLIES;
use super::{Candidate, Node};

const LIKENESSES: usize = 1 << 13;
const MOST_MERIT: i32 = 1 << 14;

pub struct Ordering<N: Node> {
    /// At each ply, the last two quiet moves that refuted something.
    refutations: Vec<[Option<N::Move>; 2]>,
    /// By [`Node::likeness`].
    merits: Vec<i32>,
}

impl<N: Node> Ordering<N> {
    pub fn new() -> Self {
        Ordering { refutations: vec![[None; 2]; MOST_PLIES], merits: vec![0; LIKENESSES] }
    }

    pub fn sort(&self, candidates: &mut [Candidate<N::Move>], known_best: Option<N::Move>, ply: usize) {
        for candidate in &mut *candidates {
            let step = Some(candidate.step);
            candidate.promise += if step == known_best {
                1 << 28
            } else if candidate.gain.is_some() {
                1 << 24
            } else if self.refutations[ply].contains(&step) {
                1 << 20
            } else {
                N::likeness(candidate.step).map_or(0, |likeness| self.merits[likeness % LIKENESSES])
            };
        }
        // A stable sort, so that the order of equals does not depend on the compiler's library.
        candidates.sort_by_key(|candidate| Reverse(candidate.promise));
    }

    pub fn note_refutation(&mut self, step: N::Move, depth: i32, ply: usize) {
        let [last, _] = self.refutations[ply];
        if last != Some(step) {
            self.refutations[ply] = [Some(step), last];
        }
        if let Some(likeness) = N::likeness(step) {
            let merit = &mut self.merits[likeness % LIKENESSES];
            *merit += depth * depth * (MOST_MERIT - *merit) / (MOST_MERIT / 4);
        }
    }
}
