//! Enemy bullets that meet walls: they stop or bounce (rule 11).

use glam::Vec2;
use hitframe_core::collide::{Mover, Ricochet};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::shots::SIDES;
use super::{Event, World};
use crate::content::Content;

impl World {
    pub(super) fn rebound_bullets(&mut self, content: &Content) {
        let exposed = self.ship_pose(content).filter(|_| self.player.safety == 0);
        let hurt = exposed.into_iter().flat_map(|pose| pose.boxes_of(BoxKind::Hurt));
        let ship = hurt.fold(Rect::NOTHING, |all, (_, rect)| all.union(rect));
        for index in 0..self.bullets.items.len() {
            if self.bullets.items[index].grounded && !self.bullets.items[index].spent {
                self.rebound(content, index, ship);
            }
        }
    }

    fn rebound(&mut self, content: &Content, index: usize, ship: Rect) {
        let moves = &self.bullets.moves;
        let boxes = content.shapes.boxes(moves.shape(index));
        let mut flight = Ricochet::new(boxes, moves.start(index), moves.step(index));
        loop {
            let (mover, bounces) = (Mover::new(boxes, flight.at()), self.bullets.items[index].bounces > 0);
            let walls = (self.walls(), bounces.then_some(SIDES));
            let Some((time, wall)) = mover.first_touch(flight.rest(), &walls) else { return };
            // A leg that reaches the ship before the wall is left as the bullet's move, for the ship to meet.
            if mover.first_touch(flight.rest() * time, &[ship]).is_some() {
                return;
            }
            let before = flight;
            if !(bounces && flight.bounce(&walls)) {
                self.bullets.items[index].spent = true;
                return self.events.push(Event::WallHit { at: wall.nearest_to(flight.at() + flight.rest() * time) });
            }
            let flip = Vec2::select(flight.velocity().cmpeq(before.velocity()), Vec2::ONE, Vec2::NEG_ONE);
            let bullet = &mut self.bullets.items[index];
            bullet.bounces -= u8::from(flip != Vec2::ONE);
            self.gunfire.reflect(bullet.script, flip);
            self.bullets.moves.set_end(index, flight.at() + flight.rest(), flight.velocity());
        }
    }
}
