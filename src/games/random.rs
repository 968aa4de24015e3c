//! Random numbers that are the same on every platform and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Keeps apart the uses of one seed. The numbers are part of what a seed means, so they never change.
#[derive(Clone, Copy)]
pub enum Stream {
    Layout,
    /// `Math.random` of one side.
    Script(super::Side),
    /// The seed of a league's nth opening.
    Opening(u32),
    OpeningOrder,
    /// The walks through an opening book.
    Book,
    Bracket,
    /// The pushes of a tune's nth step.
    TuningStep(u32),
    /// The seed of a night's ladder.
    Ladder,
    /// The pairs of a ladder's nth batch.
    LadderBatch(u32),
}

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(match stream {
            Stream::Layout => 0,
            Stream::Script(side) => 1 + side as u64,
            Stream::OpeningOrder => 3,
            Stream::Book => 4,
            Stream::Bracket => 5,
            Stream::Ladder => 6,
            Stream::Opening(index) => (1 << 32) + u64::from(index),
            Stream::TuningStep(number) => (2 << 32) + u64::from(number),
            Stream::LadderBatch(number) => (3 << 32) + u64::from(number),
        });
        Random(generator)
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, (self.fraction() * (last + 1) as f64) as usize);
        }
    }

    /// Uniform from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}
