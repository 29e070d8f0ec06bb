//! A ship against walls and `solid` boxes: sliding, being pushed, and being crushed (rule 12).

use glam::Vec2;
use hitframe_core::collide::Mover;
use hitframe_core::geom::Rect;
use smallvec::SmallVec;

use super::ship::ShipState;
use crate::content::Content;
use crate::sim::barriers::Barriers;
use crate::sim::tick::Tick;

/// Moves the ship by `step`, as far as it can go. One that is invulnerable inside a wall flies out as it likes.
pub(super) fn slide(tick: &Tick, ship: &mut ShipState, step: Vec2, barriers: Barriers) {
    let room = tick.content.rules.ship_area();
    let hull = ship.hull(tick.content, tick.number);
    let mover = Mover::new(&hull, ship.at);
    let wanted = (ship.at + step).clamp(room.min, room.max);
    let is_clear = mover.first_touch(wanted - ship.at, &barriers).is_none();
    let passes_through = ship.invulnerable_ticks > 0 && mover.is_blocked(&barriers);
    let to = if is_clear || passes_through { wanted } else { mover.slide(wanted - ship.at, &barriers) };
    ship.step = to - ship.at;
    ship.at = to;
}

/// Whatever has moved onto the ship carries it along, as far as there is room. If no room is left, this returns the
/// ship's box and the box that crushes it.
pub(super) fn be_pushed(tick: &Tick, ship: &mut ShipState, barriers: Barriers) -> Option<(Rect, Rect)> {
    let rules = &tick.content.rules;
    let room = rules.ship_area();
    let hull = ship.hull(tick.content, tick.number);
    let mut steps = SmallVec::<[Vec2; 32]>::from_slice(&[barriers.scroll]);
    for solid in barriers.solids {
        if !steps.contains(&solid.step) {
            steps.push(solid.step);
        }
    }
    let mut at = ship.at;
    for step in steps {
        // All that moves alike pushes as one body. As that body sees it, the ship comes from where it was and slides.
        let pusher = barriers.by_step(move |other| other == step);
        let from = Mover::new(&hull, at + step);
        if from.first_touch(-step, &pusher).is_some() {
            let to = from.slide(-step, &pusher).clamp(room.min, room.max);
            at = Mover::new(&hull, at).slide(to - at, &barriers.by_step(move |other| other != step));
        }
    }

    let mover = Mover::new(&hull, at);
    let free = mover.way_out(&barriers, rules.max_squeeze_distance, |place| room.contains(place));
    let to = free.unwrap_or(at);
    ship.step += to - ship.at;
    ship.at = to;
    if free.is_some() {
        return None;
    }
    let (_, crusher) = mover.first_touch(Vec2::ZERO, &barriers)?;
    let crushed = hull.iter().map(|own| own.translated(to)).find(|own| own.overlaps(crusher));
    Some((crushed.unwrap_or(crusher), crusher))
}

/// Moves a ship that has just appeared to the nearest place where it is free.
pub(super) fn find_room(content: &Content, now: u32, ship: &mut ShipState, barriers: Barriers) {
    let room = content.rules.ship_area();
    let hull = ship.hull(content, now);
    if let Some(free) = Mover::new(&hull, ship.at).way_out(&barriers, room.size().y, |at| room.contains(at)) {
        ship.at = free;
    }
}
