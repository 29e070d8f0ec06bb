//! Pick-ups against a ship: any of its `sensor` boxes collects them.

use super::{Collision, PassKind};
use crate::sim::projectiles::Pickups;
use crate::sim::tick::Tick;
use crate::sim::{Event, Player};

/// Returns the power levels that the pick-ups held.
pub(super) fn resolve(tick: &mut Tick, collision: &mut Collision, player: &mut Player, pickups: &mut Pickups) -> u32 {
    let content = tick.content;
    let Some(ship) = player.ship_pose(content, tick.number) else { return 0 };
    let mut power = 0;
    for hit in collision.against_ship(content, PassKind::Pickups, pickups.pool().moves(), ship, player.step()) {
        if let Some(pickup) = pickups.collect(hit.bullet) {
            tick.events.push(Event::Collected { at: pickups.pool().moves().end(hit.bullet), pickup });
            player.collect(tick, &content.pickups[pickup]);
            power += content.pickups[pickup].power;
        }
    }
    power
}
