//! Aseprite's tags and slices, which its own files and its JSON share.

use anyhow::{Result, ensure};
use glam::Vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{MAX_FRAMES, Play};

use super::Report;
use super::artwork::{Artwork, Mark, Sequence};

pub struct Tag {
    pub name: String,
    /// Both count.
    pub first: usize,
    pub last: usize,
    pub reverse: bool,
    pub ping_pong: bool,
    /// 0 is for ever.
    pub repeat: usize,
}

pub struct Key {
    pub frame: i64,
    /// x, y, width and height on the canvas. With no size, it hides the slice.
    pub bounds: [f32; 4],
    /// From the slice's own corner.
    pub pivot: Option<Vec2>,
}

pub struct Slice {
    pub name: String,
    pub keys: Vec<Key>,
}

impl Tag {
    fn order(&self) -> (Play, Vec<usize>) {
        let mut pass: Vec<_> = (self.first..=self.last).collect();
        if self.reverse {
            pass.reverse();
        }
        if self.repeat == 0 {
            return (if self.ping_pong { Play::PingPong } else { Play::Loop }, pass);
        }
        // Each way counts as a repeat, and a frame at which it turns shows once.
        let mut all = pass.clone();
        for _ in (1..self.repeat).take(MAX_FRAMES / pass.len() * 2 + 1) {
            if self.ping_pong {
                pass.reverse();
            }
            all.extend(&pass[usize::from(self.ping_pong && pass.len() > 1)..]);
        }
        (Play::Once, all)
    }
}

impl Artwork {
    /// Its poses are the frames, and these their milliseconds.
    pub fn apply_tags(&mut self, tags: Vec<Tag>, lengths: &[u32], report: &mut Report) -> Result<()> {
        ensure!(!lengths.is_empty(), "it has no frames");
        let all = Tag {
            name: "default".to_owned(),
            first: 0,
            last: lengths.len() - 1,
            reverse: false,
            ping_pong: false,
            repeat: 0,
        };
        let (mut tags, outside): (Vec<_>, Vec<_>) =
            tags.into_iter().partition(|tag| tag.first <= tag.last.min(all.last));
        outside.iter().for_each(|tag| report.warn(format!("the tag `{}` has no frames, and is dropped", tag.name)));
        for tag in tags.iter_mut().filter(|tag| tag.last > all.last) {
            report.warn(format!("the tag `{}` goes past the last frame, and is cut there", tag.name));
            tag.last = all.last;
        }
        let tags = if tags.is_empty() { vec![all] } else { tags };
        let untagged =
            (0..lengths.len()).filter(|frame| !tags.iter().any(|tag| (tag.first..=tag.last).contains(frame))).count();
        if untagged > 0 {
            report.warn(format!("{untagged} of its frames are in no tag, and are dropped"));
        }
        for tag in tags.into_iter().take(MAX_FRAMES + 1) {
            let (play, order) = tag.order();
            self.sequences.push(Sequence {
                name: tag.name,
                play,
                frames: order.into_iter().map(|at| (at, lengths[at])).collect(),
            });
        }
        Ok(())
    }

    /// A key holds until the next, and of two on one frame the later wins. If just one slice has a pivot, that is
    /// the frame's.
    pub fn apply_slices(&mut self, slices: &[Slice], report: &mut Report) {
        let pivots = slices.iter().filter(|slice| slice.keys.iter().any(|key| key.pivot.is_some())).count();
        if pivots > 1 {
            report.warn("several slices have pivots, so none is used; give --pivot");
        }
        for (frame, pose) in (0..).zip(&mut self.poses) {
            for Slice { name, keys } in slices {
                let key = keys.iter().filter(|key| key.frame <= frame).max_by_key(|key| key.frame);
                let Some(key) = key.filter(|key| key.bounds[2] > 0.0 && key.bounds[3] > 0.0) else { continue };
                if key.bounds.iter().any(|number| number.abs() > 1e6) {
                    report.warn(format!("`{name}` is hidden where it lies past the limit of 1,000,000"));
                    continue;
                }
                let area = Rect::from_xywh(key.bounds);
                pose.marks.push(Mark { name: name.clone(), area });
                let pivot = key.pivot.filter(|pivot| pivots == 1 && pivot.abs().max_element() < 1e5);
                pose.pivot = pivot.map_or(pose.pivot, |pivot| area.min + pivot);
            }
        }
    }
}
