//! A person's limits, laid over the autopilot. It sees everything late and roughly, and can only guess that things go on
//! in straight lines. It looks less far ahead, misjudges moments, and fumbles.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::{I8Vec2, Vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::horizon::LEG_TICKS;
use super::sight::Sight;
use crate::sim::{Controls, World};

/// Everything but the ship itself and the walls is seen this many ticks late.
const REACTION_TICKS: usize = 12;
/// A person plans only this many legs ahead.
pub const MAX_LEGS: usize = 5;
/// A place is misjudged by up to this many units, and by more for each tick ahead.
const BLUR: f32 = 4.0;
const BLUR_PER_TICK: f32 = 0.4;
/// The standard deviation of the error in the moment of a strike or a swing, in ticks.
const TIMING_ERROR_TICKS: f32 = 3.0;
/// The chance, each tick, that a change of direction is not yet made.
const FUMBLE_CHANCE: f64 = 0.45;
/// The chance of thinking of the bomb, on each tick with no way out.
const BOMB_CHANCE: f64 = 0.03;

pub struct Human {
    rng: Pcg32,
    /// The world as each of the last few legs started.
    past: VecDeque<Arc<World>>,
    last_steer: I8Vec2,
    /// The ticks by which the next swing of the blade comes later than it is meant to.
    swing_error: f32,
    /// The directions in which places are misjudged during this leg.
    errors: [Vec2; 16],
}

impl Human {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg32::seed_from_u64(seed),
            past: VecDeque::new(),
            last_steer: I8Vec2::ZERO,
            swing_error: 0.0,
            errors: [Vec2::ZERO; 16],
        }
    }

    /// Returns the world that is seen, and how many ticks old it is. Call it as each leg starts.
    pub fn look(&mut self, now: &World) -> (Arc<World>, usize) {
        if self.past.back().is_some_and(|last| last.schedule().number() != now.schedule().number()) {
            self.past.clear();
        }
        self.past.push_back(Arc::new(now.clone()));
        if self.past.len() > REACTION_TICKS / LEG_TICKS + 1 {
            self.past.pop_front();
        }
        self.errors.fill_with(|| Vec2::new(self.rng.random_range(-1.0..1.0), self.rng.random_range(-1.0..1.0)));
        (Arc::clone(&self.past[0]), (self.past.len() - 1) * LEG_TICKS)
    }

    /// How far the place of the thing with this `index` is misjudged, `tick` ticks ahead.
    pub fn error(&self, tick: usize, index: usize) -> Vec2 {
        self.errors[index % self.errors.len()] * (BLUR + BLUR_PER_TICK * tick as f32)
    }

    /// Draws the ticks by which one strike comes later than it is meant to.
    pub fn timing_error(&mut self) -> f32 {
        // The sum of three draws from -1 to 1 is bell-shaped, with a standard deviation of 1.
        (0..3).map(|_| self.rng.random_range(-1.0..1.0_f32)).sum::<f32>() * TIMING_ERROR_TICKS
    }

    /// Shifts a sight of the moment at which the blade would strike by the error in the next swing's moment.
    pub fn misjudge_swing<'a>(&self, sight: Sight<'a>) -> Sight<'a> {
        Sight { lead: sight.lead.saturating_add_signed(-self.swing_error.round() as isize), ..sight }
    }

    /// Returns what is really pressed. A person is too slow to cancel a death, and so bombs only on seeing one coming.
    pub fn press(&mut self, wanted: Controls, is_cornered: bool) -> Controls {
        if wanted.blade {
            self.swing_error = self.timing_error();
        }
        if !self.rng.random_bool(FUMBLE_CHANCE) {
            self.last_steer = wanted.steer;
        }
        Controls { steer: self.last_steer, bomb: is_cornered && self.rng.random_bool(BOMB_CHANCE), ..wanted }
    }
}
