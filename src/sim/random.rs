//! The game's one stream of random numbers.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Old replays pin the generator, the way that it is seeded, how its bits become numbers, and the order of the draws.
#[derive(Clone, Debug)]
pub(super) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to 1, made of the top 24 bits of one draw.
    pub fn fraction(&mut self) -> f32 {
        self.0.random()
    }

    /// A number from 0 up to 1, made of the top 53 bits of two draws. Patterns use it for `$rand`.
    pub fn fine_fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// The next 64 bits, without drawing them.
    pub fn peek(&self) -> u64 {
        self.0.clone().random()
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;

    #[test]
    fn bits_become_numbers_as_old_replays_need() {
        let (mut random, mut bits) = (Random::new(7), Pcg32::seed_from_u64(7));
        assert_eq!(random.fraction(), (bits.next_u32() >> 8) as f32 / (1 << 24) as f32);
        assert_eq!(random.fine_fraction(), (bits.next_u64() >> 11) as f64 / (1_u64 << 53) as f64);
        assert_eq!(random.peek(), bits.next_u64());
    }
}
