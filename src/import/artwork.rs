//! What every reader of sprites gives, and how that becomes a sprite.

use anyhow::{Result, ensure};
use glam::{IVec2, Vec2};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, Frame, Hitbox, MAX_BOXES, MAX_FRAME_TICKS, MAX_FRAMES, Play, Sprite, Table};
use image::RgbaImage;

use super::kinds::{Role, choose_roles};
use super::pack::Unpacked;
use super::{Options, Report};
use crate::content::TICKS_PER_SECOND;

/// The limit on a coordinate in a sprite file.
const FARTHEST: f32 = 1e6;
/// Of a frame whose source gives it no duration.
pub const PLAIN_MILLISECONDS: u32 = 100;

/// A named box, or with no size a point. It is measured from the canvas's top left.
#[derive(Clone, Debug)]
pub struct Mark {
    pub name: String,
    pub area: Rect,
}

/// One picture on its canvas.
#[derive(Clone, Default)]
pub struct Pose {
    /// Its index among the artwork's pictures.
    pub picture: usize,
    /// Of the picture's top left.
    pub offset: IVec2,
    /// Unless the options give one.
    pub pivot: Vec2,
    pub marks: Vec<Mark>,
}

pub struct Sequence {
    pub name: String,
    pub play: Play,
    /// Each pose's index, and its milliseconds.
    pub frames: Vec<(usize, u32)>,
}

#[derive(Default)]
pub struct Artwork {
    pub pictures: Vec<RgbaImage>,
    pub poses: Vec<Pose>,
    pub sequences: Vec<Sequence>,
    pixels: u64,
}

/// Rounds the running total, so that an animation keeps its length. Each frame gets at least a tick.
fn ticks(milliseconds: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    milliseconds.scan((0_u64, 0_u64), |(elapsed, given), length| {
        *elapsed += u64::from(length);
        let due = (*elapsed * u64::from(TICKS_PER_SECOND) + 500) / 1000;
        let ticks = due.saturating_sub(*given).clamp(1, MAX_FRAME_TICKS.into());
        *given += ticks;
        Some(ticks as u32)
    })
}

impl Artwork {
    /// Returns its index.
    pub fn add_picture(&mut self, picture: RgbaImage) -> Result<usize> {
        self.pixels += u64::from(picture.width()) * u64::from(picture.height());
        ensure!(self.pixels <= 4 * 8192 * 8192, "its frames are far past the limit of 8,192 x 8,192 for a sheet");
        self.pictures.push(picture);
        Ok(self.pictures.len() - 1)
    }

    pub fn into_sprite(self, options: &Options, report: &mut Report) -> Result<Unpacked> {
        let count: usize = self.sequences.iter().map(|sequence| sequence.frames.len()).sum();
        ensure!(count > 0, "it has no frames");
        ensure!(count <= MAX_FRAMES, "its {count} frames are past the limit of 4,096 in a sprite");
        let boxes = self.poses.iter().flat_map(|pose| &pose.marks).filter(|mark| mark.area.size() != Vec2::ZERO);
        let roles = choose_roles(boxes.map(|mark| mark.name.as_str()), options, report);
        let mut animations = Table::default();
        for Sequence { name, play, frames } in self.sequences.iter().filter(|sequence| !sequence.frames.is_empty()) {
            let timed = frames.iter().zip(ticks(frames.iter().map(|frame| frame.1)));
            let frames = timed
                .map(|(&(pose, _), ticks)| self.frame(&self.poses[pose], options, &roles, report).with_ticks(ticks));
            let name = animations.fresh_name(if name.is_empty() { "unnamed" } else { name });
            animations.add(name, Animation::new(*play, frames.collect()));
        }
        let sprite = Sprite::default().with_scale(options.scale.unwrap_or(1.0)).with_animations(animations);
        Ok(Unpacked { sprite, pictures: self.pictures })
    }

    fn frame(&self, pose: &Pose, options: &Options, roles: &Table<Role>, report: &mut Report) -> Frame {
        let pivot = options.pivot.unwrap_or(pose.pivot);
        let source = Unpacked::source(&self.pictures, pose.picture);
        let mut frame = Frame::default().with_source(source).with_pivot(pivot - pose.offset.as_vec2());
        for Mark { name, area } in &pose.marks {
            let (corner, size) = (area.min - pivot, area.size());
            let role = roles.find(name).filter(|_| size != Vec2::ZERO).map_or(Role::Point, |id| roles[id]);
            match role {
                Role::Skip | Role::Art => {}
                _ if !(corner.abs().cmple(Vec2::splat(FARTHEST)) & size.cmple(Vec2::splat(FARTHEST))).all() => {
                    report.warn(format!("`{name}` is hidden where it lies past the limit of 1,000,000"));
                }
                Role::Point => {
                    _ = frame.points.add(
                        frame.points.fresh_name(if name.is_empty() { "point" } else { name }),
                        corner + size / 2.0,
                    );
                }
                _ if frame.boxes.len() == MAX_BOXES => {
                    report.warn("boxes past the limit of 256 on a frame are dropped")
                }
                Role::Box(kind) => frame.boxes.push(
                    Hitbox::new(kind, [corner.x, corner.y, size.x, size.y])
                        .with_name((!name.is_empty()).then(|| name.clone())),
                ),
            }
        }
        frame
    }
}
