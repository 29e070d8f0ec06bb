//! Pictures that the game turns, while their boxes stay upright.

use hitframe_core::sprite::{BoxKind, Hitbox};

use super::mistake::{Mistake, Subject};
use crate::content::{Clip, Content, Facing};

/// A box is nearly square if its longer side is at most this many times its shorter.
const MAX_ASPECT: f32 = 1.4;
/// A box is about the pivot if its centre is within this share of its shorter side from it.
const MAX_OFFSET: f32 = 0.25;

pub(super) fn mistakes(content: &Content) -> Vec<Mistake> {
    let mut found = Vec::new();
    for (id, name, bullet) in content.bullets.iter() {
        let clip = bullet.shaped_clip.clip;
        if bullet.turns && is_left_behind(content, clip, &content.sprites[clip.sprite].boxes) {
            found.push(Subject::Bullet(id).mistake(&["bullets", name], cause(content, clip, name)));
        }
    }
    for (id, name, enemy) in content.enemies.iter() {
        // One warning is enough for an enemy, as one key mends all its states.
        for (_, state_name, state) in enemy.states.iter() {
            let clip = Clip { sprite: enemy.sprite, animation: state.animation };
            let turns = state.facing != Facing::Down || state.turn.is_some();
            if turns && is_left_behind(content, clip, content.sprites[enemy.sprite].character_boxes(state.boxes)) {
                found.push(Subject::Enemy(id).mistake(&["states", state_name], cause(content, clip, name)));
                break;
            }
        }
    }
    found
}

fn cause(content: &Content, clip: Clip, name: &str) -> String {
    let sprite = content.sprites.name(clip.sprite);
    format!("`{name}` turns its picture, and its boxes stay upright; give the sprite `{sprite}` `boxes_turn = true`")
}

/// Whether a turn of the clip's picture would leave any of its boxes in the wrong place. `solid` boxes never turn.
fn is_left_behind(content: &Content, clip: Clip, character_boxes: &[Hitbox]) -> bool {
    if content.sprites[clip.sprite].boxes_turn {
        return false;
    }
    let mut boxes = content.animation(clip).frames.iter().flat_map(|frame| frame.boxes_in_force(character_boxes));
    boxes.any(|hitbox| hitbox.kind != BoxKind::Solid && !suits_every_angle(hitbox))
}

fn suits_every_angle(hitbox: &Hitbox) -> bool {
    let rect = hitbox.shape().rect();
    let shorter = rect.size().min_element();
    rect.size().max_element() <= shorter * MAX_ASPECT && rect.center().length() <= shorter * MAX_OFFSET
}
