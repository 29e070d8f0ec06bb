//! Edits of boxes, within the cursor's list and across frames.

use glam::{Vec2, Vec4};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Frame, Hitbox, MAX_BOXES};

use super::cursor::Editing;

/// How far a duplicate lies from its original, so that it can be seen.
const DUPLICATE_OFFSET: Vec2 = Vec2::splat(2.0);

/// To hundredths, so that files stay readable.
pub fn tidy(number: f32) -> f32 {
    ((f64::from(number) * 100.0).round() / 100.0) as f32 + 0.0
}

pub fn xywh(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(tidy)
}

pub fn shifted([x, y, width, height]: [f32; 4], by: Vec2) -> [f32; 4] {
    let along = |start: f32, step: f32| if step == 0.0 { start } else { tidy(start + step) };
    [along(x, by.x), along(y, by.y), width, height]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Range,
    Animation,
    Sprite,
}

/// The box in `to` that stands for `from[index]`: of those of its kind and name, the one at the same place.
fn counterpart(from: &[Hitbox], index: usize, to: &[Hitbox]) -> Option<usize> {
    let alike = |other: &Hitbox| other.kind == from[index].kind && other.name == from[index].name;
    let place = from[..index].iter().filter(|other| alike(other)).count();
    (0..to.len()).filter(|&other| alike(&to[other])).nth(place)
}

/// Puts `hitbox` in place of the counterpart of `from[index]`, or adds it.
fn put(from: &[Hitbox], index: usize, hitbox: Hitbox, frame: &mut Frame) {
    match counterpart(from, index, &frame.boxes) {
        Some(place) => frame.boxes[place] = hitbox,
        None if frame.boxes.len() < MAX_BOXES => frame.boxes.push(hitbox),
        None => {}
    }
}

impl Editing<'_> {
    pub fn boxes(&mut self) -> &mut Vec<Hitbox> {
        self.cursor.boxes_mut(self.sprite)
    }

    pub fn change_selected(&mut self, mut change: impl FnMut(&mut Hitbox)) {
        let boxes = self.cursor.boxes_mut(self.sprite);
        self.cursor.selected.iter().for_each(|&index| change(&mut boxes[index]));
    }

    pub fn nudge(&mut self, by: Vec2) {
        self.change_selected(|hitbox| hitbox.rect = shifted(hitbox.rect, by));
    }

    /// About the pivot, on axis 0 or 1.
    pub fn mirror(&mut self, axis: usize) {
        self.change_selected(|hitbox| hitbox.rect[axis] = tidy(-hitbox.rect[axis] - hitbox.rect[axis + 2]));
    }

    /// As many as the limit has room for. They become the selection.
    pub fn add(&mut self, new: impl IntoIterator<Item = Hitbox>) {
        let boxes = self.cursor.boxes_mut(self.sprite);
        let first = boxes.len();
        boxes.extend(new.into_iter().take(MAX_BOXES - first));
        self.cursor.selected = (first..boxes.len()).collect();
    }

    pub fn duplicate(&mut self) {
        let boxes = self.cursor.boxes(self.sprite);
        let copies: Vec<_> = self.cursor.selected.iter().map(|&index| boxes[index].clone()).collect();
        self.add(copies);
        self.nudge(DUPLICATE_OFFSET);
    }

    pub fn delete(&mut self) {
        for index in std::mem::take(&mut self.cursor.selected).into_iter().rev() {
            self.boxes().remove(index);
        }
    }

    /// Moves the selected boxes one place toward the start of the list, where they win ties, or toward its end.
    pub fn reorder(&mut self, earlier: bool) {
        let (boxes, selected) = (self.cursor.boxes_mut(self.sprite), &mut self.cursor.selected);
        for turn in 0..selected.len() {
            let which = if earlier { turn } else { selected.len() - 1 - turn };
            let to = if earlier { selected[which].wrapping_sub(1) } else { selected[which] + 1 };
            if to < boxes.len() && !selected.contains(&to) {
                boxes.swap(std::mem::replace(&mut selected[which], to), to);
            }
        }
    }

    /// Copies the selected boxes over their counterparts in other frames; with none selected, the whole list.
    pub fn apply(&mut self, scope: Scope) {
        let (source, cursor) = (self.cursor.boxes(self.sprite).to_vec(), &*self.cursor);
        let frames: Vec<&mut Frame> = match scope {
            Scope::Range => self.sprite.animations[cursor.animation].frames[cursor.range()].iter_mut().collect(),
            Scope::Animation => self.sprite.animations[cursor.animation].frames.iter_mut().collect(),
            Scope::Sprite => {
                self.sprite.animations.items_mut().iter_mut().flat_map(|animation| &mut animation.frames).collect()
            }
        };
        for frame in frames {
            if cursor.selected.is_empty() {
                frame.boxes.clone_from(&source);
            }
            cursor.selected.iter().for_each(|&index| put(&source, index, source[index].clone(), frame));
        }
    }

    /// Fills the frames inside the range with the selected boxes, or all, on their way to their counterparts at its
    /// other end. Returns how many boxes had one.
    pub fn tween(&mut self, snap: bool) -> usize {
        let (cursor, frames) = (&*self.cursor, &mut self.sprite.animations[self.cursor.animation].frames);
        let (from, to) = (frames[cursor.frame].boxes.clone(), frames[cursor.anchor].boxes.clone());
        let chosen = (0..from.len()).filter(|index| cursor.selected.is_empty() || cursor.selected.contains(index));
        let pairs: Vec<_> = chosen.filter_map(|index| Some((index, counterpart(&from, index, &to)?))).collect();
        for between in cursor.range().filter(|&index| index != cursor.frame && index != cursor.anchor) {
            let (frame, share) = (
                &mut frames[between],
                between.abs_diff(cursor.frame) as f32 / cursor.anchor.abs_diff(cursor.frame) as f32,
            );
            for &(start, end) in &pairs {
                let mut rect = Rect::from_xywh(Vec4::from(from[start].rect).lerp(to[end].rect.into(), share).into());
                if snap {
                    let min = snapped(frame, rect.min);
                    rect = Rect { min, max: snapped(frame, rect.max).max(min + 1.0) };
                }
                let [x, y, width, height] = xywh(rect);
                put(&from, start, from[start].clone().with_rect([x, y, width.max(0.01), height.max(0.01)]), frame);
            }
        }
        pairs.len()
    }
}

/// The corner of a sheet pixel that is nearest to `place`. Both are measured from the pivot, which need not lie on one.
pub fn snapped(frame: &Frame, place: Vec2) -> Vec2 {
    (place + frame.pivot).round() - frame.pivot
}
