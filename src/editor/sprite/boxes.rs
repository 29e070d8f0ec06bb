//! Edits of boxes, within the cursor's list and across frames.

use glam::Vec2;
use hitframe_core::sprite::{Frame, Hitbox, Sprite};

use super::cursor::{Cursor, Level, SpriteEdit};
use super::form::{set_angle, to_hundredths};
use super::view::SpriteView;

/// How far a duplicate lies from its original, so that it can be seen.
const DUPLICATE_OFFSET: Vec2 = Vec2::splat(2.0);

/// Moves a box's rectangle. A coordinate that does not move is not rounded either.
pub fn shifted([x, y, width, height]: [f32; 4], by: Vec2) -> [f32; 4] {
    let along = |start: f32, step: f32| if step == 0.0 { start } else { to_hundredths(start + step) };
    [along(x, by.x), along(y, by.y), width, height]
}

/// The frames that boxes are applied or fitted to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Range,
    Animation,
    Sprite,
}

impl Scope {
    /// Its frames, in one slice for each animation.
    pub(super) fn runs_of_frames<'a>(self, sprite: &'a mut Sprite, cursor: &Cursor) -> Vec<&'a mut [Frame]> {
        match self {
            Self::Range => vec![&mut sprite.animations[cursor.animation].frames[cursor.range()]],
            Self::Animation => vec![&mut sprite.animations[cursor.animation].frames],
            Self::Sprite => sprite.animations.items_mut().iter_mut().map(|animation| &mut *animation.frames).collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    X,
    Y,
}

/// How lists and logs call a box.
pub fn box_label(index: usize, hitbox: &Hitbox) -> String {
    let name = hitbox.name.as_ref().map_or(String::new(), |name| format!(" \"{name}\""));
    format!("{index} {}{name}{}", hitbox.kind_name(), if hitbox.window { " window" } else { "" })
}

/// Whether a box has anything that auto-fit and painted cells do not give. They never replace such a box.
pub fn is_made_by_hand(hitbox: &Hitbox) -> bool {
    hitbox.name.is_some() || hitbox.damage != 1.0 || hitbox.window || !hitbox.data.is_empty()
}

/// Finds the box in `to` that has the same kind and name as `from[index]`. If several boxes have them, the first is
/// paired with the first, the second with the second, and so on.
pub fn counterpart(from: &[Hitbox], index: usize, to: &[Hitbox]) -> Option<usize> {
    let alike = |other: &Hitbox| other.kind_name() == from[index].kind_name() && other.name == from[index].name;
    let place = from[..index].iter().filter(|other| alike(other)).count();
    (0..to.len()).filter(|&other| alike(&to[other])).nth(place)
}

/// Puts `hitbox` in place of the counterpart of `from[index]`, or adds it.
pub fn replace_counterpart(from: &[Hitbox], index: usize, hitbox: Hitbox, frame: &mut Frame) {
    match counterpart(from, index, &frame.boxes) {
        Some(place) => frame.boxes[place] = hitbox,
        None => frame.boxes.push(hitbox),
    }
}

impl Cursor {
    /// Goes to the frame of `place`. The level stays, and the selected boxes' counterparts are selected there.
    pub fn move_to(&mut self, sprite: &Sprite, place: Self) {
        let mut selected = self.selected.clone();
        if self.level == Level::Frame {
            let counterpart_of = |&index: &usize| counterpart(self.boxes(sprite), index, place.boxes(sprite));
            selected = self.selected.iter().filter_map(counterpart_of).collect();
            selected.sort_unstable();
        }
        *self = Self { level: self.level, selected, ..place };
    }
}

impl SpriteEdit<'_> {
    pub fn boxes(&mut self) -> &mut Vec<Hitbox> {
        self.cursor.boxes_mut(self.sprite)
    }

    /// Makes the same change to the selected boxes, and to their counterparts on the other frames of the range.
    pub fn change_selected(&mut self, mut change: impl FnMut(&mut Hitbox)) {
        let followers: Vec<_> = self.cursor.followers(self.sprite).collect();
        for follower in followers {
            change(follower.hitbox_mut(self.sprite, self.cursor));
        }
        self.change_on_this_frame(change);
    }

    pub fn change_on_this_frame(&mut self, mut change: impl FnMut(&mut Hitbox)) {
        let boxes = self.cursor.boxes_mut(self.sprite);
        for &index in &self.cursor.selected {
            change(&mut boxes[index]);
        }
    }

    /// Nudges the selected boxes along whichever of the sheet's axes looks most like `by` on the screen.
    pub fn nudge_as_seen(&mut self, view: SpriteView, by: Vec2) {
        self.change_selected(|hitbox| hitbox.rect = shifted(hitbox.rect, view.step_like(hitbox.kind, by)));
    }

    /// Turns each selected box clockwise about its own centre.
    pub fn turn(&mut self, degrees: f32) {
        self.change_selected(|hitbox| set_angle(hitbox, hitbox.angle + degrees));
    }

    /// Mirrors the selected boxes about the pivot.
    pub fn mirror(&mut self, axis: Axis) {
        self.change_selected(|hitbox| {
            let [x, y, width, height] = &mut hitbox.rect;
            match axis {
                Axis::X => *x = to_hundredths(-*x - *width),
                Axis::Y => *y = to_hundredths(-*y - *height),
            }
            // Subtracting from zero never gives -0.
            hitbox.angle = 0.0 - hitbox.angle;
        });
    }

    /// Adds these boxes, and selects them.
    pub fn add(&mut self, new: impl IntoIterator<Item = Hitbox>) {
        let boxes = self.cursor.boxes_mut(self.sprite);
        let first = boxes.len();
        boxes.extend(new);
        self.cursor.selected = (first..boxes.len()).collect();
    }

    pub fn duplicate(&mut self) {
        let boxes = self.cursor.boxes(self.sprite);
        let copies: Vec<_> = self.cursor.selected.iter().map(|&index| boxes[index].clone()).collect();
        self.add(copies);
        self.change_on_this_frame(|hitbox| hitbox.rect = shifted(hitbox.rect, DUPLICATE_OFFSET));
    }

    /// Deletes the selected boxes, and their counterparts on the other frames of the range.
    pub fn delete(&mut self) {
        let mut followers: Vec<_> = self.cursor.followers(self.sprite).collect();
        followers.sort_by_key(|follower| std::cmp::Reverse(follower.index));
        for follower in followers {
            self.frames()[follower.frame].boxes.remove(follower.index);
        }
        self.delete_on_this_frame();
    }

    pub fn delete_on_this_frame(&mut self) {
        for index in std::mem::take(&mut self.cursor.selected).into_iter().rev() {
            self.boxes().remove(index);
        }
    }

    /// Moves the selected boxes one place toward the start of the list, where they win ties, or toward its end.
    pub fn reorder(&mut self, earlier: bool) {
        let boxes = self.cursor.boxes_mut(self.sprite);
        let selected = &mut self.cursor.selected;
        for turn in 0..selected.len() {
            let which = if earlier { turn } else { selected.len() - 1 - turn };
            let to = if earlier { selected[which].wrapping_sub(1) } else { selected[which] + 1 };
            if to < boxes.len() && !selected.contains(&to) {
                boxes.swap(selected[which], to);
                selected[which] = to;
            }
        }
    }

    /// Copies the selected boxes over their counterparts in other frames. With none selected, it copies the whole list.
    pub fn apply(&mut self, scope: Scope) {
        let cursor = &*self.cursor;
        let source = cursor.boxes(self.sprite).to_vec();
        for frame in scope.runs_of_frames(self.sprite, cursor).into_iter().flatten() {
            if cursor.selected.is_empty() {
                frame.boxes.clone_from(&source);
            }
            for &index in &cursor.selected {
                replace_counterpart(&source, index, source[index].clone(), frame);
            }
        }
    }
}
