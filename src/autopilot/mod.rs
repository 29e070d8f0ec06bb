//! Plays through [`Controls`], with a player's lives and no advantage but looking ahead.
//!
//! Every few ticks it runs a copy of the world whose random draws are its own guess, maps where the danger will be,
//! and searches for a route that avoids it and leads under something to shoot.

mod danger;
mod goal;
mod route;

use danger::Danger;
use goal::Goal;

use crate::sim::{Controls, Status, World};

/// Ticks in a leg of a route, and between two plans.
const LEG: usize = 4;
const LEGS: usize = 10;
/// Among many bullets it looks less far, keeping bullets times legs within this, to stay near a millisecond a tick.
const BUDGET: usize = 12_000;
/// The tick of the forecast at which a target is chosen: about when shots fired now would arrive.
const LEAD: usize = 20;

#[derive(Default)]
pub struct Autopilot {
    danger: Danger,
    /// Its first leg is being flown.
    route: [Controls; LEGS],
    ticks: usize,
}

impl Autopilot {
    pub fn controls(&mut self, world: &World) -> Controls {
        if self.ticks.is_multiple_of(LEG) {
            self.plan(world);
        }
        self.ticks += 1;
        Controls { shoot: true, bomb: matches!(world.player.status, Status::Struck(_)), ..self.route[0] }
    }

    fn plan(&mut self, world: &World) {
        let mut future = world.imagine(self.ticks as u64);
        let mut goal = None;
        self.danger.clear();
        let legs = (BUDGET / world.bullets.items.len().max(1)).clamp(LEAD / LEG, LEGS);
        for tick in 0..LEG * legs {
            // It flies the rest of the old route and holds fire, so as not to count on kills that may not happen.
            future.step(self.route.get(tick / LEG + 1).copied().unwrap_or_default());
            if tick as u32 + 1 >= world.player.safety {
                self.danger.mark(tick, world.player.at, &future);
            }
            if goal.is_none() && (tick + 1).is_multiple_of(LEAD) {
                goal = Goal::choose(world, &future);
            }
        }
        self.route = route::search(world, &self.danger, goal.unwrap_or_else(Goal::wait), legs);
    }
}
