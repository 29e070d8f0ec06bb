//! A person's limits, laid over the autopilot: it sees the game late and roughly, looks less far, and fumbles.

use std::collections::VecDeque;

use glam::Vec2;
use hitframe_core::geom::Rect;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::horizon::LEG_TICKS;
use crate::sim::{Controls, World};

/// A thing is noticed this many ticks after it appears.
const REACTION_TICKS: usize = 12;
/// A person plans only this many legs ahead.
pub const MAX_LEGS: usize = 5;
/// A bullet's place is misjudged by up to this many units, and by more for each tick ahead.
const BLUR: f32 = 4.0;
const BLUR_PER_TICK: f32 = 0.4;
/// The chance, each tick, that a change of direction is not yet made.
const FUMBLE_CHANCE: f64 = 0.45;
/// The chance of thinking of the bomb, on each tick with no way out.
const BOMB_CHANCE: f64 = 0.03;

pub struct Human {
    rng: Pcg32,
    /// The world as each of the last few legs started.
    past: VecDeque<World>,
    /// The controls of every tick since the oldest of those worlds.
    pressed: VecDeque<Controls>,
    /// The directions in which bullets are misjudged during this leg.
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

    /// Guesses the present from the world of a moment ago. Call it as each leg starts.
    pub fn guess_present(&mut self, now: &World, seed: u64) -> World {
        if self.past.back().is_some_and(|last| last.schedule().number() != now.schedule().number()) {
            self.past.clear();
            self.pressed.clear();
        }
        self.past.push_back(now.clone());
        if self.past.len() > REACTION_TICKS / LEG_TICKS + 1 {
            self.past.pop_front();
            self.pressed.drain(..LEG_TICKS);
        }
        self.errors.fill_with(|| Vec2::new(self.rng.random_range(-1.0..1.0), self.rng.random_range(-1.0..1.0)));
        let mut world = self.past[0].fork_for_lookahead(seed);
        for &controls in &self.pressed {
            world.step(controls);
        }
        world
    }

    /// Where a bullet seems to be, `tick` ticks ahead and at that `age`, or `None` if it has not been noticed yet.
    pub fn perceive(&self, bounds: Rect, age: u32, tick: usize, index: usize) -> Option<Rect> {
        let error = self.errors[index % self.errors.len()] * (BLUR + BLUR_PER_TICK * tick as f32);
        if age as usize > REACTION_TICKS + tick { Some(bounds.translated(error)) } else { None }
    }

    /// Returns what is really pressed. A person is too slow to cancel a death, and so bombs only on seeing one coming.
    pub fn press(&mut self, wanted: Controls, is_cornered: bool) -> Controls {
        let steer = match self.pressed.back() {
            Some(last) if self.rng.random_bool(FUMBLE_CHANCE) => last.steer,
            _ => wanted.steer,
        };
        let controls = Controls { steer, bomb: is_cornered && self.rng.random_bool(BOMB_CHANCE), ..wanted };
        self.pressed.push_back(controls);
        controls
    }
}
