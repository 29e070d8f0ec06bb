//! The form that every reader of sprites fills in, and how it becomes a sprite.

use anyhow::{Result, ensure};
use glam::{IVec2, Vec2};
use hitframe_core::sprite::{Animation, Data, Frame, MAX_BOXES, MAX_FRAME_TICKS, MAX_FRAMES, Play, Sprite, Table};
use image::RgbaImage;

use super::naming_rules::{Roles, choose_roles};
use super::options::Options;
use super::packing::{MAX_PIXELS, UnpackedSprite};
use super::pixels::{picture_size, trimmed};
use super::properties::least_data_bytes;
use super::report::Report;
use super::shape::Shape;
use crate::content::TICKS_PER_SECOND;

/// How long a frame lasts if its source gives it no duration.
pub const DEFAULT_MILLISECONDS: u32 = 100;
/// A sprite file of more bytes than this cannot be read.
const MAX_FILE_BYTES: usize = 8_000_000;
const TOO_MANY_BOXES: &str = "its boxes, points and data would not fit the limit of 8 MB for a sprite file";

/// One picture on its canvas, with its boxes and points. Any number of animations can show it.
pub struct SourceFrame {
    /// The picture's index in [`Artwork::pictures`].
    picture: usize,
    /// Where the picture's top left lies on the canvas.
    offset: IVec2,
    /// The pivot on the canvas, which counts unless the options give one.
    pub pivot: Vec2,
    pub data: Data,
    shapes: Vec<Shape>,
}

pub struct SourceAnimation {
    pub name: String,
    pub play: Play,
    pub steps: Vec<Step>,
    pub data: Data,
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
        Self { name: name.to_owned(), play: Play::Loop, steps, data: Data::default() }
    }

    /// Each step's ticks, which are at least 1. The running total is rounded, so that the animation keeps its length.
    fn ticks(&self, report: &mut Report) -> Vec<u32> {
        let mut milliseconds = 0_u64;
        let mut due = 0_u64;
        let mut total = 0_u64;
        let mut ticks = Vec::new();
        for step in &self.steps {
            milliseconds += u64::from(step.milliseconds);
            due = (milliseconds * u64::from(TICKS_PER_SECOND) + 500) / 1000;
            let step_ticks = due.saturating_sub(total).clamp(1, MAX_FRAME_TICKS.into());
            total += step_ticks;
            ticks.push(step_ticks as u32);
        }
        if total.abs_diff(due) > 1 {
            let name = &self.name;
            report.warn(format!("`{name}` lasts {total} ticks and not {due}, as a frame lasts from 1 to 500,000"));
        }
        ticks
    }
}

/// A sprite as its source describes it, in pixels on a canvas and in milliseconds.
#[derive(Default)]
pub struct Artwork {
    pub pictures: Vec<RgbaImage>,
    pub frames: Vec<SourceFrame>,
    pub animations: Vec<SourceAnimation>,
    pub data: Data,
    pub pixel_count: u64,
    shape_count: usize,
}

impl Artwork {
    /// Adds a picture, and returns its index.
    pub fn add_picture(&mut self, picture: RgbaImage) -> Result<usize> {
        self.pixel_count += u64::from(picture.width()) * u64::from(picture.height());
        ensure!(self.pixel_count <= MAX_PIXELS, "its frames are far past the limit of 8,192 x 8,192 for a sheet");
        self.pictures.push(picture);
        Ok(self.pictures.len() - 1)
    }

    /// Adds a frame whose picture has its top left at `offset` on the canvas, and returns its index.
    pub fn add_frame(&mut self, picture: usize, offset: IVec2, pivot: Vec2) -> Result<usize> {
        ensure!(self.frames.len() < MAX_FRAMES, "its frames are past the limit of 4,096 in a sprite");
        self.frames.push(SourceFrame { picture, offset, pivot, data: Data::default(), shapes: Vec::new() });
        Ok(self.frames.len() - 1)
    }

    /// Adds a frame that shows a whole canvas, trimmed, with the pivot in its middle. Returns the frame's index.
    pub fn add_canvas(&mut self, canvas: &RgbaImage) -> Result<usize> {
        let (picture, offset) = trimmed(canvas);
        let picture = self.add_picture(picture)?;
        self.add_frame(picture, offset, picture_size(canvas).as_vec2() / 2.0)
    }

    pub fn add_shape(&mut self, frame: usize, shape: Shape) -> Result<()> {
        self.shape_count += 1;
        ensure!(self.shape_count <= MAX_FRAMES * MAX_BOXES, TOO_MANY_BOXES);
        self.frames[frame].shapes.push(shape);
        Ok(())
    }

    pub fn into_sprite(self, options: &Options, report: &mut Report) -> Result<UnpackedSprite> {
        let count: usize = self.animations.iter().map(|animation| animation.steps.len()).sum();
        ensure!(count > 0, "it has no frames");
        ensure!(count <= MAX_FRAMES, "its {count} frames are past the limit of 4,096 in a sprite");
        let shapes = self.frames.iter().flat_map(|frame| &frame.shapes);
        let roles = choose_roles(shapes.map(|shape| (&*shape.name, shape.is_point())), options, report);
        let mut animations = Table::default();
        let mut bytes = 0;
        for animation in self.animations.iter().filter(|animation| !animation.steps.is_empty()) {
            let mut frames = Vec::new();
            for (step, ticks) in animation.steps.iter().zip(animation.ticks(report)) {
                let frame = self.convert_frame(&self.frames[step.frame], options, &roles, report);
                // Writing the text takes far more memory than the boxes do, so too many are refused before that.
                bytes += least_bytes(&frame);
                ensure!(bytes <= MAX_FILE_BYTES, TOO_MANY_BOXES);
                frames.push(frame.with_ticks(ticks));
            }
            let name = animations.fresh_name(if animation.name.is_empty() { "unnamed" } else { &animation.name });
            animations.add(name, Animation::new(animation.play, frames).with_data(animation.data.clone()));
        }
        let mut sprite = Sprite::default().with_scale(options.scale.unwrap_or(1.0)).with_animations(animations);
        sprite.boxes_turn = true;
        sprite.data = self.data.clone();
        Ok(UnpackedSprite { sprite, pictures: self.pictures })
    }

    fn convert_frame(&self, from: &SourceFrame, options: &Options, roles: &Roles, report: &mut Report) -> Frame {
        let pivot = options.pivot.unwrap_or(from.pivot);
        let source = UnpackedSprite::source(&self.pictures, from.picture);
        let mut frame = Frame::default().with_source(source).with_pivot(pivot - from.offset.as_vec2());
        frame.data = from.data.clone();
        for shape in &from.shapes {
            shape.add_to(&mut frame, roles[&(&*shape.name, shape.is_point())], pivot, report);
        }
        frame
    }
}

/// A frame's boxes, points and data take at least this many bytes in a sprite file.
fn least_bytes(frame: &Frame) -> usize {
    let name_bytes = |name: &String| r#", name = """#.len() + name.len();
    let names: usize = frame.boxes.iter().filter_map(|hitbox| hitbox.name.as_ref()).map(name_bytes).sum();
    let points: usize = frame.points.names().iter().map(|name| name.len() + " = [0, 0], ".len()).sum();
    let data: usize = frame.boxes.iter().map(|hitbox| &hitbox.data).chain([&frame.data]).map(least_data_bytes).sum();
    frame.boxes.len() * r#"{ kind = "hurt", rect = [0, 0, 1, 1] }, "#.len() + names + points + data
}
