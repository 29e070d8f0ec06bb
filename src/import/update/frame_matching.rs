//! Recognises frames by their pictures, so that edits follow a frame when the artist moves or redraws it.

use glam::{IVec2, Vec2};
use hitframe_core::collide::cells_between;
use hitframe_core::sprite::Frame;
use image::{Rgba, RgbaImage};

use crate::import::packing::UnpackedSprite;

/// Two pictures are compared on a grid with this many samples along each side.
const SAMPLES: i32 = 24;
/// A sample whose colour differs counts for this much, where one that is in only one picture counts for 1.
const COLOR_WEIGHT: f32 = 0.2;
/// Two frames that differ by more than this are not one frame redrawn, unless no frame was added or removed.
const MAX_DIFFERENCE: f32 = 0.5;
/// A long animation is searched only near each frame, which keeps the number of comparisons near this.
const COMPARISON_BUDGET: usize = 65_536;

/// The frames of one animation, with the sprite that holds their pictures.
#[derive(Clone, Copy)]
pub struct Frames<'a> {
    pub sprite: &'a UnpackedSprite,
    pub frames: &'a [Frame],
}

/// A pair of frames that may be the same one.
struct Candidate {
    old: usize,
    new: usize,
    difference: f32,
}

/// Finds the old index of each new frame. The most alike are paired first, and among equals the nearest in order.
pub fn match_frames(old: Frames, new: Frames) -> Vec<Option<usize>> {
    let old_count = old.frames.len();
    let new_count = new.frames.len();
    let reach = (COMPARISON_BUDGET / new_count).max(old_count.abs_diff(new_count).min(64) + 8);
    let mut candidates = Vec::new();
    for (new_index, new_frame) in new.frames.iter().enumerate() {
        for old_index in new_index.saturating_sub(reach)..old_count.min(new_index + reach + 1) {
            let old_frame = &old.frames[old_index];
            let difference =
                difference(old_frame, old.sprite.picture(old_frame), new_frame, new.sprite.picture(new_frame));
            if difference <= MAX_DIFFERENCE || (old_count == new_count && old_index == new_index) {
                candidates.push(Candidate { old: old_index, new: new_index, difference });
            }
        }
    }
    let distance = |candidate: &Candidate| candidate.old.abs_diff(candidate.new);
    candidates.sort_by(|a, b| a.difference.total_cmp(&b.difference).then(distance(a).cmp(&distance(b))));

    let mut matches = vec![None; new_count];
    let mut is_taken = vec![false; old_count];
    for Candidate { old, new, .. } in candidates {
        if matches[new].is_none() && !is_taken[old] {
            matches[new] = Some(old);
            is_taken[old] = true;
        }
    }
    matches
}

/// How much two frames differ, from 0 for the same picture on the same pivot to 1 for two that share no pixel.
fn difference(old: &Frame, old_picture: &RgbaImage, new: &Frame, new_picture: &RgbaImage) -> f32 {
    if old.pivot == new.pivot && old_picture == new_picture {
        return 0.0;
    }
    let area = old.picture().union(new.picture());
    let mut total = 0.0;
    let mut visible_samples = 0.0_f32;
    for sample in cells_between(IVec2::ZERO, IVec2::splat(SAMPLES - 1)) {
        let place = area.min + (sample.as_vec2() + 0.5) / SAMPLES as f32 * area.size();
        total += match (visible_pixel(old_picture, place + old.pivot), visible_pixel(new_picture, place + new.pivot)) {
            (None, None) => continue,
            (Some(old), Some(new)) if old == new => 0.0,
            (Some(_), Some(_)) => COLOR_WEIGHT,
            _ => 1.0,
        };
        visible_samples += 1.0;
    }
    // The samples can miss a small change, and an exact match must still come first.
    (total / visible_samples.max(1.0)).max(f32::EPSILON)
}

fn visible_pixel(picture: &RgbaImage, place: Vec2) -> Option<&Rgba<u8>> {
    // A negative coordinate wraps round to one that is outside the picture.
    let at = place.floor().as_ivec2().as_uvec2();
    picture.get_pixel_checked(at.x, at.y).filter(|pixel| pixel[3] > 0)
}
