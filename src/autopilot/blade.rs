//! What the ship's blade would meet if it were swung.

use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::sim::World;

#[derive(PartialEq)]
pub enum InReach {
    Nothing,
    /// The blade would only cut bullets.
    Bullets,
    /// The blade would hit an enemy, or a bullet that can be batted.
    Target,
}

pub fn in_reach_of_blade(world: &World) -> InReach {
    let content = world.content();
    let Some(blade) = &content.ships[world.player().ship()].blade else { return InReach::Nothing };
    let sprite = &content.sprites[blade.clip.sprite];
    let boxes = content.animation(blade.clip).frames.iter().flat_map(|frame| frame.boxes_in_force(&sprite.boxes));
    let placement = Placement::new(world.player().at(), sprite.scale);
    let edges = boxes.filter(|hitbox| hitbox.kind == BoxKind::Attack).map(|hitbox| hitbox.placed(placement).bounds());
    let bounds = edges.fold(Rect::NOTHING, Rect::union);
    let reach = bounds.inflated(bounds.size() * -0.1);

    let mut enemies = world.enemies().iter().flat_map(|(_, actor)| actor.exposed_boxes(content, Hitbox::stops_shots));
    let pool = world.bullets();
    let mut bullets = (0..pool.len()).filter(|&index| reach.contains(pool.moves().end(index))).peekable();
    let any_bullet = bullets.peek().is_some();
    let can_be_batted = |index: usize| content.bullets[pool.items()[index].kind()].bat.is_some();
    if enemies.any(|(_, shape)| shape.overlaps(reach.into())) || bullets.any(can_be_batted) {
        InReach::Target
    } else if any_bullet {
        InReach::Bullets
    } else {
        InReach::Nothing
    }
}
