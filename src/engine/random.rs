//! Random numbers that never change between releases.
//!
//! `rand` may change how it makes ranges from one version to the next, which
//! would break every saved run. So only raw words come from it.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::digest::Digest;

#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Each `purpose` is a stream of its own, so effects cannot disturb the rules.
    pub fn new(seed: u64, purpose: &str) -> Random {
        let seed = Digest::EMPTY.bytes(purpose.as_bytes()).numbers(&[seed]).finish();
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to, but never, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn within(&mut self, range: Range<f64>) -> f64 {
        range.start + (range.end - range.start) * self.fraction()
    }

    /// [`Random::within`] for things that are only drawn.
    pub fn roughly(&mut self, range: Range<f32>) -> f32 {
        self.within(range.start.into()..range.end.into()) as f32
    }

    /// A whole number under `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.word()) * limit as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Close to a bell curve with a standard deviation of 1.
    pub fn bell(&mut self) -> f64 {
        2.0 * (self.fraction() + self.fraction() + self.fraction() - 1.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_pinned() {
        let mut random = Random::new(1, "rules");
        assert_eq!(
            (random.word(), random.below(1000), random.within(2.0..4.0)),
            (2629838242719674763, 538, 3.3146077809001087)
        );
    }
}
