//! Shows each pose's frame in the entity's `Sprite`.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::{Animator, HitframeSprite, Pose};

pub(crate) fn show_frames(
    sprites: Res<Assets<HitframeSprite>>,
    mut entities: Query<(&Animator, &Pose, &mut Sprite, &mut Anchor)>,
) {
    for (animator, pose, mut picture, mut anchor) in &mut entities {
        let Some(HitframeSprite { sprite, sheet }) = sprites.get(&animator.sprite) else { continue };
        let Some(animation) = sprite.animations.named(&animator.animation) else { continue };
        let frame = &animation.frames[pose.frame];
        let [x, y, width, height] = frame.source.map(|pixels| pixels as f32);
        picture.image = sheet.clone();
        picture.rect = Some(Rect::new(x, y, x + width, y + height));
        picture.custom_size = Some(vec2(width, height) * sprite.scale);
        picture.flip_x = animator.flip_x;
        picture.flip_y = animator.flip_y;
        // Bevy flips a picture in place, so the anchor has to move with the pivot.
        let sign = |flip| if flip { -1.0 } else { 1.0 };
        let pivot = vec2(frame.pivot.x / width - 0.5, 0.5 - frame.pivot.y / height);
        anchor.0 = pivot * vec2(sign(animator.flip_x), sign(animator.flip_y));
    }
}
