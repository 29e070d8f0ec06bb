//! What a press and a drag on the canvas do. The pointer's positions are in points on the screen.

use glam::Vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Frame, Hitbox, Id, Sprite};

use super::boxes::shifted;
use super::cursor::{Cursor, SpriteEdit};
use super::footprint::Footprint;
use super::form::{size_of, to_hundredths};
use super::frames::move_pivot;
use super::handles::Handle;
use super::kind_filter::KindFilter;
use super::options::SpriteOptions;
use super::range_edits::{Follower, reshaped_like};
use super::snap::Snap;
use super::tool::{Pen, Tool};
use super::view::{SpriteView, to_sheet};

/// A handle, a point or the pivot is grabbed from within this many points on the screen.
const REACH: f32 = 7.0;

/// A place on the screen, and how the sprite lay there at that moment.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub at: Vec2,
    pub view: SpriteView,
}

impl Pointer {
    /// The place in sheet pixels from the pivot.
    pub fn on_picture(self) -> Vec2 {
        to_sheet(self.view.picture, self.at)
    }

    /// The same for a box of this kind, which may stand upright on a picture that is turned.
    fn on_box(self, kind: BoxKind) -> Vec2 {
        to_sheet(self.view.of(kind), self.at)
    }

    /// The boxes under it that can be edited, smallest first, so that one inside another can be reached.
    pub fn boxes_under(self, boxes: &[Hitbox], filter: &KindFilter) -> Vec<usize> {
        let is_under = |&index: &usize| {
            filter.can_edit(boxes[index].kind_name()) && self.view.shape(&boxes[index]).distance_to(self.at) <= 0.0
        };
        let mut found: Vec<_> = (0..boxes.len()).filter(is_under).collect();
        let area = |&index: &usize| size_of(&boxes[index]).element_product();
        found.sort_by(|a, b| area(a).total_cmp(&area(b)));
        found
    }
}

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragTarget {
    /// The index of a box, and one of its handles.
    Handle(usize, Handle),
    Point(Id<Vec2>),
    Pivot,
    Box(usize),
    Nothing,
}

impl DragTarget {
    pub fn find(sprite: &Sprite, cursor: &Cursor, tool: Tool, filter: &KindFilter, pointer: Pointer) -> Self {
        if tool == Tool::Cells {
            return Self::Nothing;
        }
        let Pointer { at, view } = pointer;
        let boxes = cursor.boxes(sprite);
        let mut marks = Vec::new();
        for &index in &cursor.selected {
            for handle in Handle::all_of(&boxes[index]) {
                marks.push((handle.place(&boxes[index], view), Self::Handle(index, handle)));
            }
        }
        if tool == Tool::Select {
            let points = cursor.frame(sprite).points.iter();
            marks.extend(points.map(|(id, _, &point)| (view.picture.point(point), Self::Point(id))));
            marks.push((view.picture.at, Self::Pivot));
        }
        marks.retain(|(place, _)| place.distance(at) <= REACH);
        if let Some(&(_, nearest)) = marks.iter().min_by(|(a, _), (b, _)| a.distance(at).total_cmp(&b.distance(at))) {
            return nearest;
        }
        if tool != Tool::Select {
            return Self::Nothing;
        }
        // A selected box wins over a smaller one, so that it can be dragged after a second click has reached it.
        let under = pointer.boxes_under(boxes, filter);
        let chosen = under.iter().find(|index| cursor.selected.contains(index)).or(under.first());
        chosen.map_or(Self::Nothing, |&index| Self::Box(index))
    }
}

impl Cursor {
    /// Selects a box under the pointer. Clicking again goes on to the next that is there.
    pub fn click(&mut self, sprite: &Sprite, filter: &KindFilter, pointer: Pointer, extend: bool) {
        // A handle may lie outside its box, and a click on it must not drop the selection.
        let target = DragTarget::find(sprite, self, Tool::Select, filter, pointer);
        let under = pointer.boxes_under(self.boxes(sprite), filter);
        if under.is_empty() && matches!(target, DragTarget::Handle(..)) {
            return;
        }
        if extend {
            if let Some(&index) = under.first() {
                self.toggle(index);
            }
        } else {
            let next =
                under.iter().position(|&index| self.selected == [index]).map_or(0, |place| (place + 1) % under.len());
            self.selected = under.get(next).copied().into_iter().collect();
        }
    }
}

/// A drag that is under way. Each update starts again from how things were at the press, so that nothing drifts.
pub struct Drag {
    pub target: DragTarget,
    tool: Tool,
    pen: Pen,
    start: Pointer,
    frame: Frame,
    boxes: Vec<Hitbox>,
    selected: Vec<usize>,
    followers: Vec<(Follower, Hitbox)>,
}

impl Drag {
    /// With `extend`, the drag adds to the selection and does not replace it.
    pub fn begin(sprite: &Sprite, cursor: &mut Cursor, options: &SpriteOptions, start: Pointer, extend: bool) -> Self {
        let target = DragTarget::find(sprite, cursor, options.tool, &options.filter, start);
        let is_new_box = matches!(target, DragTarget::Box(index) if !cursor.selected.contains(&index));
        if !extend && (is_new_box || target == DragTarget::Nothing) {
            cursor.selected.clear();
        }
        if is_new_box && let DragTarget::Box(index) = target {
            cursor.toggle(index);
        }
        Self {
            target,
            tool: options.tool,
            pen: options.pen.clone(),
            start,
            frame: cursor.frame(sprite).clone(),
            boxes: cursor.boxes(sprite).to_vec(),
            selected: cursor.selected.clone(),
            followers: cursor.followers(sprite).map(|each| (each, each.hitbox(sprite, cursor).clone())).collect(),
        }
    }

    /// The rubber band on the screen, if this drag only selects.
    pub fn band(&self, to: Pointer) -> Option<Rect> {
        let only_selects = self.target == DragTarget::Nothing && self.tool == Tool::Select;
        only_selects.then(|| Rect::spanning(to.view.picture.point(self.start.on_picture()), to.at))
    }

    pub fn select_in(&self, band: Rect, view: SpriteView, cursor: &mut Cursor) {
        let caught =
            |index: &usize| self.selected.contains(index) || view.shape(&self.boxes[*index]).overlaps(band.into());
        cursor.selected = (0..self.boxes.len()).filter(caught).collect();
    }

    /// Makes the edit for a pointer that has reached `to`.
    pub fn update(&self, mut editing: SpriteEdit, to: Pointer, snaps: bool) {
        let snap = Snap::new(&self.frame, snaps);
        let ends = |kind| [self.start.on_box(kind), to.on_box(kind)];
        let step = |[from, to]: [Vec2; 2]| (to - from).map(|length| snap.length(length));
        match (self.target, self.tool) {
            (DragTarget::Nothing, Tool::Select) => {}
            (DragTarget::Nothing, Tool::Cells) => {
                let [from, to] = ends(BoxKind::Solid);
                *editing.boxes() = Footprint::new(&self.frame, editing.sprite.scale).painted(&self.boxes, from, to);
            }
            (DragTarget::Nothing, Tool::Draw) => {
                editing.boxes().clone_from(&self.boxes);
                editing.add([self.pen.draw(ends(self.pen.kind()), snap)]);
            }
            (DragTarget::Box(_), _) => {
                for &index in &self.selected {
                    let old = &self.boxes[index];
                    editing.boxes()[index].rect = shifted(old.rect, step(ends(old.kind)));
                }
                for (follower, old) in &self.followers {
                    follower.hitbox_mut(editing.sprite, editing.cursor).rect = shifted(old.rect, step(ends(old.kind)));
                }
            }
            (DragTarget::Handle(index, handle), _) => {
                let old = &self.boxes[index];
                let new = handle.dragged(old, ends(old.kind), snap);
                for (follower, other) in self.followers.iter().filter(|(follower, _)| follower.leader == index) {
                    *follower.hitbox_mut(editing.sprite, editing.cursor) = reshaped_like([old, &new], other);
                }
                editing.boxes()[index] = new;
            }
            (DragTarget::Point(id), _) => {
                editing.cursor.frame_mut(editing.sprite).points[id] = snap.corner(to.on_picture()).map(to_hundredths);
            }
            (DragTarget::Pivot, _) => {
                // The view has followed the pivot, so the pointer is measured from where that is now.
                let frame = editing.cursor.frame_mut(editing.sprite);
                let moved = step([self.start.on_picture(), to.on_picture() + frame.pivot - self.frame.pivot]);
                frame.clone_from(&self.frame);
                move_pivot(frame, (self.frame.pivot + moved).map(to_hundredths));
            }
        }
    }
}
