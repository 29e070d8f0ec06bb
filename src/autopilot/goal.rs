//! Where the autopilot would like to be, danger aside.

use glam::{Vec2, vec2};

use crate::content::BoxKind;
use crate::geom::FIELD;
use crate::sim::World;

/// The band of the field in which it fights, and the distance that it keeps below a target.
const HIGHEST: f32 = 400.0;
const LOWEST: f32 = 560.0;
const STAND_OFF: f32 = 240.0;
/// It fetches nothing from above this.
const FETCH_BELOW: f32 = 200.0;
/// HP from which a target is worth the focused stream.
const TOUGH: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Goal {
    pub at: Vec2,
    pub focus: bool,
}

impl Goal {
    pub fn wait() -> Self {
        Self { at: vec2(FIELD.center().x, LOWEST - 40.0), focus: false }
    }

    /// The best of the pick-ups and `hurt` boxes. Each has a worth, in units that it would travel for it.
    pub fn choose(now: &World, future: &World) -> Option<Self> {
        let (content, ship) = (&*now.content, now.player.at);
        // Those of now, as the forecast may have collected them already.
        let pickups = now.pickups.items.iter().enumerate().filter_map(|(index, item)| {
            let (kind, at) = (&content.pickups[item.kind], now.pickups.moves.end(index));
            let worth = if kind.power + kind.bombs > 0 { 600.0 } else { 60.0 };
            (!kind.homing && at.y > FETCH_BELOW).then(|| (worth - at.distance(ship), Self { at, focus: false }))
        });
        let targets = future.cast.iter().flat_map(|(handle, actor)| {
            let hp: f32 = future.cast.lineage(handle).map(|owner| future.cast[owner].hp).sum();
            let boxes = actor.pose(content).boxes;
            let hurt = actor.exposed_boxes(content, |hitbox| hitbox.kind == BoxKind::Hurt);
            hurt.filter(|(_, rect)| rect.max.y < LOWEST - 60.0).map(move |(index, rect)| {
                let at = vec2(rect.center().x, (rect.max.y + STAND_OFF).clamp(HIGHEST, LOWEST));
                let worth = hp.min(100.0) + 100.0 * boxes[index].damage.min(2.0);
                (worth - (at.x - ship.x).abs(), Self { at, focus: hp >= TOUGH })
            })
        });
        pickups.chain(targets).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, goal)| goal)
    }
}
