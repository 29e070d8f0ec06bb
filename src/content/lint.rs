//! Finds the boxes that are valid, and yet most likely a mistake.

use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, BoxKind, Hitbox, Id, Sprite};

use super::{Content, Enemy, reachable};

/// One of a sprite's box lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoxList {
    Frame(Id<Animation>, usize),
    Character,
    Override(Id<Vec<Hitbox>>),
}

/// A likely mistake in one box.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub list: BoxList,
    /// The box's place in its list.
    pub index: usize,
    pub cause: String,
}

/// The warnings about a sprite. `users` are the enemies that have it.
pub fn lint_sprite(sprite: &Sprite, users: &[&Enemy]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut any_picture = Rect::NOTHING;
    for (id, _, animation) in sprite.animations.iter() {
        for (index, frame) in animation.frames.iter().enumerate() {
            warnings.extend(boxes_off_picture(BoxList::Frame(id, index), &frame.boxes, frame.picture()));
            any_picture = any_picture.union(frame.picture());
        }
    }
    warnings.extend(boxes_off_picture(BoxList::Character, &sprite.boxes, any_picture));
    for (id, _, boxes) in sprite.overrides.iter() {
        warnings.extend(boxes_off_picture(BoxList::Override(id), boxes, any_picture));
    }

    for (id, name, animation) in sprite.animations.iter() {
        if let Some(frame) = animation.frames.iter().position(|frame| !frame.boxes.is_empty())
            && frame_boxes_are_always_hidden(sprite, id, users)
        {
            let cause = format!("character-level boxes always hide the frame boxes of `{name}`");
            warnings.push(Warning { list: BoxList::Frame(id, frame), index: 0, cause });
        }
    }
    warnings
}

fn boxes_off_picture(list: BoxList, boxes: &[Hitbox], picture: Rect) -> impl Iterator<Item = Warning> {
    let off = boxes.iter().enumerate().filter(move |(_, hitbox)| !hitbox.shape().bounds().overlaps(picture));
    off.map(move |(index, hitbox)| Warning {
        list,
        index,
        cause: format!("the {} box {:?} is wholly off its picture", hitbox.kind_name(), hitbox.rect),
    })
}

/// Whether character-level boxes replace an animation's frame boxes in every state that shows it. If no state does,
/// every list that a state could choose counts.
fn frame_boxes_are_always_hidden(sprite: &Sprite, animation: Id<Animation>, users: &[&Enemy]) -> bool {
    let states = users.iter().flat_map(|enemy| enemy.states.items()).filter(|state| state.animation == animation);
    let hidden = states
        .map(|state| state.boxes.and_then(|id| sprite.overrides.get(id)).unwrap_or(&sprite.boxes))
        .map(|list| !list.is_empty());
    hidden
        .reduce(|a, b| a && b)
        .unwrap_or(!sprite.boxes.is_empty() && sprite.overrides.items().iter().all(|list| !list.is_empty()))
}

impl Content {
    /// The enemies that have this sprite.
    pub fn users_of(&self, sprite: Id<Sprite>) -> Vec<&Enemy> {
        self.enemies.items().iter().filter(|enemy| enemy.sprite == sprite).collect()
    }

    /// Whether an enemy has HP, and yet neither it nor a part that passes damage to it has a `hurt` box in any state.
    pub fn can_never_be_hurt(&self, id: Id<Enemy>) -> bool {
        // These are the enemy and every attached enemy that passes its damage on to it.
        let sharers = reachable([id], |owner| {
            self.enemies[owner].attached_enemies().filter(|&part| self.enemies[part].hp.is_none())
        });
        self.enemies[id].hp.is_some() && !sharers.iter().any(|&id| self.has_hurt_box(&self.enemies[id]))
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
