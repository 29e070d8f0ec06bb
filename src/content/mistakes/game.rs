//! A start that is off the field, a smooth sprite that is unknown, and ships, bullets and pick-ups that lack the box or
//! the rule by which they work.

use hitframe_core::files::unknown_name;
use hitframe_core::sprite::BoxKind;

use super::mistake::{Mistake, Subject};
use crate::content::{Clip, Content, FIELD};

pub(super) fn mistakes(content: &Content) -> Vec<Mistake> {
    let mut found = Vec::new();
    let start = content.rules.start;
    if FIELD.nearest_to(start) != start {
        let cause = format!("the ship's `start` {start} is off the field, which reaches from [0, 0] to {}", FIELD.max);
        found.push(Subject::Game.mistake(&["player", "start"], cause));
    }
    for (index, name) in content.rules.smooth_sprites.iter().enumerate() {
        if content.sprites.find(name).is_none() {
            let cause = unknown_name("sprite", name, content.sprites.names().iter().map(String::as_str));
            found.push(Subject::Game.mistake(&["smooth", &index.to_string()], cause));
        }
    }
    for (id, name, bullet) in content.bullets.iter() {
        if bullet.trail.is_none()
            && let Some(lack) = lack_of(content, bullet.shaped_clip.clip, BoxKind::Attack)
        {
            found.push(Subject::Bullet(id).mistake(&["bullets", name], format!("`{name}` can never hit: {lack}")));
        }
    }
    for (_, name, pickup) in content.pickups.iter() {
        if let Some(lack) = lack_of(content, pickup.shaped_clip.clip, BoxKind::Sensor) {
            found
                .push(Subject::Pickups.mistake(&["pickups", name], format!("`{name}` can never be collected: {lack}")));
        }
    }
    for (id, _, ship) in content.ships.iter() {
        let mut banks = ship.banks.iter().map(|&animation| Clip { sprite: ship.sprite, animation });
        if let Some(lack) = banks.find_map(|bank| lack_of(content, bank, BoxKind::Hurt)) {
            found.push(Subject::Ship(id).mistake(&["banks"], format!("the ship cannot be hit: {lack}")));
        }
        if ship.strike.is_some() && content.rules.hitframe.is_none() {
            let cause = "the strike can never be charged: game.toml has no [hitframe]".to_owned();
            found.push(Subject::Ship(id).mistake(&["strike"], cause));
        }
        let weapons = [
            ("bomb", ship.bomb.as_ref().map(|bomb| bomb.clip)),
            ("blade", ship.blade.as_ref().map(|blade| blade.clip)),
        ];
        for (key, clip) in weapons {
            if let Some(lack) = clip.and_then(|clip| lack_of(content, clip, BoxKind::Attack)) {
                found.push(Subject::Ship(id).mistake(&[key], format!("the {key} can never hit: {lack}")));
            }
        }
    }
    found
}

/// Says that no frame of the clip has a box of this kind in force, if that is so.
fn lack_of(content: &Content, clip: Clip, kind: BoxKind) -> Option<String> {
    let sprite = &content.sprites[clip.sprite];
    let mut boxes = content.animation(clip).frames.iter().flat_map(|frame| frame.boxes_in_force(&sprite.boxes));
    if boxes.any(|hitbox| hitbox.kind == kind) {
        return None;
    }
    let animation = sprite.animations.name(clip.animation);
    Some(format!("`{animation}` of the sprite `{}` has no `{}` box", content.sprites.name(clip.sprite), kind.name()))
}
