//! The form that every reader of sprites fills in, and how it becomes a sprite.

use anyhow::{Result, ensure};
use glam::{IVec2, Vec2};
use hitframe_core::files::document::MAX_COORDINATE;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, Frame, Hitbox, MAX_BOXES, MAX_FRAME_TICKS, MAX_FRAMES, Play, Sprite, Table};
use image::RgbaImage;

use super::naming_rules::choose_roles;
use super::options::{Options, Role};
use super::packing::{MAX_SHEET_SIDE, UnpackedSprite};
use super::report::Report;
use crate::content::TICKS_PER_SECOND;

/// How long a frame lasts if its source gives it no duration.
pub const DEFAULT_MILLISECONDS: u32 = 100;
/// The pictures may hold several sheets' worth of pixels, since equal ones share a place once they are packed.
const MAX_PIXELS: u64 = 4 * (MAX_SHEET_SIDE as u64).pow(2);

/// A named box, or a point if it has no size.
#[derive(Clone, Debug)]
pub struct Shape {
    pub name: String,
    /// The area is in pixels from the canvas's top left.
    pub area: Rect,
}

impl Shape {
    fn is_point(&self) -> bool {
        self.area.size() == Vec2::ZERO
    }
}

/// One picture on its canvas, with its boxes and points. Any number of animations can show it.
#[derive(Clone, Default)]
pub struct SourceFrame {
    /// The picture's index in [`Artwork::pictures`].
    pub picture: usize,
    /// Where the picture's top left lies on the canvas.
    pub offset: IVec2,
    /// The pivot on the canvas, which counts unless the options give one.
    pub pivot: Vec2,
    pub shapes: Vec<Shape>,
}

pub struct SourceAnimation {
    pub name: String,
    pub play: Play,
    pub steps: Vec<Step>,
}

/// One showing of a frame in an animation.
pub struct Step {
    /// The frame's index in [`Artwork::frames`].
    pub frame: usize,
    pub milliseconds: u32,
}

impl SourceAnimation {
    /// Makes a loop of frames that have no durations of their own.
    pub fn untimed(name: &str, frames: impl IntoIterator<Item = usize>) -> Self {
        let steps = frames.into_iter().map(|frame| Step { frame, milliseconds: DEFAULT_MILLISECONDS }).collect();
        Self { name: name.to_owned(), play: Play::Loop, steps }
    }

    /// Each step's ticks, which are at least 1. The running total is rounded, so that the animation keeps its length.
    fn ticks(&self) -> impl Iterator<Item = u32> {
        let mut total_milliseconds = 0_u64;
        let mut total_ticks = 0_u64;
        self.steps.iter().map(move |step| {
            total_milliseconds += u64::from(step.milliseconds);
            let due = (total_milliseconds * u64::from(TICKS_PER_SECOND) + 500) / 1000;
            let ticks = due.saturating_sub(total_ticks).clamp(1, MAX_FRAME_TICKS.into());
            total_ticks += ticks;
            ticks as u32
        })
    }
}

/// A sprite as its source describes it, in pixels on a canvas and in milliseconds.
#[derive(Default)]
pub struct Artwork {
    pub pictures: Vec<RgbaImage>,
    pub frames: Vec<SourceFrame>,
    pub animations: Vec<SourceAnimation>,
    pixel_count: u64,
}

impl Artwork {
    /// Adds a picture, and returns its index.
    pub fn add_picture(&mut self, picture: RgbaImage) -> Result<usize> {
        self.pixel_count += u64::from(picture.width()) * u64::from(picture.height());
        ensure!(self.pixel_count <= MAX_PIXELS, "its frames are far past the limit of 8,192 x 8,192 for a sheet");
        self.pictures.push(picture);
        Ok(self.pictures.len() - 1)
    }

    pub fn into_sprite(self, options: &Options, report: &mut Report) -> Result<UnpackedSprite> {
        let count: usize = self.animations.iter().map(|animation| animation.steps.len()).sum();
        ensure!(count > 0, "it has no frames");
        ensure!(count <= MAX_FRAMES, "its {count} frames are past the limit of 4,096 in a sprite");
        let boxes = self.frames.iter().flat_map(|frame| &frame.shapes).filter(|shape| !shape.is_point());
        let roles = choose_roles(boxes.map(|shape| shape.name.as_str()), options, report);
        let mut animations = Table::default();
        for animation in self.animations.iter().filter(|animation| !animation.steps.is_empty()) {
            let mut frames = Vec::new();
            for (step, ticks) in animation.steps.iter().zip(animation.ticks()) {
                frames.push(self.convert_frame(&self.frames[step.frame], options, &roles, report).with_ticks(ticks));
            }
            let name = animations.fresh_name(if animation.name.is_empty() { "unnamed" } else { &animation.name });
            animations.add(name, Animation::new(animation.play, frames));
        }
        let sprite = Sprite::default().with_scale(options.scale.unwrap_or(1.0)).with_animations(animations);
        Ok(UnpackedSprite { sprite, pictures: self.pictures })
    }

    fn convert_frame(&self, from: &SourceFrame, options: &Options, roles: &Table<Role>, report: &mut Report) -> Frame {
        let pivot = options.pivot.unwrap_or(from.pivot);
        let source = UnpackedSprite::source(&self.pictures, from.picture);
        let mut frame = Frame::default().with_source(source).with_pivot(pivot - from.offset.as_vec2());
        for shape in &from.shapes {
            let role = match roles.named(&shape.name) {
                Some(&role) if !shape.is_point() => role,
                _ => Role::Point,
            };
            add_shape(&mut frame, shape, role, pivot, report);
        }
        frame
    }
}

/// Adds a shape to a frame as a box or a point, measured from the `pivot` on the canvas.
fn add_shape(frame: &mut Frame, Shape { name, area }: &Shape, role: Role, pivot: Vec2, report: &mut Report) {
    let corner = area.min - pivot;
    let size = area.size();
    let limit = Vec2::splat(MAX_COORDINATE);
    let is_in_range = corner.abs().cmple(limit).all() && size.cmple(limit).all();
    match role {
        Role::Skip | Role::Art => {}
        _ if !is_in_range => report.warn(format!("`{name}` is hidden where it lies past the limit of 1,000,000")),
        Role::Point => {
            let name = frame.points.fresh_name(if name.is_empty() { "point" } else { name });
            frame.points.add(name, corner + size / 2.0);
        }
        Role::Box(_) if frame.boxes.len() == MAX_BOXES => {
            report.warn("boxes past the limit of 256 on a frame are dropped");
        }
        Role::Box(kind) => {
            let name = if name.is_empty() { None } else { Some(name.clone()) };
            frame.boxes.push(Hitbox::new(kind, [corner.x, corner.y, size.x, size.y]).with_name(name));
        }
    }
}
