//! The pictures of sprites and terrain, as textures that the editor can draw.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Color32, Painter, TextureHandle, TextureOptions};
use glam::{Vec2, vec2};
use hitframe_core::files::Problem;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::Frame;
use image::RgbaImage;

use super::paint::{to_egui, to_pos2};
use crate::formats::load_image;
use crate::platform::{FileStamp, file_stamp};

pub struct Sheet {
    pub image: RgbaImage,
    pub texture: TextureHandle,
}

impl Sheet {
    /// A picture that is too large for the device gets a smaller texture.
    pub fn new(context: &egui::Context, image: RgbaImage) -> Self {
        let max_side = context.input(|input| input.max_texture_side) as u32;
        let (width, height) = (image.width().min(max_side), image.height().min(max_side));
        let shrunk = (image.dimensions() != (width, height)).then(|| image::imageops::thumbnail(&image, width, height));
        let pixels = egui::ColorImage::from_rgba_unmultiplied(
            [width as usize, height as usize],
            shrunk.as_ref().unwrap_or(&image),
        );
        let options = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
        Self { texture: context.load_texture("sheet", pixels, options), image }
    }

    /// Draws a frame that is turned about its pivot. `rotation` is the cosine and sine of the angle.
    pub fn draw_turned(&self, painter: &Painter, frame: &Frame, view: Placement, rotation: Vec2, tint: Color32) {
        let size = vec2(self.image.width() as f32, self.image.height() as f32);
        let source = Rect::from_xywh(frame.source.map(|number| number as f32));
        let picture = frame.picture();
        let mut mesh = egui::Mesh::with_texture(self.texture.id());
        let corners = egui::Rect::from_min_max(to_pos2(view.point(picture.min)), to_pos2(view.point(picture.max)));
        mesh.add_rect_with_uv(corners, to_egui(Rect { min: source.min / size, max: source.max / size }), tint);
        mesh.rotate(egui::emath::Rot2::from_angle(rotation.to_angle()), to_pos2(view.at));
        painter.add(mesh);
    }

    /// Stretches a rectangle of the sheet over an area. Half a texel is left off, so that tiles show no seams.
    pub fn draw_part(&self, painter: &Painter, source: [u32; 4], area: egui::Rect, tint: Color32) {
        let size = vec2(self.image.width() as f32, self.image.height() as f32);
        let source = Rect::from_xywh(source.map(|number| number as f32)).inflated(Vec2::splat(-0.49));
        painter.image(self.texture.id(), area, to_egui(Rect { min: source.min / size, max: source.max / size }), tint);
    }

    pub fn draw(&self, painter: &Painter, frame: &Frame, view: Placement, tint: Color32) {
        self.draw_turned(painter, frame, view, Vec2::X, tint);
    }
}

type Decoded = Result<Rc<Sheet>, Problem>;

/// The pictures in use, by path, each with the stamp that its file had when it was read.
#[derive(Default)]
pub struct Sheets(HashMap<PathBuf, (Option<FileStamp>, Decoded)>);

impl Sheets {
    pub fn get(&mut self, context: &egui::Context, path: &Path) -> Decoded {
        let load = || (file_stamp(path), load_image(path).map(|image| Rc::new(Sheet::new(context, image))));
        self.0.entry(path.to_owned()).or_insert_with(load).1.clone()
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// Forgets the pictures whose files have changed.
    pub fn refresh(&mut self) {
        self.0.retain(|path, (then, _)| file_stamp(path) == *then);
    }
}
