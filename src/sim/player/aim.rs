//! Finds the nearest enemy that can be hurt, for a player's homing shots and patterns.

use glam::Vec2;
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::content::{Content, FIELD};
use crate::sim::{Enemies, Handle};

/// The middle of a `hurt` box, as far as that is on the field.
#[derive(Clone, Copy, Debug)]
pub(super) struct AimPoint {
    at: Vec2,
    /// The actor that loses HP when the box is hit.
    hp_owner: Handle,
}

/// The places worth aiming at in one tick. They are listed only if something asks.
pub(super) struct Aim<'a> {
    content: &'a Content,
    enemies: &'a Enemies,
    points: &'a mut Vec<AimPoint>,
    is_listed: bool,
}

impl<'a> Aim<'a> {
    /// `points` is only memory to work in.
    pub fn new(content: &'a Content, enemies: &'a Enemies, points: &'a mut Vec<AimPoint>) -> Self {
        Self { content, enemies, points, is_listed: false }
    }

    /// The nearest place at which a shot would take HP from an actor that is not one of the `spared`.
    pub fn nearest_to(&mut self, place: Vec2, spared: &[Handle]) -> Option<Vec2> {
        if !std::mem::replace(&mut self.is_listed, true) {
            self.list();
        }
        let places = self.points.iter().filter(|point| !spared.contains(&point.hp_owner)).map(|point| point.at);
        places.min_by(|a, b| a.distance_squared(place).total_cmp(&b.distance_squared(place)))
    }

    fn list(&mut self) {
        self.points.clear();
        let takes_damage = |hitbox: &Hitbox| hitbox.kind == BoxKind::Hurt && hitbox.damage > 0.0;
        for (handle, actor) in self.enemies.iter() {
            let Some(hp_owner) = self.enemies.hp_owner(self.content, handle) else { continue };
            let boxes = actor.exposed_boxes(self.content, takes_damage);
            self.points.extend(boxes.map(|(_, shape)| AimPoint { at: FIELD.nearest_to(shape.center()), hp_owner }));
        }
    }
}
