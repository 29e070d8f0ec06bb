//! The autopilot's loop: it plans a route, flies the first leg, and plans again. It also decides to shoot, swing and bomb.

use super::blade::{InReach, in_reach_of_blade};
use super::danger_map::DangerMap;
use super::goal::GoalChooser;
use super::horizon::{LEG_TICKS, MAX_LEGS};
use super::human::{self, Human};
use super::route::{self, Route};
use super::wall_map::WallMap;
use crate::sim::{Controls, Status, World};

/// The number of bullets times the number of legs is kept within this, so that a tick takes about a millisecond.
const MAX_BULLET_LEGS: usize = 12_000;
/// A target is chosen this many ticks into the forecast, which is about when shots fired now would arrive.
const AIM_TICKS: usize = 20;

#[derive(Default)]
pub struct Autopilot {
    danger: DangerMap,
    /// The latest plan, whose first leg is being flown.
    route: Route,
    /// Whether to swing the blade in this leg.
    swings: bool,
    human: Option<Human>,
    ticks: usize,
}

impl Autopilot {
    /// Makes an autopilot that is late, imprecise and short-sighted, to measure how hard a stage is.
    pub fn human(seed: u64) -> Self {
        Self { human: Some(Human::new(seed)), ..Self::default() }
    }

    /// Returns the first player's controls for the next tick. Call it once before each step of the world.
    pub fn controls(&mut self, world: &World) -> Controls {
        if self.ticks.is_multiple_of(LEG_TICKS) {
            self.plan(world);
        }
        self.ticks += 1;
        let bomb = matches!(world.player().status(), Status::Struck(_));
        let wanted = Controls { shoot: true, blade: self.swings, bomb, ..self.route.legs[0] };
        match &mut self.human {
            Some(human) => human.press(wanted, self.route.is_deadly),
            None => wanted,
        }
    }

    fn plan(&mut self, world: &World) {
        let seed = self.ticks as u64;
        let (mut future, max_legs) = match &mut self.human {
            Some(human) => (human.guess_present(world, seed), human::MAX_LEGS),
            None => (world.fork_for_lookahead(seed), MAX_LEGS),
        };
        let legs = (MAX_BULLET_LEGS / world.bullets().len().max(1)).clamp(AIM_TICKS / LEG_TICKS, max_legs);
        self.danger.reset(world);
        let wall_map = WallMap::new(world, self.danger.solid_reach);
        let chooser = GoalChooser::new(world, wall_map.as_ref());
        let mut goal = None;
        let mut in_reach = InReach::Nothing;
        for tick in 0..LEG_TICKS * legs {
            // The forecast flies the rest of the old route and holds fire, so as not to count on kills.
            future.step(self.route.legs.get(tick / LEG_TICKS + 1).copied().unwrap_or_default());
            self.danger.mark_barriers(tick, world, &future);
            if tick as u32 + 1 >= world.player().invulnerable_ticks() {
                self.danger.mark_threats(tick, world, &future, |bounds, index| match &self.human {
                    Some(human) => human.perceive(bounds, future.bullets().items()[index].age(), tick, index),
                    None => Some(bounds),
                });
            }
            if tick == LEG_TICKS {
                in_reach = in_reach_of_blade(&future);
            }
            if goal.is_none() && (tick + 1).is_multiple_of(AIM_TICKS) {
                goal = chooser.choose(&future);
            }
        }
        let goal = goal.unwrap_or_else(|| chooser.idle_goal());
        let to_goal = wall_map.map(|wall_map| wall_map.distances_from(goal.at));
        self.route = route::search(world, &self.danger, goal, to_goal.as_ref(), legs);
        self.swings = in_reach == InReach::Target || (in_reach == InReach::Bullets && self.route.is_close);
    }
}
