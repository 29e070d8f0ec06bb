//! What sustained fire on armour costs a player: the multiplier drains, and some of the fire may come back.

use glam::Vec2;

use crate::sim::projectiles::EnemyBullets;
use crate::sim::tick::Tick;
use crate::sim::{Event, Player};

pub(super) fn resolve(tick: &mut Tick, player: &mut Player, bullets: &mut EnemyBullets) {
    let rules = &tick.content.rules;
    let Some(steel) = rules.steel else { return };
    let multiplier = player.score().multiplier();
    let Some(at) = player.score.drain(steel) else { return };
    if player.score().multiplier() < multiplier {
        tick.events.push(Event::Drained { at });
    }
    let is_fair = at.distance(player.at()) >= rules.hold_fire_within && at.y <= rules.hold_fire_below;
    if let Some(ricochet) = steel.ricochet
        && ricochet.on.has(tick.difficulty)
        && is_fair
    {
        bullets.fire(tick, ricochet.bullet, at, (player.at() - at).normalize_or(Vec2::Y) * ricochet.speed);
    }
}
