//! What is valid, and yet most likely a mistake.

use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, BoxKind, Hitbox, Id, Sprite};

use super::{Content, Enemy};

/// One of a sprite's box lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoxList {
    Frame(Id<Animation>, usize),
    Character,
    Override(Id<Vec<Hitbox>>),
}

/// A doubt about one box.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub list: BoxList,
    pub index: usize,
    pub cause: String,
}

/// `users` are the enemies that have this sprite.
pub fn lint_sprite(sprite: &Sprite, users: &[&Enemy]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut off_picture = |list, boxes: &[Hitbox], picture: Rect| {
        let off = boxes.iter().enumerate().filter(|(_, hitbox)| !Rect::from_xywh(hitbox.rect).overlaps(picture));
        warnings.extend(off.map(|(index, hitbox)| Warning {
            list,
            index,
            cause: format!("the {} box {:?} is wholly off its picture", hitbox.kind.name(), hitbox.rect),
        }));
    };
    let mut any_picture = Rect::NOTHING;
    for (id, _, animation) in sprite.animations.iter() {
        for (index, frame) in animation.frames.iter().enumerate() {
            off_picture(BoxList::Frame(id, index), &frame.boxes, frame.picture());
            any_picture = any_picture.union(frame.picture());
        }
    }
    off_picture(BoxList::Character, &sprite.boxes, any_picture);
    sprite.overrides.iter().for_each(|(id, _, boxes)| off_picture(BoxList::Override(id), boxes, any_picture));

    for (id, name, animation) in sprite.animations.iter().filter(|&(id, ..)| always_hides(sprite, id, users)) {
        warnings.extend(animation.frames.iter().position(|frame| !frame.boxes.is_empty()).map(|frame| Warning {
            list: BoxList::Frame(id, frame),
            index: 0,
            cause: format!("character-level boxes always hide the frame boxes of `{name}`"),
        }));
    }
    warnings
}

/// Judged by the states that show the animation; with none, by whether any list would let its boxes through.
fn always_hides(sprite: &Sprite, animation: Id<Animation>, users: &[&Enemy]) -> bool {
    let states = users.iter().flat_map(|enemy| enemy.states.items()).filter(|state| state.animation == animation);
    let hidden = states
        .map(|state| state.boxes.and_then(|id| sprite.overrides.get(id)).unwrap_or(&sprite.boxes))
        .map(|list| !list.is_empty());
    hidden
        .reduce(|a, b| a && b)
        .unwrap_or(!sprite.boxes.is_empty() && sprite.overrides.items().iter().all(|list| !list.is_empty()))
}

impl Content {
    pub fn users_of(&self, sprite: Id<Sprite>) -> Vec<&Enemy> {
        self.enemies.items().iter().filter(|enemy| enemy.sprite == sprite).collect()
    }

    /// Whether it has HP, and yet no state of its own, or of a part that passes damage to it, has a `hurt` box.
    pub fn can_never_be_hurt(&self, id: Id<Enemy>) -> bool {
        let (mut bearers, mut next) = (vec![id], 0);
        while let Some(enemy) = bearers.get(next).map(|&id| &self.enemies[id]) {
            let attached = enemy.states.items().iter().flat_map(|state| &state.spawns).filter(|spawn| spawn.attached);
            for part in enemy.parts.items().iter().map(|part| part.enemy).chain(attached.map(|spawn| spawn.enemy)) {
                if self.enemies[part].hp.is_none() && !bearers.contains(&part) {
                    bearers.push(part);
                }
            }
            next += 1;
        }
        self.enemies[id].hp.is_some() && !bearers.iter().any(|&id| self.has_hurt_box(&self.enemies[id]))
    }

    fn has_hurt_box(&self, enemy: &Enemy) -> bool {
        let sprite = &self.sprites[enemy.sprite];
        let living = enemy.states.iter().filter(|&(id, ..)| Some(id) != enemy.dying || id.index() == 0);
        let mut boxes = living.flat_map(|(_, _, state)| {
            let frames = &sprite.animations[state.animation].frames;
            frames.iter().flat_map(|frame| frame.boxes_in_force(sprite.character_boxes(state.boxes)))
        });
        boxes.any(|hitbox| hitbox.kind == BoxKind::Hurt && hitbox.damage > 0.0)
    }
}
