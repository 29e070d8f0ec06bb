//! Controls to play a world with, and what to read of it afterwards.

use glam::I8Vec2;
use hitframe::sim::{Cause, Controls, Event, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A minute, in ticks.
pub const MINUTE: u32 = 3600;

pub const REST: Controls = Controls {
    steer: I8Vec2::ZERO,
    is_drag: false,
    shoot: false,
    focus: false,
    blade: false,
    bomb: false,
    request: None,
};
pub const FIRE: Controls = Controls { shoot: true, ..REST };
pub const SWING: Controls = Controls { blade: true, ..REST };

/// Random controls that are held for ten ticks each, without end.
pub fn random_controls(seed: u64) -> impl Iterator<Item = Controls> {
    let mut rng = Pcg32::seed_from_u64(seed);
    let draw = move || {
        let (steer, blade) = (I8Vec2::new(rng.random_range(-1..=1), rng.random_range(-1..=1)), rng.random_ratio(1, 4));
        [Controls {
            steer,
            shoot: rng.random_ratio(4, 5),
            focus: rng.random(),
            blade,
            bomb: rng.random_ratio(1, 40),
            ..Controls::default()
        }; 10]
    };
    std::iter::repeat_with(draw).flatten()
}

/// Steps the world, and returns the events of all those ticks.
pub fn run(world: &mut World, ticks: u32, controls: Controls) -> Vec<Event> {
    let step = |_| {
        world.step(controls);
        world.events().to_vec()
    };
    (0..ticks).flat_map(step).collect()
}

/// The HP of every actor, oldest first.
pub fn hp(world: &World) -> Vec<f32> {
    world.enemies().iter().map(|(_, actor)| actor.hp()).collect()
}

/// What struck the ship in these events.
pub fn causes(events: &[Event]) -> Vec<Cause> {
    events
        .iter()
        .filter_map(|event| if let Event::Struck { cause, .. } = event { Some(*cause) } else { None })
        .collect()
}
