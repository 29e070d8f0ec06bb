//! Plays through [`Controls`], with a player's lives and no advantage but looking ahead.
//!
//! Every few ticks it runs a copy of the world whose random draws are its own guess, maps where the danger will be,
//! and searches for a route that avoids it and leads under something to shoot.

mod danger_map;
mod goal;
mod human;
mod route;
mod wall_map;

use danger_map::DangerMap;
use goal::GoalChooser;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Hitbox};
use human::Human;
use route::Route;
use wall_map::WallMap;

use crate::sim::{Controls, Status, World};

/// Ticks in a leg of a route, and between two plans.
const LEG_TICKS: usize = 4;
const MAX_LEGS: usize = 10;
/// Among many bullets it looks less far, keeping bullets times legs within this, to stay near a millisecond a tick.
const MAX_BULLET_LEGS: usize = 12_000;
/// The tick of the forecast at which a target is chosen: about when shots fired now would arrive.
const AIM_TICKS: usize = 20;

#[derive(Default)]
pub struct Autopilot {
    danger: DangerMap,
    /// Its first leg is being flown.
    route: Route,
    /// Whether to swing the blade in this leg.
    swings: bool,
    human: Option<Human>,
    ticks: usize,
}

impl Autopilot {
    /// One that is late, imprecise and short-sighted, to measure how hard a stage is.
    pub fn human(seed: u64) -> Self {
        Self { human: Some(Human::new(seed)), ..Self::default() }
    }

    pub fn controls(&mut self, world: &World) -> Controls {
        if self.ticks.is_multiple_of(LEG_TICKS) {
            self.plan(world);
        }
        self.ticks += 1;
        let bomb = matches!(world.player().status(), Status::Struck(_));
        let wanted = Controls { shoot: true, blade: self.swings, bomb, ..self.route.legs[0] };
        self.human.as_mut().map_or(wanted, |human| human.press(wanted, self.route.is_deadly))
    }

    fn plan(&mut self, world: &World) {
        let seed = self.ticks as u64;
        let mut future =
            self.human.as_mut().map_or_else(|| world.fork_for_lookahead(seed), |human| human.guess(world, seed));
        let max_legs = if self.human.is_some() { human::MAX_LEGS } else { MAX_LEGS };
        let legs = (MAX_BULLET_LEGS / world.bullets().len().max(1)).clamp(AIM_TICKS / LEG_TICKS, max_legs);
        self.danger.reset(world);
        let wall_map = WallMap::new(world, self.danger.hull);
        let (chooser, mut goal, mut in_reach) = (GoalChooser::new(world, wall_map.as_ref()), None, Reach::Nothing);
        for tick in 0..LEG_TICKS * legs {
            // It flies the rest of the old route and holds fire, so as not to count on kills that may not happen.
            future.step(self.route.legs.get(tick / LEG_TICKS + 1).copied().unwrap_or_default());
            self.danger.mark_barriers(tick, world, &future);
            if tick as u32 + 1 >= world.player().invulnerable_ticks() {
                self.danger.mark_threats(tick, world, &future, |bounds, index| match &self.human {
                    Some(human) => human.sees(bounds, future.bullets().items()[index].age(), tick, index),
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
        let goal = goal.unwrap_or_else(|| chooser.wait());
        let to_goal = wall_map.map(|wall_map| wall_map.distances_from(goal.at));
        self.route = route::search(world, &self.danger, goal, to_goal.as_ref(), legs);
        self.swings = in_reach == Reach::Target || in_reach == Reach::Bullets && self.route.is_close;
    }
}

#[derive(PartialEq)]
enum Reach {
    Nothing,
    Bullets,
    /// An enemy, or a bullet that can be batted.
    Target,
}

fn in_reach_of_blade(world: &World) -> Reach {
    let content = &*world.content();
    let Some(blade) = &content.ships[world.player().ship()].blade else { return Reach::Nothing };
    let sprite = &content.sprites[blade.clip.sprite];
    let boxes = content.animation(blade.clip).frames.iter().flat_map(|frame| frame.boxes_in_force(&sprite.boxes));
    let placement = Placement::new(world.player().at(), sprite.scale);
    let edges = boxes.filter(|hitbox| hitbox.kind == BoxKind::Attack).map(|hitbox| hitbox.placed(placement));
    let reach = edges.fold(Rect::NOTHING, Rect::union);
    let reach = reach.inflated(reach.size() * -0.1);

    let mut enemies = world.enemies().iter().flat_map(|(_, actor)| actor.exposed_boxes(content, Hitbox::stops_shots));
    let pool = world.bullets();
    let mut bullets = (0..pool.len()).filter(|&index| reach.contains(pool.moves().end(index))).peekable();
    let any_bullet = bullets.peek().is_some();
    if enemies.any(|(_, rect)| rect.overlaps(reach))
        || bullets.any(|i| content.bullets[pool.items()[i].kind()].bat.is_some())
    {
        Reach::Target
    } else if any_bullet {
        Reach::Bullets
    } else {
        Reach::Nothing
    }
}
