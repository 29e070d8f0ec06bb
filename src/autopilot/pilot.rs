//! The autopilot's loop: it plans a route, flies the first leg, and plans again. It also decides to shoot, swing and bomb.

use std::sync::Arc;

use glam::Vec2;
use hitframe_core::sprite::BoxKind;

use super::Style;
use super::blade::{InReach, in_reach_of_blade};
use super::danger_map::DangerMap;
use super::goal::{self, GoalChooser};
use super::horizon::{LEG_TICKS, MAX_LEGS};
use super::human::{self, Human};
use super::masher::Masher;
use super::openings::{Opening, arrival_tick, openings};
use super::route::{Route, Search};
use super::sight::Sight;
use super::trigger::{Aim, Trigger};
use super::wall_map::WallMap;
use crate::sim::{Controls, Status, TickControls, World};

/// The number of bullets times the number of legs is kept within this, so that a tick takes about a millisecond.
const MAX_BULLET_LEGS: usize = 12_000;
/// A target is chosen this many ticks into the forecast, which is about when shots fired now would arrive.
const AIM_TICKS: usize = 20;
/// The worth of waiting below a coming window. One who only holds fire does better at whatever is bare already.
const WINDOW_WORTH: f32 = 480.0;
const WINDOW_WORTH_HOLDING: f32 = 60.0;
/// A target counts as straight ahead when it is within this many units to the side.
const TARGET_WITHIN: f32 = 90.0;

pub struct Autopilot {
    /// The place in the world's list of the player that it flies for.
    player: usize,
    style: Style,
    danger: DangerMap,
    /// The latest plan, whose first leg is being flown.
    route: Route,
    /// The world that the plan was made from, and how many ticks old it was then.
    seen: Option<(Arc<World>, usize)>,
    /// Whether to swing the blade in this leg.
    swings: bool,
    trigger: Trigger,
    masher: Masher,
    human: Option<Human>,
    last_controls: Controls,
    ticks: usize,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self::new(Style::default(), 0)
    }
}

impl Autopilot {
    /// Only the style `Mash` draws from the `seed`.
    pub fn new(style: Style, seed: u64) -> Self {
        Self {
            player: 0,
            style,
            danger: DangerMap::default(),
            route: Route::default(),
            seen: None,
            swings: false,
            trigger: Trigger::default(),
            masher: Masher::new(seed),
            human: None,
            last_controls: Controls::default(),
            ticks: 0,
        }
    }

    /// Makes an autopilot that is late, imprecise and short-sighted, to measure how hard a stage is.
    pub fn human(style: Style, seed: u64) -> Self {
        Self { human: Some(Human::new(seed)), ..Self::new(style, seed) }
    }

    pub(super) fn for_player(self, player: usize) -> Self {
        Self { player, ..self }
    }

    /// Returns its player's controls for the next tick. Call it once before each step of the world.
    pub fn controls(&mut self, world: &World) -> Controls {
        if world.hit_stop_ticks() > 0 {
            return Controls { blade: false, bomb: false, ..self.last_controls };
        }
        let since_plan = self.ticks % LEG_TICKS;
        if since_plan == 0 {
            self.plan(world);
        }
        self.ticks += 1;
        let swings = self.swings || self.style == Style::Mash && self.masher.swings();
        let wanted = Controls {
            shoot: self.shoots(world, since_plan),
            // Each swing may need a fresh press.
            blade: swings && !self.last_controls.blade,
            bomb: matches!(world.players()[self.player].status(), Status::Struck(_)),
            ..self.route.legs[0]
        };
        self.last_controls = match &mut self.human {
            Some(human) => human.press(wanted, self.route.is_deadly),
            None => wanted,
        };
        self.last_controls
    }

    fn shoots(&mut self, world: &World, since_plan: usize) -> bool {
        let Some(rules) = &world.content().rules.hitframe else { return true };
        let seen = match &self.seen {
            Some((seen, delay)) => Sight { world: seen, lead: delay + since_plan },
            None => Sight { world, lead: 0 },
        };
        match self.style {
            Style::Timed => self.trigger.shoots(world, &world.players()[self.player], seen, since_plan),
            Style::Hold => true,
            Style::Mash => self.masher.shoots(rules.charge_ticks),
        }
    }

    fn plan(&mut self, world: &World) {
        let player = &world.players()[self.player];
        self.seen = self.human.as_mut().map(|human| human.look(world));
        let seen = self.seen.clone();
        let (seen, delay) = seen.as_ref().map_or((world, 0), |(seen, delay)| (seen, *delay));
        let max_legs = if self.human.is_some() { human::MAX_LEGS } else { MAX_LEGS };
        let legs = (MAX_BULLET_LEGS / world.bullets().len().max(1)).clamp(AIM_TICKS / LEG_TICKS, max_legs);
        self.danger.reset(world, player);
        let wall_map = WallMap::new(world, self.danger.solid_reach);
        let chooser = GoalChooser::new(world, player, Sight { world: seen, lead: delay }, wall_map.as_ref());
        let mut windows = openings(seen, self.player, delay, goal::MAX_Y);
        windows.retain(|&opening| chooser.can_face(opening) && !self.trigger.is_done_with(opening));
        let worth = if self.style == Style::Hold { WINDOW_WORTH_HOLDING } else { WINDOW_WORTH };
        let window = self.choose_window(world, &windows).map(|opening| (worth, opening));

        // Only the full autopilot runs the game ahead.
        let mut future = self.human.is_none().then(|| world.fork_for_lookahead(self.ticks as u64));
        let mut goal = None;
        let mut in_reach = InReach::Nothing;
        for tick in 0..LEG_TICKS * legs {
            let sight = match &mut future {
                Some(future) => {
                    // The forecast flies the rest of the old route and holds fire, so as not to count on kills.
                    let mut controls = TickControls::default();
                    controls[self.player] = self.route.legs.get(tick / LEG_TICKS + 1).copied().unwrap_or_default();
                    step_past_hit_stop(future, controls);
                    Sight { world: future, lead: 0 }
                }
                None => Sight { world: seen, lead: delay + tick + 1 },
            };
            self.danger.mark_barriers(tick, world, sight);
            if tick as u32 + 1 >= player.invulnerable_ticks() {
                let error = |index| self.human.as_ref().map_or(Vec2::ZERO, |human| human.error(tick, index));
                self.danger.mark_threats(tick, player, sight, error);
            }
            if tick == LEG_TICKS {
                let sight = self.human.as_ref().map_or(sight, |human| human.misjudge_swing(sight));
                in_reach = in_reach_of_blade(sight, player.ship(), player.at() + player.step() * LEG_TICKS as f32);
            }
            if goal.is_none() && (tick + 1).is_multiple_of(AIM_TICKS) {
                goal = chooser.choose(sight, window);
            }
        }
        let goal = goal.unwrap_or_else(|| chooser.idle_goal());
        let to_goal = wall_map.map(|wall_map| wall_map.distances_from(goal.at));
        let search =
            Search { content: world.content(), player, danger: &self.danger, goal, to_goal: to_goal.as_ref(), legs };
        self.route = search.best_route();
        self.trigger.has_target = goal.is_target && (goal.at.x - player.at().x).abs() < TARGET_WITHIN;
        self.swings = self.wants_to_swing(seen, in_reach);
    }

    /// Takes aim at the earliest window that the ship can still get below, and have a strike ready for.
    fn choose_window(&mut self, world: &World, windows: &[Opening]) -> Option<Opening> {
        let content = world.content();
        let player = &world.players()[self.player];
        let ship = &content.ships[player.ship()];
        let (rules, strike) = content.rules.hitframe.as_ref().zip(ship.strike.as_ref())?;
        let old_aim = self.trigger.aim.take();
        let old_aim_at = |opening: &Opening| old_aim.filter(|aim| aim.opening.actor == opening.actor);
        let charging_ticks = (1.0 - player.charge(content)) * rules.charge_ticks as f32;
        let flying_ticks =
            |opening: &Opening| (opening.bounds.nearest_to(player.at()).x - player.at().x).abs() / ship.speed;
        let is_in_time = |opening: &&Opening| {
            let ready_in = flying_ticks(opening).max(if self.style == Style::Timed { charging_ticks } else { 0.0 });
            // One who is late does not know it, and so strikes all the same.
            let lateness = old_aim_at(opening).map_or(0.0, |aim| aim.timing_error.max(0.0));
            ready_in + arrival_tick(world, player, strike, opening.bounds) as f32 <= opening.last_tick as f32 + lateness
        };
        let cost = |opening: &Opening| opening.first_tick as f32 + flying_ticks(opening) / 2.0;
        let &opening = windows.iter().filter(is_in_time).min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        let (timing_error, place_error) = match &mut self.human {
            Some(human) => {
                (old_aim_at(&opening).map_or_else(|| human.timing_error(), |aim| aim.timing_error), human.error(0, 0))
            }
            // The full autopilot strikes as soon as the window is sure to be open.
            None => ((opening.first_tick + 1) as f32 - opening.middle_tick(), Vec2::ZERO),
        };
        self.trigger.aim = Some(Aim { opening, timing_error, place_error });
        Some(opening)
    }

    fn wants_to_swing(&self, seen: &World, in_reach: InReach) -> bool {
        if in_reach == InReach::Strike && self.style == Style::Timed {
            return true;
        }
        let is_worth_it = in_reach == InReach::Target || in_reach == InReach::Bullets && self.route.is_close;
        // The timed style keeps its blade for the parry, and the others must not parry by plan.
        is_worth_it && seen.windows(BoxKind::Attack).next().is_none()
    }
}

fn step_past_hit_stop(world: &mut World, controls: TickControls) {
    world.step(controls);
    while world.hit_stop_ticks() > 0 && world.outcome().is_none() {
        world.step(controls);
    }
}
