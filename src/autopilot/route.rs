//! A beam search for the cheapest route through the danger.

use glam::{I8Vec2, Vec2, vec2};
use hitframe_core::collide::CELL;
use hitframe_core::geom::Rect;

use super::danger_map::{DangerMap, Risk};
use super::goal::Goal;
use super::horizon::{LEG_TICKS, MAX_LEGS};
use super::wall_map::Distances;
use crate::content::{Content, FIELD};
use crate::sim::{Controls, Player};

/// This many routes are kept after each leg. No two end in one square, so that they spread out.
const WIDE_BEAM: usize = 80;
/// A beam this narrow is tried first, and serves if it finds a route that is never close to danger.
const NARROW_BEAM: usize = 8;
const SQUARE_SIZE: f32 = 7.0;
const SQUARES_PER_ROW: usize = (FIELD.max.x / SQUARE_SIZE) as usize + 1;
const SQUARES_PER_COLUMN: usize = (FIELD.max.y / SQUARE_SIZE) as usize + 1;
/// A goal that walls shut off counts as this many cells away.
const MAX_DETOUR_CELLS: u16 = 200;

/// A tick in danger costs this much for each tick that is left, since the near future is the surer.
const DEADLY_COST: f32 = 400.0;
const CLOSE_COST: f32 = 0.25;
/// The cost of each unit between a leg's end and the goal, across and down.
const DISTANCE_COST: Vec2 = vec2(0.03, 0.012);
/// The cost of a leg that changes the controls.
const CHANGE_COST: f32 = 0.05;
/// The cost of a leg that fires the other weapon than the goal asks for.
const WRONG_WEAPON_COST: f32 = 0.15;

/// The cost of each tick against a wall.
const WALL_COST: f32 = 0.3;
/// Where something that has moved onto the ship may put it, the nearest first.
const PUSHES: [[f32; 2]; 11] =
    [[0., 0.], [0., 2.], [2., 0.], [-2., 0.], [0., -2.], [0., 4.], [4., 0.], [-4., 0.], [0., 8.], [8., 0.], [-8., 0.]];

#[derive(Clone, Copy, Default)]
pub struct Route {
    pub legs: [Controls; MAX_LEGS],
    /// Whether the route comes close to danger in its first three legs.
    pub is_close: bool,
    /// Whether the route meets a threat.
    pub is_deadly: bool,
    /// Whether the route ever comes close to danger, or meets a wall.
    is_risky: bool,
    end: Vec2,
    cost: f32,
}

/// All that a route is planned from.
pub struct Search<'a> {
    pub content: &'a Content,
    pub player: &'a Player,
    pub danger: &'a DangerMap,
    pub goal: Goal,
    /// Among walls, this leads round them.
    pub to_goal: Option<&'a Distances>,
    /// How many legs to plan.
    pub legs: usize,
}

impl Search<'_> {
    pub fn best_route(&self) -> Route {
        let quick = self.with_beam(NARROW_BEAM);
        if quick.is_risky { self.with_beam(WIDE_BEAM) } else { quick }
    }

    fn with_beam(&self, beam: usize) -> Route {
        // A leg steers in one of nine ways, with focus or without.
        let choices: Vec<_> = (0..18)
            .map(|i| Controls { steer: I8Vec2::new(i % 3 - 1, i / 3 % 3 - 1), focus: i >= 9, ..Controls::default() })
            .map(|controls| (controls, self.player.wanted_step(self.content, controls)))
            .collect();
        let mut routes = vec![Route { end: self.player.at(), ..Route::default() }];
        // Each square holds the index in `longer` of the best route that ends there.
        let mut best_in_square: Vec<Option<u16>> = vec![None; SQUARES_PER_ROW * SQUARES_PER_COLUMN];
        for leg in 0..self.legs {
            let mut longer: Vec<Route> = Vec::new();
            best_in_square.fill(None);
            for &route in &routes {
                for &(controls, step) in &choices {
                    let extended = self.extend(route, leg, controls, step);
                    let square = &mut best_in_square[square_of(extended.end)];
                    match square.map(usize::from) {
                        Some(rival) if longer[rival].cost <= extended.cost => {}
                        Some(rival) => longer[rival] = extended,
                        None => {
                            *square = Some(longer.len() as u16);
                            longer.push(extended);
                        }
                    }
                }
            }
            longer.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            longer.truncate(beam);
            routes = longer;
        }
        routes[0]
    }

    /// Adds a leg with these `controls`, which move the ship by `step` in each tick, and adds its cost.
    fn extend(&self, mut route: Route, leg: usize, controls: Controls, step: Vec2) -> Route {
        let ship_area = self.content.rules.ship_area();
        for tick in leg * LEG_TICKS..(leg + 1) * LEG_TICKS {
            route.fly(self.danger, tick, step, ship_area);
        }
        route.cost += self.distance_cost(route.end);
        if leg > 0 && route.legs[leg - 1] != controls {
            route.cost += CHANGE_COST;
        }
        if controls.focus != self.goal.focus {
            route.cost += WRONG_WEAPON_COST;
        }
        route.legs[leg] = controls;
        route
    }

    /// The cost of ending a leg here. A way round walls counts double, but for the cells that the grid may be out by.
    fn distance_cost(&self, end: Vec2) -> f32 {
        let gap = (end - self.goal.at).abs();
        let way_round = |cells: &Distances| f32::from(cells.at(end).min(MAX_DETOUR_CELLS)) * CELL - gap.element_sum();
        let detour = self.to_goal.map_or(0.0, way_round);
        gap.dot(DISTANCE_COST) + (detour - 3.0 * CELL).max(0.0) * 2.0 * DISTANCE_COST.x
    }
}

fn square_of(place: Vec2) -> usize {
    (place.y / SQUARE_SIZE) as usize * SQUARES_PER_ROW + (place.x / SQUARE_SIZE) as usize
}

impl Route {
    /// Extends the route by one tick, sliding along whatever blocks it, and adds that tick's cost.
    fn fly(&mut self, danger: &DangerMap, tick: usize, step: Vec2, ship_area: Rect) {
        let from = self.end;
        let wanted = ship_area.nearest_to(self.end + step);
        let is_free = |&to: &Vec2| ship_area.contains(to) && !danger.is_blocked(tick, to);
        let slides = [wanted.with_y(from.y), wanted.with_x(from.x)].into_iter();
        let to = if is_free(&wanted) {
            Some(wanted)
        } else {
            slides.chain(PUSHES.map(|push| from + Vec2::from(push))).find(is_free)
        };
        self.end = to.unwrap_or(from);
        let risk = to.map_or(Risk::Deadly, |to| danger.risk(tick, from.midpoint(to)));
        self.cost +=
            (LEG_TICKS * MAX_LEGS - tick + 8) as f32 * cost_of(risk) + WALL_COST * f32::from(self.end != wanted);
        self.is_close |= risk != Risk::None && tick < 3 * LEG_TICKS;
        self.is_risky |= risk != Risk::None || self.end != wanted;
        self.is_deadly |= risk == Risk::Deadly;
    }
}

fn cost_of(risk: Risk) -> f32 {
    match risk {
        Risk::None => 0.0,
        Risk::Close => CLOSE_COST,
        Risk::Deadly => DEADLY_COST,
    }
}
