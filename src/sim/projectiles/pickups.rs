//! Pick-ups in flight: tossed, falling or homing.

use glam::Vec2;
use hitframe_core::geom::heading;
use hitframe_core::sprite::Id;

use super::{Pool, near_field};
use crate::content::{Content, FIELD, PickupKind};
use crate::sim::content_change::ContentChange;
use crate::sim::ship_positions::ShipPositions;
use crate::sim::tick::Tick;

/// A pick-up is tossed within a fan of this many degrees about straight up.
const TOSS_FAN: f32 = 150.0;

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Pickups(Pool<PickupKind>);

impl Pickups {
    pub fn pool(&self) -> &Pool<PickupKind> {
        &self.0
    }

    /// Adds a pick-up that is at rest.
    pub fn place(&mut self, content: &Content, kind: Id<PickupKind>, at: Vec2) {
        self.0.add(content, kind, at, Vec2::ZERO);
    }

    /// Adds a pick-up that is thrown up in a random direction.
    pub fn toss(&mut self, tick: &mut Tick, kind: Id<PickupKind>, at: Vec2) {
        let direction = (tick.random.fraction() - 0.5) * TOSS_FAN;
        let strength = 0.5 + tick.random.fraction() / 2.0;
        self.0.add(tick.content, kind, at, heading(direction) * tick.content.rules.pickup_toss * strength);
    }

    /// Chooses each pick-up's move for this tick. With `all_home`, even those that would fall fly to a ship.
    pub fn advance(&mut self, content: &Content, ships: &ShipPositions, all_home: bool) {
        let rules = &content.rules;
        self.0.advance(content);
        for index in 0..self.0.len() {
            let at = self.0.moves().start(index);
            let step = self.0.moves().step(index);
            let homes = all_home || content.pickups[self.0.items()[index].kind()].homing;
            let step = if homes && !ships.is_empty() {
                // It flies straight at the ship, so that it cannot go into orbit.
                let speed = step.length() + (rules.pickup_home - step.length()) * rules.pickup_ease;
                (ships.nearest_to(at) - at).normalize_or_zero() * speed
            } else {
                step + (Vec2::Y * rules.pickup_fall - step) * rules.pickup_ease
            };
            let x = (at.x + step.x).clamp(rules.edge_margin, FIELD.max.x - rules.edge_margin);
            self.0.set_step(content, index, step.with_x(x - at.x));
        }
    }

    /// Takes a pick-up off the field, unless another ship has already done so.
    pub fn collect(&mut self, index: usize) -> Option<Id<PickupKind>> {
        self.0.spend(index).then(|| self.0.items()[index].kind())
    }

    pub fn remove_finished(&mut self, content: &Content) {
        // A pick-up that is tossed over the top falls back in.
        self.0.remove_finished(content, near_field().swept(Vec2::NEG_Y * FIELD.max.y), |_| {});
    }

    pub fn hot_reload(&mut self, change: ContentChange) {
        self.0.hot_reload(change, |_| {});
    }
}
