//! Draws frames and boxes. A `Placement` carries sheet pixels to the screen, just as it carries them to the field.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, StrokeKind, TextureHandle, TextureOptions};
use glam::{Vec2, vec2};
use hitframe_core::files::Problem;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};
use image::RgbaImage;

use super::theme::{WELL, kind_color};
use crate::editor::reload::{Stamp, stamp};
use crate::formats::load_image;

pub fn pos(place: Vec2) -> Pos2 {
    Pos2::new(place.x, place.y)
}

pub fn place(pos: Pos2) -> Vec2 {
    vec2(pos.x, pos.y)
}

pub fn on_screen(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(pos(rect.min), pos(rect.max))
}

/// From the screen back to the sprite.
pub fn unplace(lens: Placement, screen: Pos2) -> Vec2 {
    (place(screen) - lens.at) / lens.scale
}

/// Shows `subject` as large as fits in the middle of `room`.
pub fn fitted(subject: Rect, room: egui::Rect) -> Placement {
    let scale = (vec2(room.width(), room.height()) / subject.size()).min_element().max(0.001);
    Placement::new(place(room.center()) - subject.center() * scale, scale)
}

pub struct Sheet {
    pub image: RgbaImage,
    pub texture: TextureHandle,
}

impl Sheet {
    pub fn new(context: &egui::Context, image: RgbaImage) -> Self {
        let longest = context.input(|input| input.max_texture_side) as u32;
        let (width, height) = (image.width().min(longest), image.height().min(longest));
        let shrunk = (image.dimensions() != (width, height)).then(|| image::imageops::thumbnail(&image, width, height));
        let pixels = egui::ColorImage::from_rgba_unmultiplied(
            [width as usize, height as usize],
            shrunk.as_ref().unwrap_or(&image),
        );
        let options = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
        Self { texture: context.load_texture("sheet", pixels, options), image }
    }

    /// `rotation` is the cosine and sine of its turn about the pivot.
    pub fn draw_turned(&self, painter: &Painter, frame: &Frame, lens: Placement, rotation: Vec2, tint: Color32) {
        let size = vec2(self.image.width() as f32, self.image.height() as f32);
        let source = Rect::from_xywh(frame.source.map(|number| number as f32));
        let picture = frame.picture();
        let mut mesh = egui::Mesh::with_texture(self.texture.id());
        let corners = egui::Rect::from_min_max(pos(lens.point(picture.min)), pos(lens.point(picture.max)));
        mesh.add_rect_with_uv(corners, on_screen(Rect { min: source.min / size, max: source.max / size }), tint);
        mesh.rotate(egui::emath::Rot2::from_angle(rotation.to_angle()), pos(lens.at));
        painter.add(mesh);
    }

    /// A rectangle of the sheet, stretched over an area. Half a texel is left off, so that tiles show no seams.
    pub fn draw_part(&self, painter: &Painter, source: [u32; 4], area: egui::Rect, tint: Color32) {
        let size = vec2(self.image.width() as f32, self.image.height() as f32);
        let source = Rect::from_xywh(source.map(|number| number as f32)).inflated(Vec2::splat(-0.49));
        painter.image(
            self.texture.id(),
            area,
            on_screen(Rect { min: source.min / size, max: source.max / size }),
            tint,
        );
    }

    pub fn draw(&self, painter: &Painter, frame: &Frame, lens: Placement, tint: Color32) {
        self.draw_turned(painter, frame, lens, Vec2::X, tint);
    }
}

type Decoded = Result<Rc<Sheet>, Problem>;

/// The pictures in use.
#[derive(Default)]
pub struct Sheets(HashMap<PathBuf, (Stamp, Decoded)>);

impl Sheets {
    pub fn get(&mut self, context: &egui::Context, path: &Path) -> Decoded {
        let load = || (stamp(path), load_image(path).map(|image| Rc::new(Sheet::new(context, image))));
        self.0.entry(path.to_owned()).or_insert_with(load).1.clone()
    }

    /// Forgets those whose files have changed.
    pub fn refresh(&mut self) {
        self.0.retain(|path, (then, _)| stamp(path) == *then);
    }
}

/// Each kind has a texture of its own besides its colour: hurt is plain, guard is hatched, attack has a cross, solid
/// has a double line, and sensor is dashed.
pub fn draw_box(painter: &Painter, kind: BoxKind, rect: egui::Rect, opacity: f32) {
    let color = kind_color(kind).gamma_multiply(opacity);
    let (line, faint) = (Stroke::new(1.5, color), Stroke::new(1.0, color.gamma_multiply(0.45)));
    let painter = painter.with_clip_rect(rect.expand(1.0));
    // Only what shows is hatched or dashed, however far the canvas is zoomed.
    let seen = rect.intersect(painter.clip_rect().expand(4.0));
    if !seen.is_positive() {
        return;
    }
    painter.rect_filled(rect, 0.0, color.gamma_multiply(if kind == BoxKind::Sensor { 0.05 } else { 0.16 }));
    match kind {
        BoxKind::Guard => {
            for x in (0..(seen.width() + seen.height()) as usize).step_by(9).map(|x| seen.left() + x as f32) {
                painter.line_segment([Pos2::new(x, seen.top()), Pos2::new(x - seen.height(), seen.bottom())], faint);
            }
        }
        BoxKind::Attack => {
            painter.line_segment([rect.left_top(), rect.right_bottom()], faint);
            painter.line_segment([rect.right_top(), rect.left_bottom()], faint);
        }
        BoxKind::Solid => drop(painter.rect_stroke(rect.shrink(3.5), 0.0, faint, StrokeKind::Inside)),
        BoxKind::Sensor => {
            let round = [seen.left_top(), seen.right_top(), seen.right_bottom(), seen.left_bottom(), seen.left_top()];
            return painter.extend(Shape::dashed_line(&round, line, 5.0, 4.0));
        }
        _ => {}
    }
    painter.rect_stroke(rect, 0.0, line, StrokeKind::Inside);
}

pub fn draw_boxes(painter: &Painter, boxes: &[Hitbox], lens: Placement, opacity: f32) {
    boxes.iter().for_each(|hitbox| draw_box(painter, hitbox.kind, on_screen(hitbox.placed(lens)), opacity));
}

/// Small text that reads over anything.
pub fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: impl ToString, color: Color32) {
    let galley = painter.layout_no_wrap(text.to_string(), FontId::proportional(11.0), color);
    let rect = anchor.anchor_size(at, galley.size() + egui::vec2(6.0, 2.0));
    painter.rect_filled(rect, 2.0, WELL.gamma_multiply(0.8));
    painter.galley(rect.min + egui::vec2(3.0, 1.0), galley, color);
}
