//! A player's beams and trails against enemies and bricks. Each damages whatever it touches, once in each tick.

use glam::Vec2;
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::Hitbox;
use smallvec::SmallVec;

use super::beam_stops::BeamStops;
use super::damage::{Blow, PlayerTargets, softest_box};
use crate::content::{Content, FIELD};
use crate::sim::tick::Tick;
use crate::sim::{Actor, BeamPhase, Enemies, Handle, Player, Score};

pub(super) fn resolve(tick: &mut Tick, player: &mut Player, targets: &mut PlayerTargets) {
    let content = tick.content;
    let Player { shots, score, .. } = player;
    let stops = BeamStops::default();
    for beam in shots.beams_mut().iter_mut() {
        let wall = stops.stop(content, beam, targets.stage, targets.enemies);
        if beam.phase(content) != BeamPhase::Burning {
            continue;
        }
        let damage = content.beams[beam.kind()].damage;
        let all = 0..targets.enemies.count();
        burn_enemies(tick, score, targets, all, damage, beam.origin(), |shape, step| {
            beam.contact(content, shape, step)
        });
        if let Some(cell) = wall {
            targets.strike_wall(tick, score, cell, damage, cell.nearest_to(beam.tip()));
        }
    }
    shots.follow_trails();
    // There can be a hundred thousand trails, so each looks only at the enemies that are near it.
    let mut areas = None;
    for trail in shots.lasers().trails() {
        let areas = areas.get_or_insert_with(|| swept_areas(content, targets.enemies));
        let near = (0..areas.len()).filter(|&index| areas[index].overlaps(trail.bounds()));
        burn_enemies(tick, score, targets, near, trail.kind().damage, trail.places()[0], |shape, step| {
            trail.contact(shape, step)
        });
    }
}

/// For each actor, a rectangle that held all its `hurt` and `guard` boxes throughout its last move.
fn swept_areas(content: &Content, enemies: &Enemies) -> Vec<Rect> {
    let area = |(_, actor): (Handle, &Actor)| {
        let boxes = actor.exposed_boxes(content, Hitbox::stops_shots);
        boxes.map(|(_, shape)| shape.bounds().swept(-actor.step())).fold(Rect::NOTHING, Rect::union)
    };
    enemies.iter().map(area).collect()
}

/// Burns the enemies with these indices. `contact` gives the laser's capsule that has met a box with that move. Sparks
/// show on the side of `source`.
fn burn_enemies(
    tick: &mut Tick,
    score: &mut Score,
    targets: &mut PlayerTargets,
    indices: impl Iterator<Item = usize>,
    damage: f32,
    source: Vec2,
    contact: impl Fn(RoundedRect, Vec2) -> Option<RoundedRect>,
) {
    let content = tick.content;
    // Parts pass their damage on, and yet their owner loses HP to one laser only once in a tick.
    let mut damaged = SmallVec::<[Handle; 16]>::new();
    for index in indices {
        let handle = targets.enemies.handle_at(index);
        let actor = &targets.enemies[handle];
        let met = softest_box(content, actor, |shape| contact(shape, actor.step()).is_some());
        let Some((box_index, shape)) = met else { continue };
        if targets.enemies.hp_owner(content, handle).is_some_and(|hp_owner| damaged.contains(&hp_owner)) {
            continue;
        }
        let near_side = shape.nearest_to(source);
        let at = FIELD.nearest_to(contact(shape, actor.step()).map_or(near_side, |laser| laser.nearest_to(near_side)));
        damaged.extend(targets.strike_enemy(
            tick,
            score,
            Blow { actor: handle, box_index, damage, at, by_blade: false },
        ));
    }
}
