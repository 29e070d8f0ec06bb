//! One tick of an enemy bullet that meets walls: it stops or bounces (rule 11).

use glam::Vec2;
use hitframe_core::collide::{Mover, PlacedMask, Ricochet};
use hitframe_core::geom::Rect;

use crate::sim::barriers::SIDES;

/// What the walls did to a bullet.
pub(super) struct WallContact {
    /// If it bounced: where its move now ends, and its new velocity.
    pub redirected: Option<(Vec2, Vec2)>,
    /// The factor on each axis by which its bounces have mirrored it.
    pub flip: Vec2,
    /// If a wall stopped it: the place on that wall.
    pub stopped_at: Option<Vec2>,
}

/// Flies a bullet with these `boxes` among the walls, using up its `bounces`. `ships` are the bounds of the hurt boxes.
pub(super) fn fly_among_walls(
    boxes: &[Rect],
    start: Vec2,
    step: Vec2,
    bounces: &mut u8,
    walls: Option<PlacedMask>,
    ships: &[Rect],
) -> WallContact {
    let mut contact = WallContact { redirected: None, flip: Vec2::ONE, stopped_at: None };
    let mut flight = Ricochet::new(boxes, start, step);
    loop {
        let mover = Mover::new(boxes, flight.at());
        let can_bounce = *bounces > 0;
        let walls = (walls, can_bounce.then_some(SIDES));
        let Some((time, wall)) = mover.first_touch(flight.rest(), &walls) else { return contact };
        // A leg that reaches a ship before the wall is left as the bullet's move, for that ship to meet.
        if mover.first_touch(flight.rest() * time, ships).is_some() {
            return contact;
        }
        let velocity = flight.velocity();
        if !(can_bounce && flight.bounce(&walls)) {
            contact.stopped_at = Some(wall.nearest_to(flight.at() + flight.rest() * time));
            return contact;
        }
        if flight.velocity() != velocity {
            *bounces -= 1;
        }
        contact.flip *= Vec2::select(flight.velocity().cmpeq(velocity), Vec2::ONE, Vec2::NEG_ONE);
        contact.redirected = Some((flight.at() + flight.rest(), flight.velocity()));
    }
}
