//! What the ship's blade would meet if it were swung.

use glam::Vec2;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Id};

use super::sight::Sight;
use crate::content::Ship;

/// The variants are in the order of how much they are worth a swing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum InReach {
    Nothing,
    /// The blade would only cut bullets.
    Bullets,
    /// The blade would hit an enemy, or a bullet that can be batted.
    Target,
    /// The blade would parry a strike.
    Strike,
}

/// What is expected in reach of a ship at this place.
pub fn in_reach_of_blade(sight: Sight, kind: Id<Ship>, ship: Vec2) -> InReach {
    let content = sight.world.content();
    let Some(blade) = &content.ships[kind].blade else { return InReach::Nothing };
    let sprite = &content.sprites[blade.clip.sprite];
    let boxes = content.animation(blade.clip).frames.iter().flat_map(|frame| frame.boxes_in_force(&sprite.boxes));
    let placement = Placement::new(ship, sprite.scale);
    let edges = boxes.filter(|hitbox| hitbox.kind == BoxKind::Attack).map(|hitbox| hitbox.placed(placement).bounds());
    let bounds = edges.fold(Rect::NOTHING, Rect::union);
    // What is at the very edge may slip past, so the reach is taken as a little less.
    let reach = bounds.inflated(bounds.size() * -0.1);

    let pool = sight.world.bullets();
    let mut bullets = (0..pool.len()).filter(|&index| reach.contains(sight.bullet_place(index))).peekable();
    let any_bullet = bullets.peek().is_some();
    let can_be_batted = |index: usize| content.bullets[pool.items()[index].kind()].bat.is_some();
    if sight.bodies(reach).any(|seen| seen.hitbox.window && seen.shape.overlaps(reach.into())) {
        InReach::Strike
    } else if sight.targets(reach).next().is_some() || bullets.any(can_be_batted) {
        InReach::Target
    } else if any_bullet {
        InReach::Bullets
    } else {
        InReach::Nothing
    }
}
