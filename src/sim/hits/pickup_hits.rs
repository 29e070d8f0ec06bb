//! Pick-ups against a ship: any of its `sensor` boxes collects them.

use hitframe_core::sprite::{BoxKind, Hitbox};

use super::Collision;
use crate::sim::projectiles::Pickups;
use crate::sim::tick::Tick;
use crate::sim::{Event, Player};

pub(super) fn resolve(tick: &mut Tick, collision: &mut Collision, player: &mut Player, pickups: &mut Pickups) {
    let content = tick.content;
    let Some(ship) = player.ship_pose(content, tick.number) else { return };
    let is_sensor = |hitbox: &Hitbox| hitbox.kind == BoxKind::Sensor;
    for hit in collision.against_ship(content, pickups.pool().moves(), ship, player.step(), is_sensor) {
        if let Some(pickup) = pickups.collect(hit.bullet) {
            tick.events.push(Event::Collected { at: pickups.pool().moves().end(hit.bullet), pickup });
            player.collect(tick, &content.pickups[pickup]);
        }
    }
}
