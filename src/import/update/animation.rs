//! Carries the user's edits of one animation over to the source's new frames.

use glam::Vec2;
use hitframe_core::sprite::{Animation, Frame};

use super::frame_matching::{Frames, match_frames};
use super::values::{Merge, merge_data, merge_value};
use crate::import::packing::UnpackedSprite;
use crate::import::report::Report;

/// One animation of the existing sprite.
pub struct ExistingAnimation<'a> {
    pub name: &'a str,
    pub base: Option<&'a Animation>,
    pub edited: &'a Animation,
    /// The edited animation again, with sources that refer to `pictures`.
    pub unpacked: &'a Animation,
    pub pictures: &'a UnpackedSprite,
}

impl ExistingAnimation<'_> {
    /// The frame that an edited frame was imported as. It has the same place on the sheet, and is the nearest in order.
    fn base_frame(&self, index: usize) -> Option<&Frame> {
        let source = self.edited.frames[index].source;
        let same_picture = self.base?.frames.iter().enumerate().filter(|(_, frame)| frame.source == source);
        same_picture.min_by_key(|(other, _)| other.abs_diff(index)).map(|(_, frame)| frame)
    }

    fn is_frame_edited(&self, index: usize) -> bool {
        self.base_frame(index) != Some(&self.edited.frames[index])
    }

    /// Whether the user has added, removed or moved frames.
    fn is_rearranged(&self) -> bool {
        let Some(base) = self.base else { return false };
        self.edited.frames.iter().map(|frame| frame.source).ne(base.frames.iter().map(|frame| frame.source))
    }

    /// How far the user has moved a frame's pivot.
    fn pivot_shift(&self, index: usize) -> Vec2 {
        self.base_frame(index).map_or(Vec2::ZERO, |base| self.edited.frames[index].pivot - base.pivot)
    }

    /// Applies the edits to the `new` animation of the same name, and returns the old index of each of its frames.
    pub fn apply_edits(
        &self,
        new: &mut Animation,
        new_sprite: &UnpackedSprite,
        report: &mut Report,
    ) -> Vec<Option<usize>> {
        let name = self.name;
        // A pivot that the user moved is put back for the comparison, and moved again after it.
        let mut old_frames = self.unpacked.frames.clone();
        for (index, frame) in old_frames.iter_mut().enumerate() {
            move_pivot(frame, -self.pivot_shift(index));
        }
        let matches = match_frames(
            Frames { sprite: self.pictures, frames: &old_frames },
            Frames { sprite: new_sprite, frames: &new.frames },
        );
        for (index, frame) in new.frames.iter_mut().enumerate() {
            let Some(old_index) = matches[index] else { continue };
            let base = self.base_frame(old_index);
            let edited = &old_frames[old_index];
            let merges = [
                ("boxes", merge_value(base.map(|base| &base.boxes), &edited.boxes, &mut frame.boxes)),
                ("points", merge_value(base.map(|base| &base.points), &edited.points, &mut frame.points)),
                ("data", merge_data(base.map(|base| &base.data), &edited.data, &mut frame.data)),
                ("ticks", merge_value(base.map(|base| &base.ticks), &edited.ticks, &mut frame.ticks)),
            ];
            for (what, merge) in merges {
                if merge == Merge::Conflict {
                    let conflict = format!("`{name}` frame {index}: its {what} changed on both sides; yours are kept");
                    report.conflicts.push(conflict);
                }
            }
            move_pivot(frame, self.pivot_shift(old_index));
        }
        if merge_value(self.base.map(|base| &base.play), &self.edited.play, &mut new.play) == Merge::Conflict {
            report.conflicts.push(format!("`{name}`: its play changed on both sides; yours is kept"));
        }
        if merge_data(self.base.map(|base| &base.data), &self.edited.data, &mut new.data) == Merge::Conflict {
            report.conflicts.push(format!("`{name}`: its data changed on both sides; yours is kept"));
        }
        matches
    }

    /// Keeps the edited frames that matched no new frame, in an animation of their own.
    pub fn keep_removed_frames(&self, matches: &[Option<usize>], merged: &mut UnpackedSprite, report: &mut Report) {
        let name = self.name;
        let is_rearranged = self.is_rearranged();
        if is_rearranged {
            let conflict =
                format!("`{name}`: its frames were added, removed or moved here; the source's order is used");
            report.conflicts.push(conflict);
        }
        let unmatched = (0..self.edited.frames.len()).filter(|&index| !matches.contains(&Some(index)));
        let kept: Vec<_> = unmatched.filter(|&index| is_rearranged || self.is_frame_edited(index)).collect();
        if !kept.is_empty() {
            let kept_as = self.copy_frames(&kept, &format!("{name}-removed"), merged);
            self.report_kept_frames(&kept, &kept_as, report);
        }
    }

    /// Keeps an animation that the source lacks, if the user has made it or changed anything in it.
    pub fn keep_whole_if_edited(&self, merged: &mut UnpackedSprite, report: &mut Report) {
        if self.base == Some(self.edited) {
            report.warn(format!("`{}` is no longer in the source, and is removed", self.name));
            return;
        }
        let all: Vec<_> = (0..self.edited.frames.len()).collect();
        let kept_as = self.copy_frames(&all, self.name, merged);
        // An animation that the user made was never in the source, so it is no conflict.
        if self.base_frame(0).is_some() {
            self.report_kept_frames(&all, &kept_as, report);
        }
    }

    /// Copies frames and their pictures to a new animation of `merged`, and returns the name that it got.
    fn copy_frames(&self, indices: &[usize], wanted_name: &str, merged: &mut UnpackedSprite) -> String {
        let mut frames = Vec::new();
        for &index in indices {
            let frame = &self.unpacked.frames[index];
            merged.pictures.push(self.pictures.picture(frame).clone());
            frames.push(frame.clone().with_source(UnpackedSprite::source(&merged.pictures, merged.pictures.len() - 1)));
        }
        let name = merged.sprite.animations.fresh_name(wanted_name);
        merged
            .sprite
            .animations
            .add(name.clone(), Animation::new(self.edited.play, frames).with_data(self.edited.data.clone()));
        name
    }

    fn report_kept_frames(&self, indices: &[usize], kept_as: &str, report: &mut Report) {
        let name = self.name;
        let conflict =
            format!("`{name}`: the source lacks the edited frames {indices:?}; they are kept as `{kept_as}`");
        report.conflicts.push(conflict);
    }
}

/// Moves a frame's pivot, and leaves its boxes and points where they are on the picture.
fn move_pivot(frame: &mut Frame, by: Vec2) {
    frame.pivot += by;
    if by != Vec2::ZERO {
        for hitbox in &mut frame.boxes {
            hitbox.rect[0] -= by.x;
            hitbox.rect[1] -= by.y;
        }
    }
    for point in frame.points.items_mut() {
        *point -= by;
    }
}
