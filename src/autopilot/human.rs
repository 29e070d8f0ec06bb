//! A person's limits, laid over the autopilot: it sees the game late and roughly, looks less far, and fumbles.

use std::collections::VecDeque;

use glam::Vec2;
use hitframe_core::geom::Rect;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::LEG_TICKS;
use crate::sim::{Controls, World};

/// Ticks from something appearing to its being noticed.
const REACTION_TICKS: usize = 12;
pub const MAX_LEGS: usize = 5;
/// Units by which a bullet's place is misjudged: now, and further for each tick ahead.
const BLUR: f32 = 4.0;
const BLUR_PER_TICK: f32 = 0.4;
/// The chance, each tick, that a change of direction is not yet made.
const FUMBLE_CHANCE: f64 = 0.45;
/// The chance, each tick that it sees no way out, that it thinks of the bomb.
const BOMB_CHANCE: f64 = 0.03;

pub struct Human {
    rng: Pcg32,
    /// The world as each of the last legs started, and all that has been pressed since the first.
    past: VecDeque<World>,
    pressed: VecDeque<Controls>,
    errors: [Vec2; 16],
}

impl Human {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg32::seed_from_u64(seed),
            past: VecDeque::new(),
            pressed: VecDeque::new(),
            errors: [Vec2::ZERO; 16],
        }
    }

    /// The present, as it follows from what it saw a moment ago. Call it as each leg starts.
    pub fn guess(&mut self, now: &World, seed: u64) -> World {
        if self.past.back().is_some_and(|last| last.schedule().number() != now.schedule().number()) {
            (self.past, self.pressed) = Default::default();
        }
        self.past.push_back(now.clone());
        if self.past.len() > REACTION_TICKS / LEG_TICKS + 1 {
            self.past.pop_front();
            self.pressed.drain(..LEG_TICKS);
        }
        self.errors.fill_with(|| Vec2::new(self.rng.random_range(-1.0..1.0), self.rng.random_range(-1.0..1.0)));
        let mut world = self.past[0].fork_for_lookahead(seed);
        self.pressed.iter().for_each(|&controls| world.step(controls));
        world
    }

    /// Where it takes a bullet to be, `tick` ticks ahead and at that `age`, if it has noticed it yet.
    pub fn sees(&self, bounds: Rect, age: u32, tick: usize, index: usize) -> Option<Rect> {
        let error = self.errors[index % self.errors.len()] * (BLUR + BLUR_PER_TICK * tick as f32);
        (age as usize > REACTION_TICKS + tick).then(|| bounds.translated(error))
    }

    /// It is too slow to cancel a death, so it bombs only when it sees one coming.
    pub fn press(&mut self, wanted: Controls, is_cornered: bool) -> Controls {
        let before = self.pressed.back().filter(|_| self.rng.random_bool(FUMBLE_CHANCE)).unwrap_or(&wanted);
        let controls =
            Controls { steer: before.steer, bomb: is_cornered && self.rng.random_bool(BOMB_CHANCE), ..wanted };
        self.pressed.push_back(controls);
        controls
    }
}
