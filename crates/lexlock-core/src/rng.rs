//! Seeded chance that is the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// A stream of random numbers that depends on its seed alone.
///
/// Ranges and shuffles are drawn from the raw ChaCha stream, because those of `rand` differ
/// between its versions and between 32 and 64 bits.
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Starts the stream for a seed.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A uniform number in `0..bound`.
    ///
    /// # Panics
    /// If `bound` is zero.
    pub fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "no number is below zero");
        loop {
            let wide = u128::from(self.0.next_u64()) * u128::from(bound);
            // Rejecting the lowest few products removes the bias towards small results.
            if wide as u64 >= bound || wide as u64 >= bound.wrapping_neg() % bound {
                return (wide >> 64) as u64;
            }
        }
    }

    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// Moves a uniform sample of up to `count` items to the front, in random order.
    pub(crate) fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a mut [T] {
        let count = count.min(items.len());
        for at in 0..count {
            items.swap(at, at + self.index(items.len() - at));
        }
        &mut items[..count]
    }

    /// Puts items in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.sample(items, usize::MAX);
    }
}
