//! The pictures of sprites and terrain, as textures that the editor can draw.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use egui::{Color32, Painter, TextureHandle, TextureOptions};
use glam::{Vec2, vec2};
use hitframe_core::files::Problem;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::Frame;
use image::RgbaImage;

use super::paint::{to_egui, to_pos2, to_vec2};
use super::theme::{DIM, ERROR};
use crate::formats::load_image;
use crate::platform::{Fetch, FileStamp, fetch_now, fetch_state, file_stamp};

/// While a picture is being fetched, the editor looks for it this often.
const FETCH_POLL: Duration = Duration::from_millis(100);

pub struct Sheet {
    pub image: RgbaImage,
    pub texture: TextureHandle,
}

impl Sheet {
    /// A picture that is too large for the device gets a smaller texture.
    pub fn new(context: &egui::Context, image: RgbaImage) -> Self {
        let max_side = context.input(|input| input.max_texture_side) as u32;
        let width = image.width().min(max_side);
        let height = image.height().min(max_side);
        let shrunk = (image.dimensions() != (width, height)).then(|| image::imageops::thumbnail(&image, width, height));
        let pixels = egui::ColorImage::from_rgba_unmultiplied(
            [width as usize, height as usize],
            shrunk.as_ref().unwrap_or(&image),
        );
        let options = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
        Self { texture: context.load_texture("sheet", pixels, options), image }
    }

    pub fn draw(&self, painter: &Painter, frame: &Frame, view: Placement, tint: Color32) {
        let mut mesh = egui::Mesh::with_texture(self.texture.id());
        mesh.add_rect_with_uv(to_egui(frame.picture()), self.texture_coordinates(frame.source, 0.0), tint);
        for vertex in &mut mesh.vertices {
            vertex.pos = to_pos2(view.point(to_vec2(vertex.pos)));
        }
        painter.add(mesh);
    }

    /// Stretches a rectangle of the sheet over an area. Half a texel is left off, so that tiles show no seams.
    pub fn draw_part(&self, painter: &Painter, source: [u32; 4], area: egui::Rect, tint: Color32) {
        painter.image(self.texture.id(), area, self.texture_coordinates(source, 0.49), tint);
    }

    /// A rectangle of pixels, less an `inset` on each side, on a texture that is 1 by 1.
    fn texture_coordinates(&self, source: [u32; 4], inset: f32) -> egui::Rect {
        let size = vec2(self.image.width() as f32, self.image.height() as f32);
        let source = Rect::from_xywh(source.map(|number| number as f32)).inflated(Vec2::splat(-inset));
        to_egui(Rect { min: source.min / size, max: source.max / size })
    }
}

/// Why a picture cannot be shown.
#[derive(Clone)]
pub enum Missing {
    Unreadable(Problem),
    Awaited(Fetch),
}

impl Missing {
    pub fn show(&self, ui: &mut egui::Ui) {
        match self {
            Self::Unreadable(problem) => ui.colored_label(ERROR, problem.to_string()),
            Self::Awaited(Fetch::Failed(why)) => ui.colored_label(ERROR, why),
            Self::Awaited(_) => ui.colored_label(DIM, "Loading the picture..."),
        };
    }
}

/// Asks for a picture that has not been fetched, and for a frame in which to look for it again.
pub fn await_picture(context: &egui::Context, path: &Path) -> Result<(), Missing> {
    let paths = [path.to_owned()];
    fetch_now(&paths);
    match fetch_state(&paths) {
        Fetch::Done => Ok(()),
        awaited => {
            context.request_repaint_after(FETCH_POLL);
            Err(Missing::Awaited(awaited))
        }
    }
}

type Decoded = Result<Rc<Sheet>, Missing>;

/// The pictures in use, by path, each with the stamp that its file had when it was read.
#[derive(Default)]
pub struct Sheets(HashMap<PathBuf, (Option<FileStamp>, Decoded)>);

impl Sheets {
    pub fn get(&mut self, context: &egui::Context, path: &Path) -> Decoded {
        await_picture(context, path)?;
        let decode = || Ok(Rc::new(Sheet::new(context, load_image(path).map_err(Missing::Unreadable)?)));
        let load = || (file_stamp(path), decode());
        self.0.entry(path.to_owned()).or_insert_with(load).1.clone()
    }

    pub fn has(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// Forgets the pictures whose files have changed.
    pub fn refresh(&mut self) {
        self.0.retain(|path, (then, _)| file_stamp(path) == *then);
    }
}
