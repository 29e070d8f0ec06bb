//! How far a beam reaches: to the first wall or `guard` box in its way, if its kind stops at those.

use std::cell::OnceCell;

use glam::Vec2;
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::{BoxKind, Hitbox};
use smallvec::SmallVec;

use crate::content::Content;
use crate::sim::barriers::first_touch;
use crate::sim::stage::StageState;
use crate::sim::{Beam, Enemies, Handle};

/// A beam goes this many units into what stops it, so that it strikes that thing and what is flush with it.
const OVERLAP: f32 = 0.25;

struct Guard {
    actor: Handle,
    shape: RoundedRect,
    /// The circle about the shape's centre with this radius holds it, with room to spare for rounding.
    reach: f32,
}

/// Stops the beams of one tick. There can be a thousand, so the enemies' `guard` boxes are placed only once.
#[derive(Default)]
pub(super) struct BeamStops {
    guards: OnceCell<Vec<Guard>>,
}

impl BeamStops {
    /// Cuts a beam short for this tick. Returns the cell of the walls that stopped it, if one did.
    pub fn stop(&self, content: &Content, beam: &mut Beam, stage: &StageState, enemies: &Enemies) -> Option<Rect> {
        let kind = &content.beams[beam.kind()];
        // The tip has the beam's full width in every phase, so that the warning shows how far the beam will reach.
        let tip = RoundedRect::circle(beam.origin(), kind.width / 2.0);
        let way = beam.heading() * kind.length;
        let wall = if kind.stops_at_walls { first_touch(tip, way, &stage.walls(content)) } else { None };
        let mut first = wall.map(|(time, cell)| (time, Some(cell)));
        if kind.stops_at_guards
            && let Some(time) = self.first_guard(content, beam, enemies, tip, way)
            && first.is_none_or(|(earliest, _)| time < earliest)
        {
            first = Some((time, None));
        }
        let (time, cell) = first?;
        beam.stop_at(kind.length * time + OVERLAP);
        cell
    }

    /// When the tip first meets a `guard` box, apart from those of the beam's own enemy and of that enemy's owners.
    fn first_guard(
        &self,
        content: &Content,
        beam: &Beam,
        enemies: &Enemies,
        tip: RoundedRect,
        way: Vec2,
    ) -> Option<f32> {
        let owner = beam.owner().filter(|&owner| enemies.get(owner).is_some());
        let own: SmallVec<[Handle; 8]> = owner.into_iter().flat_map(|owner| enemies.with_owners(owner)).collect();
        let heading = beam.heading();
        let length = way.length();
        let mut first: Option<f32> = None;
        for guard in self.guards.get_or_init(|| place_guards(content, enemies)) {
            let offset = guard.shape.center() - beam.origin();
            let reach = guard.reach + tip.radius();
            let is_beside = heading.perp_dot(offset).abs() > reach;
            let is_beyond = heading.dot(offset) - reach > length * first.unwrap_or(1.0);
            // An earlier beam of the player's may have killed the actor in this tick.
            if is_beside || is_beyond || own.contains(&guard.actor) || !enemies[guard.actor].is_alive() {
                continue;
            }
            if let Some(time) = tip.time_of_contact(way, guard.shape) {
                first = Some(first.unwrap_or(f32::INFINITY).min(time as f32));
            }
            if first == Some(0.0) {
                break;
            }
        }
        first
    }
}

fn place_guards(content: &Content, enemies: &Enemies) -> Vec<Guard> {
    let is_guard = |hitbox: &Hitbox| hitbox.kind == BoxKind::Guard;
    let mut guards = Vec::new();
    for (handle, actor) in enemies.iter() {
        for (_, shape) in actor.exposed_boxes(content, is_guard) {
            guards.push(Guard { actor: handle, shape, reach: shape.bounds().size().length() * 0.51 + 1.0 });
        }
    }
    guards
}
