//! Pick-ups: tossed, falling or homing, and collected by any of the ship's `sensor` boxes.

use glam::Vec2;
use hitframe_core::geom::heading;
use hitframe_core::sprite::{BoxKind, Id};
use rand::RngExt;

use super::{Event, Status, World};
use crate::content::{Content, FIELD, PickupKind};

impl World {
    pub(super) fn toss_pickup(&mut self, content: &Content, kind: Id<PickupKind>, at: Vec2) {
        let [turn, strength]: [f32; 2] = [self.rng.random(), self.rng.random()];
        let step = heading((turn - 0.5) * 150.0) * content.rules.pickup_toss * (0.5 + strength / 2.0);
        self.pickups.add(content, kind, at, step, None);
    }

    pub(super) fn move_pickups(&mut self, content: &Content) {
        let rules = &content.rules;
        let ship_is_there = !matches!(self.player.status, Status::Lost(_));
        self.pickups.advance(content);
        for (index, item) in self.pickups.items.iter().enumerate() {
            let (at, step) = (self.pickups.moves.start(index), self.pickups.moves.step(index));
            let to_ship = (self.player.at - at).normalize_or_zero();
            let step = if ship_is_there && (content.pickups[item.kind].homing || self.schedule.outro > 0) {
                // Straight at the ship, so that it cannot go into orbit.
                to_ship * (step.length() + (rules.pickup_home - step.length()) * rules.pickup_ease)
            } else {
                step + (Vec2::Y * rules.pickup_fall - step) * rules.pickup_ease
            };
            let x = (at.x + step.x).clamp(rules.edge, FIELD.max.x - rules.edge);
            self.pickups.moves.set_step(index, step.with_x(x - at.x));
        }
    }

    pub(super) fn collect_pickups(&mut self, content: &Content) {
        let Some(ship) = self.ship_pose(content) else { return };
        self.target_ship(ship, |hitbox| hitbox.kind == BoxKind::Sensor);
        let top_power = content.ships[self.player.ship].weapons.len() - 1;
        for hit in self.collider.find(&self.pickups.moves, &content.shapes, &self.targets) {
            let (item, player) = (&mut self.pickups.items[hit.bullet], &mut self.player);
            let pickup = &content.pickups[item.kind];
            item.spent = true;
            self.events.push(Event::Collected { at: self.pickups.moves.end(hit.bullet), pickup: item.kind });
            if pickup.power > 0 && player.power < top_power {
                player.power = (player.power + pickup.power as usize).min(top_power);
                self.events.push(Event::PoweredUp);
            }
            player.bombs = (player.bombs + pickup.bombs).min(content.rules.most_bombs.max(player.bombs));
            self.score.points += u64::from(pickup.score);
        }
    }
}
