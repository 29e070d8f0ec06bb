//! The scenes that the benchmarks of the collision pass time. `docs/speed.md` describes them.

mod generated;
mod job;
pub mod played;

use std::path::{Path, PathBuf};

use anyhow::Result;
use generated::{Recipe, Spread, Variation};
use glam::{Vec2, vec2};
pub use job::{Job, Scene};
use played::Part;

const fn even(bullets: usize, enemies: usize, boxes: usize, field: Vec2) -> Recipe {
    Recipe { bullets, enemies, boxes, field, variation: Variation::None }
}

const DANMAKU: Recipe = even(10_000, 100, 4, vec2(480.0, 640.0));

const RECIPES: [(&str, Recipe); 10] = [
    ("arcade", even(200, 30, 3, DANMAKU.field)),
    ("boss", even(10_000, 1, 64, DANMAKU.field)),
    ("danmaku", DANMAKU),
    ("storm", even(100_000, 1_000, 4, vec2(1920.0, 2560.0))),
    ("million", even(1_000_000, 10_000, 4, vec2(6080.0, 8100.0))),
    ("turned", Recipe { variation: Variation::Turned, ..DANMAKU }),
    ("lasers", Recipe { variation: Variation::Lasers, ..DANMAKU }),
    ("fast", Recipe { variation: Variation::Fast, ..DANMAKU }),
    ("heap", Recipe { variation: Variation::Heap, ..DANMAKU }),
    ("far", Recipe { variation: Variation::Far, ..DANMAKU }),
];

/// A scene that has not been made yet. The largest takes seconds to make.
pub struct Entry {
    pub name: &'static str,
    pub placement: &'static str,
    pub make: Box<dyn Fn() -> Result<Scene>>,
}

impl Entry {
    fn new(name: &'static str, placement: &'static str, make: impl Fn() -> Result<Scene> + 'static) -> Self {
        Self { name, placement, make: Box::new(make) }
    }
}

pub fn all() -> Vec<Entry> {
    let boss_fight = || Ok(played::busiest_second(&frozen_replay("foundry-timed"), Part::BossFights)?.0);
    let mut entries = vec![
        Entry::new("played", "played", boss_fight),
        Entry::new("ship", "uniform", || Ok(generated::against_ship(DANMAKU))),
    ];
    for (name, recipe) in RECIPES {
        entries.push(Entry::new(name, "steady", move || Ok(generated::against_enemies(recipe, Spread::Steady))));
        entries.push(Entry::new(name, "uniform", move || Ok(generated::against_enemies(recipe, Spread::Uniform))));
    }
    entries.push(Entry::new("stage5", "played", || played::both_sides(&frozen_replay("orbit-insane"))));
    entries
}

pub fn frozen_replay(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays").join(name).with_extension("replay")
}
