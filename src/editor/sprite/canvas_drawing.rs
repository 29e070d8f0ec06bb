//! Draws the canvas: one frame, large, with its boxes, handles, pivot and points.

use egui::{Align2, Color32, Painter, Shape, Stroke};
use glam::{Vec2, vec2};
use hitframe_core::geom::{Placement, Rect, RoundedRect, heading};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};

use super::cursor::Level;
use super::drag::DragTarget;
use super::footprint::Footprint;
use super::handles::Handle;
use super::panels::SpritePanels;
use super::snap::snapped;
use super::tool::Tool;
use super::view::{SpriteView, to_sheet};
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::{draw_label, to_pos2, to_vec2};
use crate::editor::shared::shapes::{draw_box, draw_shape, outline_shape};
use crate::editor::shared::theme::{ACCENT, BACKDROP, DARK, POINT};

/// The pixel grid shows from this zoom on.
const MIN_GRID_ZOOM: f32 = 5.0;
/// In a longer list than this, only the selected boxes get a label.
const MAX_LABELLED_BOXES: usize = 12;
/// At most this many boxes of other frames are outlined, for a tween or for a range.
const MAX_PREVIEWED_BOXES: usize = 256;

impl SpritePanels<'_> {
    pub(super) fn draw_picture(&self, painter: &Painter, view: SpriteView) {
        let cursor = &self.editor.document.cursor;
        let sprite = self.editor.document.sprite();
        let frames = &sprite.animations[cursor.animation].frames;
        let frame = cursor.frame(sprite);
        painter.rect_filled(painter.clip_rect(), 4.0, DARK);
        let second = self.options.second_sprite.as_ref().map(|other| other.picture(sprite));
        for picture in second.into_iter().chain([frame.picture()]) {
            draw_shape(painter, view.picture.rounded_rect(picture.into()), BACKDROP, Stroke::NONE);
        }
        self.draw_second_sprite(painter, view);
        let mut onion = Vec::new();
        if self.options.onion {
            let before = cursor.frame.checked_sub(1).map(|index| &frames[index]);
            onion.extend(before.map(|frame| (frame, Color32::from_rgb(255, 120, 120))));
            onion.extend(frames.get(cursor.frame + 1).map(|frame| (frame, Color32::from_rgb(120, 255, 160))));
        }
        if let Some(sheet) = &self.sheet {
            for (other, tint) in &onion {
                sheet.draw(painter, other, view.picture, tint.gamma_multiply(0.4));
            }
            sheet.draw(painter, frame, view.picture, Color32::WHITE);
            if self.options.show_uncovered {
                self.draw_uncovered(painter, sheet, view.picture);
            }
        }
        for (other, tint) in onion {
            for hitbox in self.shown(&other.boxes) {
                outline_shape(painter, view.shape(hitbox), Stroke::new(1.0, tint.gamma_multiply(0.55)));
            }
        }
        if self.options.tool == Tool::Cells {
            draw_cells(painter, Footprint::new(frame, sprite.scale), view.of(BoxKind::Solid));
        } else if self.options.grid && view.zoom() >= MIN_GRID_ZOOM {
            draw_grid(painter, frame, view.picture);
        }
    }

    /// Draws the boxes, the selection's handles, the points and the pivot. `target` is what the pointer is on.
    pub(super) fn draw_marks(&self, painter: &Painter, view: SpriteView, target: DragTarget) {
        let cursor = &self.editor.document.cursor;
        let sprite = self.editor.document.sprite();
        let frame = cursor.frame(sprite);
        let character_boxes = cursor.character_boxes(sprite);
        let boxes = cursor.boxes(sprite);
        let overridden = !character_boxes.is_empty() || cursor.level != Level::Frame;
        self.draw_boxes(painter, &frame.boxes, view, if overridden { 0.3 } else { 1.0 });
        self.draw_boxes(painter, character_boxes, view, 1.0);
        for follower in cursor.followers(sprite).take(MAX_PREVIEWED_BOXES) {
            let hitbox = follower.hitbox(sprite, cursor);
            outline_shape(painter, view.shape(hitbox), Stroke::new(1.0, self.color_of(hitbox).gamma_multiply(0.5)));
        }
        if self.editor.canvas.previews_tween && self.editor.allows(Command::Tween, self.options) {
            self.draw_tween(painter, view);
        }
        for (index, hitbox) in boxes.iter().enumerate() {
            let has_room = cursor.selected.contains(&index) || boxes.len() <= MAX_LABELLED_BOXES;
            if has_room && self.options.filter.shows(hitbox.kind_name()) {
                draw_caption(painter, hitbox, view.shape(hitbox), self.color_of(hitbox));
            }
        }
        for &index in &cursor.selected {
            outline_shape(painter, view.shape(&boxes[index]), Stroke::new(1.0, Color32::WHITE));
            for handle in Handle::all_of(&boxes[index]) {
                draw_handle(painter, handle, &boxes[index], view, target == DragTarget::Handle(index, handle));
            }
        }
        for (_, name, &point) in frame.points.iter() {
            let at = view.picture.point(point);
            painter.circle(to_pos2(at), 4.0, POINT, Stroke::new(1.5, DARK));
            draw_label(painter, to_pos2(at + Vec2::X * 7.0), Align2::LEFT_CENTER, name, POINT);
        }
        let pivot = view.picture.at;
        for stroke in [Stroke::new(3.5, DARK), Stroke::new(1.5, Color32::WHITE)] {
            painter.circle_stroke(to_pos2(pivot), 4.5, stroke);
            for arm in [Vec2::X, Vec2::Y] {
                painter.line_segment([to_pos2(pivot - arm * 9.0), to_pos2(pivot + arm * 9.0)], stroke);
            }
        }
    }

    /// Outlines the boxes that a tween would put on the frames between, and those that it would end at.
    fn draw_tween(&self, painter: &Painter, view: SpriteView) {
        let document = &self.editor.document;
        let Ok(tweened) = self.options.tween.boxes(document.sprite(), &document.cursor, self.options.snap) else {
            return;
        };
        for step in tweened.iter().step_by(tweened.len() / MAX_PREVIEWED_BOXES + 1) {
            draw_shape(painter, view.shape(&step.hitbox), ACCENT.gamma_multiply(0.08), Stroke::new(1.0, ACCENT));
        }
        self.draw_boxes(painter, &document.animation().frames[document.cursor.anchor].boxes, view, 0.6);
    }

    pub(super) fn draw_boxes(&self, painter: &Painter, boxes: &[Hitbox], view: SpriteView, opacity: f32) {
        for hitbox in self.shown(boxes) {
            draw_box(painter, hitbox.kind, view.shape(hitbox), self.color_of(hitbox).gamma_multiply(opacity));
        }
    }
}

/// Puts the box's name and damage at its top left, touching its shape.
fn draw_caption(painter: &Painter, hitbox: &Hitbox, shape: RoundedRect, color: Color32) {
    let damage = if hitbox.damage == 1.0 { String::new() } else { format!(" x{}", hitbox.damage) };
    let window = if hitbox.window { ", window" } else { "" };
    let text = format!("{}{damage}{window}", hitbox.name.as_deref().unwrap_or(hitbox.kind_name()));
    let at = shape.nearest_to(shape.bounds().min);
    let anchor = if shape.is_plain() { Align2::LEFT_BOTTOM } else { Align2::RIGHT_BOTTOM };
    draw_label(painter, to_pos2(at - Vec2::Y), anchor, text, color);
}

/// A square resizes, a disc moves a capsule's tip, an arrow on a stalk turns, and a diamond rounds.
fn draw_handle(painter: &Painter, handle: Handle, hitbox: &Hitbox, view: SpriteView, is_hovered: bool) {
    let at = handle.place(hitbox, view);
    let size = if is_hovered { 1.3 } else { 1.0 };
    let rim = Stroke::new(1.0, DARK);
    let stalk = [handle.root(hitbox, view), at].map(to_pos2);
    match handle {
        Handle::Edge(_) | Handle::Width(_) => {
            let square = Rect::around(at, Vec2::splat(8.0 * size));
            draw_shape(painter, RoundedRect::new(square, view.shape(hitbox).rotation(), 0.0), Color32::WHITE, rim);
        }
        Handle::Tip(_) => _ = painter.circle(to_pos2(at), 5.0 * size, Color32::WHITE, rim),
        Handle::Round => {
            painter.line_segment(stalk, Stroke::new(1.0, ACCENT));
            let diamond = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|arm| to_pos2(at + arm * 6.0 * size));
            painter.add(Shape::convex_polygon(diamond.into(), ACCENT, rim));
        }
        Handle::Turn => {
            painter.line_segment(stalk, Stroke::new(1.0, Color32::WHITE));
            painter.circle(to_pos2(at), 8.0 * size, Color32::WHITE, rim);
            let on_arrow = |degrees: f32, radius: f32| to_pos2(at + heading(degrees) * radius * size);
            let arc = (2..=12).map(|step| on_arrow(step as f32 * 30.0 + 30.0, 4.2)).collect();
            painter.add(Shape::line(arc, Stroke::new(1.4, DARK)));
            let head = vec![on_arrow(10.0, 1.2), on_arrow(10.0, 7.2), on_arrow(65.0, 5.0)];
            painter.add(Shape::convex_polygon(head, DARK, Stroke::NONE));
        }
    }
}

fn draw_cells(painter: &Painter, footprint: Footprint, view: Placement) {
    let size = footprint.size.as_vec2();
    let stroke = Stroke::new(1.0, Color32::from_white_alpha(70));
    let columns = (0..=footprint.size.x).map(|x| [vec2(x as f32, 0.0), vec2(x as f32, size.y)]);
    for ends in columns.chain((0..=footprint.size.y).map(|y| [vec2(0.0, y as f32), vec2(size.x, y as f32)])) {
        painter.line_segment(ends.map(|end| to_pos2(view.point(footprint.corner(end)))), stroke);
    }
}

/// Draws the pixel grid over the part of the picture that shows.
fn draw_grid(painter: &Painter, frame: &Frame, view: Placement) {
    let room = painter.clip_rect();
    let corners = [room.left_top(), room.right_top(), room.left_bottom(), room.right_bottom()];
    let corners = corners.map(|corner| to_sheet(view, to_vec2(corner)));
    let around = Rect::spanning(corners[0], corners[3]).union(Rect::spanning(corners[1], corners[2]));
    if !around.overlaps(frame.picture()) {
        return;
    }
    let seen = around.intersection(frame.picture());
    let first = snapped(frame.pivot, seen.min);
    let stroke = Stroke::new(1.0, Color32::from_black_alpha(40));
    for axis in [0, 1] {
        for step in 0..=(seen.max[axis] - first[axis]) as u32 {
            let mut ends = [seen.min, seen.max];
            ends.iter_mut().for_each(|end| end[axis] = first[axis] + step as f32);
            painter.line_segment(ends.map(|end| to_pos2(view.point(end))), stroke);
        }
    }
}
