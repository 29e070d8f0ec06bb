//! A beam search for the cheapest route through the danger.

use glam::{I8Vec2, Vec2, vec2};

use super::danger::{Danger, Risk};
use super::goal::Goal;
use super::{LEG, LEGS};
use crate::geom::FIELD;
use crate::sim::{Controls, World};

/// Routes kept after each leg. No two end in one square, so that they spread out.
const BEAM: usize = 80;
const SQUARE: f32 = 7.0;
const SQUARES_A_ROW: usize = (FIELD.max.x / SQUARE) as usize + 1;

/// A tick in danger costs this for each tick that is left, since the near future is the surer.
const DEADLY: f32 = 400.0;
const CLOSE: f32 = 0.25;
/// For each leg and each unit away from the goal.
const ASTRAY: Vec2 = vec2(0.03, 0.012);
/// For each leg that changes the controls, or that fires the other weapon than the goal asks for.
const FIDGET: f32 = 0.05;
const WRONG_WEAPON: f32 = 0.15;

#[derive(Clone, Copy)]
struct Route {
    legs: [Controls; LEGS],
    end: Vec2,
    cost: f32,
}

/// Plans the first `legs` legs.
pub fn search(world: &World, danger: &Danger, goal: Goal, legs: usize) -> [Controls; LEGS] {
    let (content, player) = (&*world.content, &world.player);
    let choices: Vec<_> = (0..18)
        .map(|i| Controls { steer: I8Vec2::new(i % 3 - 1, i / 3 % 3 - 1), focus: i >= 9, ..Controls::default() })
        .map(|controls| (controls, player.wanted_step(content, controls)))
        .collect();
    let room = content.rules.room();
    let mut routes = vec![Route { legs: Default::default(), end: player.at, cost: 0.0 }];
    // The place in `longer` of the best route into each square, from 1.
    let mut best_in_square = vec![0_u16; SQUARES_A_ROW * ((FIELD.max.y / SQUARE) as usize + 1)];
    for leg in 0..legs {
        let mut longer: Vec<Route> = Vec::new();
        best_in_square.fill(0);
        for (route, &(controls, step)) in
            routes.iter().flat_map(|route| choices.iter().map(move |choice| (route, choice)))
        {
            let (mut end, mut cost) = (route.end, route.cost);
            for tick in leg * LEG..(leg + 1) * LEG {
                let to = (end + step).clamp(room.min, room.max);
                cost += (LEG * LEGS - tick + 8) as f32 * cost_of(danger.risk(tick, end.midpoint(to)));
                end = to;
            }
            cost += (end - goal.at).abs().dot(ASTRAY);
            cost += FIDGET * f32::from(leg > 0 && route.legs[leg - 1] != controls);
            cost += WRONG_WEAPON * f32::from(controls.focus != goal.focus);

            let mut extended = Route { end, cost, ..*route };
            extended.legs[leg] = controls;
            let square = &mut best_in_square[(end.y / SQUARE) as usize * SQUARES_A_ROW + (end.x / SQUARE) as usize];
            match usize::from(*square).checked_sub(1) {
                Some(rival) if longer[rival].cost <= cost => {}
                Some(rival) => longer[rival] = extended,
                None => {
                    longer.push(extended);
                    *square = longer.len() as u16;
                }
            }
        }
        longer.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        longer.truncate(BEAM);
        routes = longer;
    }
    routes[0].legs
}

fn cost_of(risk: Risk) -> f32 {
    match risk {
        Risk::None => 0.0,
        Risk::Close => CLOSE,
        Risk::Deadly => DEADLY,
    }
}
