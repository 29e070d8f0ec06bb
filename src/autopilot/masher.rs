//! Strikes and swings at random times, with no regard to the enemies.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The ticks of fire between two strikes.
const FIRE_TICKS: Range<u32> = 10..90;
/// The ticks for which a charged strike is kept before it is loosed.
const WAIT_TICKS: Range<u32> = 0..20;
/// The chance of pressing the blade's button on each tick.
const SWING_CHANCE: f64 = 1.0 / 45.0;

pub struct Masher {
    rng: Pcg32,
    is_firing: bool,
    /// The ticks until it lets go of fire, or presses it again.
    ticks_left: u32,
}

impl Masher {
    pub fn new(seed: u64) -> Self {
        // The game and the human setting draw from the same seed, so this takes a stream of its own.
        Self { rng: Pcg32::seed_from_u64(!seed), is_firing: false, ticks_left: 0 }
    }

    /// Whether fire is held in this tick. `charge_ticks` is how long a strike takes to charge.
    pub fn shoots(&mut self, charge_ticks: u32) -> bool {
        if self.ticks_left == 0 {
            self.is_firing = !self.is_firing;
            self.ticks_left = if self.is_firing {
                self.rng.random_range(FIRE_TICKS)
            } else {
                charge_ticks + self.rng.random_range(WAIT_TICKS)
            };
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.is_firing
    }

    pub fn swings(&mut self) -> bool {
        self.rng.random_bool(SWING_CHANCE)
    }
}
