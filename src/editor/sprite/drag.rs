//! What a press and a drag on the canvas do. Positions are in sheet pixels from the frame's pivot.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Frame, Hitbox, Id, Sprite};

use super::boxes::{rounded_xywh, shifted, snapped, to_hundredths};
use super::cursor::{Cursor, SpriteEdit};
use super::footprint::Footprint;
use super::frames::move_pivot;
/// For each handle, the side that it moves on each axis: -1, 0 or 1.
pub const HANDLES: [Vec2; 8] = [
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 1.0),
    vec2(1.0, 1.0),
    vec2(0.0, -1.0),
    vec2(0.0, 1.0),
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Draw(BoxKind),
    /// Paints the footprint.
    Cells,
}

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragTarget {
    /// The index of a box, and one of [`HANDLES`].
    Handle(usize, Vec2),
    Point(Id<Vec2>),
    Pivot,
    Box(usize),
    Nothing,
}

pub fn handle_at(rect: Rect, sides: Vec2) -> Vec2 {
    rect.center() + rect.size() * sides / 2.0
}

/// The boxes at a place, smallest first, so that one inside another can be reached.
pub fn boxes_at(boxes: &[Hitbox], at: Vec2) -> Vec<usize> {
    let mut found: Vec<_> = (0..boxes.len()).filter(|&index| Rect::from_xywh(boxes[index].rect).contains(at)).collect();
    let area = |&index: &usize| boxes[index].rect[2] * boxes[index].rect[3];
    found.sort_by(|a, b| area(a).total_cmp(&area(b)));
    found
}

impl DragTarget {
    /// `reach` is how near the pointer must come to a handle or a point.
    pub fn find(sprite: &Sprite, cursor: &Cursor, tool: Tool, at: Vec2, reach: f32) -> Self {
        if tool == Tool::Cells {
            return Self::Nothing;
        }
        let boxes = cursor.boxes(sprite);
        let mut marks = Vec::new();
        for &index in &cursor.selected {
            let rect = Rect::from_xywh(boxes[index].rect);
            marks.extend(HANDLES.map(|sides| (handle_at(rect, sides), Self::Handle(index, sides))));
        }
        if tool == Tool::Select {
            marks.extend(cursor.frame(sprite).points.iter().map(|(id, _, &point)| (point, Self::Point(id))));
            marks.push((Vec2::ZERO, Self::Pivot));
        }
        marks.retain(|(place, _)| place.distance(at) <= reach);
        if let Some(&(_, nearest)) = marks.iter().min_by(|(a, _), (b, _)| a.distance(at).total_cmp(&b.distance(at))) {
            return nearest;
        }
        if tool != Tool::Select {
            return Self::Nothing;
        }
        // A selected box wins over a smaller one, so that it can be dragged after a second click has reached it.
        let under = boxes_at(boxes, at);
        let chosen = under.iter().find(|index| cursor.selected.contains(index)).or(under.first());
        chosen.map_or(Self::Nothing, |&index| Self::Box(index))
    }
}

impl Cursor {
    /// Selects a box at a place. Clicking again goes on to the next that is there.
    pub fn click(&mut self, sprite: &Sprite, at: Vec2, extend: bool) {
        let under = boxes_at(self.boxes(sprite), at);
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
    target: DragTarget,
    tool: Tool,
    start: Vec2,
    frame: Frame,
    boxes: Vec<Hitbox>,
    selected: Vec<usize>,
}

impl Drag {
    /// With `extend`, the drag adds to the selection and does not replace it.
    pub fn begin(sprite: &Sprite, cursor: &mut Cursor, tool: Tool, start: Vec2, reach: f32, extend: bool) -> Self {
        let target = DragTarget::find(sprite, cursor, tool, start, reach);
        let is_new_box = matches!(target, DragTarget::Box(index) if !cursor.selected.contains(&index));
        if !extend && (is_new_box || target == DragTarget::Nothing) {
            cursor.selected.clear();
        }
        if is_new_box && let DragTarget::Box(index) = target {
            cursor.toggle(index);
        }
        Self {
            target,
            tool,
            start,
            frame: cursor.frame(sprite).clone(),
            boxes: cursor.boxes(sprite).to_vec(),
            selected: cursor.selected.clone(),
        }
    }

    /// The rubber band, if this drag only selects.
    pub fn band(&self, to: Vec2) -> Option<Rect> {
        (self.target == DragTarget::Nothing && self.tool == Tool::Select).then(|| Rect::spanning(self.start, to))
    }

    pub fn select_in(&self, band: Rect, cursor: &mut Cursor) {
        let caught =
            |index: &usize| self.selected.contains(index) || Rect::from_xywh(self.boxes[*index].rect).overlaps(band);
        cursor.selected = (0..self.boxes.len()).filter(caught).collect();
    }

    /// Makes the edit for a pointer that has reached `to`, which is measured from the pivot as it is now.
    pub fn update(&self, mut editing: SpriteEdit, to: Vec2, snap: bool) {
        let to = to + editing.cursor.frame(editing.sprite).pivot - self.frame.pivot;
        let place = |at: Vec2| if snap { snapped(&self.frame, at) } else { at };
        let moved = if snap { (to - self.start).round() } else { to - self.start };
        let at_least = Vec2::splat(if snap { 1.0 } else { 0.1 });
        let between = |a: Vec2, b: Vec2| rounded_xywh(Rect { min: a.min(b), max: a.max(b).max(a.min(b) + at_least) });
        match (self.target, self.tool) {
            (DragTarget::Nothing, Tool::Select) => {}
            (DragTarget::Nothing, Tool::Cells) => {
                *editing.boxes() =
                    Footprint::new(&self.frame, editing.sprite.scale).painted(&self.boxes, self.start, to);
            }
            (DragTarget::Nothing, Tool::Draw(kind)) => {
                editing.boxes().clone_from(&self.boxes);
                editing.add([Hitbox::new(kind, between(place(self.start), place(to)))]);
            }
            (DragTarget::Box(_), _) => {
                for &index in &self.selected {
                    editing.boxes()[index].rect = shifted(self.boxes[index].rect, moved);
                }
            }
            (DragTarget::Handle(index, sides), _) => {
                let rect = Rect::from_xywh(self.boxes[index].rect);
                let dragged = place(handle_at(rect, sides) + to - self.start);
                let min = Vec2::select(sides.cmplt(Vec2::ZERO), dragged, rect.min);
                editing.boxes()[index].rect = between(min, Vec2::select(sides.cmpgt(Vec2::ZERO), dragged, rect.max));
            }
            (DragTarget::Point(id), _) => {
                editing.cursor.frame_mut(editing.sprite).points[id] = place(to).map(to_hundredths)
            }
            (DragTarget::Pivot, _) => {
                let frame = editing.cursor.frame_mut(editing.sprite);
                frame.clone_from(&self.frame);
                move_pivot(frame, (self.frame.pivot + moved).map(to_hundredths));
            }
        }
    }
}
