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

/// Plans the first `legs` legs. Among walls, `to_goal` leads round them.
pub fn search(
    content: &Content,
    player: &Player,
    danger: &DangerMap,
    goal: Goal,
    to_goal: Option<&Distances>,
    legs: usize,
) -> Route {
    let quick = search_with(NARROW_BEAM, content, player, danger, goal, to_goal, legs);
    if quick.is_risky { search_with(WIDE_BEAM, content, player, danger, goal, to_goal, legs) } else { quick }
}

fn search_with(
    beam: usize,
    content: &Content,
    player: &Player,
    danger: &DangerMap,
    goal: Goal,
    to_goal: Option<&Distances>,
    legs: usize,
) -> Route {
    // A leg steers in one of nine ways, with focus or without.
    let choices: Vec<_> = (0..18)
        .map(|i| Controls { steer: I8Vec2::new(i % 3 - 1, i / 3 % 3 - 1), focus: i >= 9, ..Controls::default() })
        .map(|controls| (controls, player.wanted_step(content, controls)))
        .collect();
    let ship_area = content.rules.ship_area();
    let mut routes = vec![Route { end: player.at(), ..Route::default() }];
    // Each square holds 1 more than the index in `longer` of the best route that ends there, or 0 if none does.
    let mut best_in_square = vec![0_u16; SQUARES_PER_ROW * ((FIELD.max.y / SQUARE_SIZE) as usize + 1)];
    for leg in 0..legs {
        let mut longer: Vec<Route> = Vec::new();
        best_in_square.fill(0);
        for (route, &(controls, step)) in
            routes.iter().flat_map(|route| choices.iter().map(move |choice| (route, choice)))
        {
            let mut extended = *route;
            for tick in leg * LEG_TICKS..(leg + 1) * LEG_TICKS {
                extended.fly(danger, tick, step, ship_area);
            }
            let end = extended.end;
            let gap = (extended.end - goal.at).abs();
            let detour = to_goal.map_or(0.0, |cells| f32::from(cells.at(end).min(200)) * CELL - gap.element_sum());
            extended.cost += gap.dot(DISTANCE_COST) + (detour - 3.0 * CELL).max(0.0) * 2.0 * DISTANCE_COST.x;
            if leg > 0 && route.legs[leg - 1] != controls {
                extended.cost += CHANGE_COST;
            }
            if controls.focus != goal.focus {
                extended.cost += WRONG_WEAPON_COST;
            }
            extended.legs[leg] = controls;
            let square =
                &mut best_in_square[(end.y / SQUARE_SIZE) as usize * SQUARES_PER_ROW + (end.x / SQUARE_SIZE) as usize];
            match usize::from(*square).checked_sub(1) {
                Some(rival) if longer[rival].cost <= extended.cost => {}
                Some(rival) => longer[rival] = extended,
                None => {
                    longer.push(extended);
                    *square = longer.len() as u16;
                }
            }
        }
        longer.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        longer.truncate(beam);
        routes = longer;
    }
    routes[0]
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
