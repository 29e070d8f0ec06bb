//! Importing again: the new pictures, with the edits that were made here since the last import.

use glam::{IVec2, UVec2, Vec2};
use hitframe_core::collide::cells_between;
use hitframe_core::sprite::{Animation, Frame, Sprite};

use super::Report;
use super::pack::Unpacked;

/// Pictures are compared at so many places to a side.
const SAMPLES: i32 = 24;
/// Two frames that differ by more are not one frame redrawn, unless no frame was added or removed.
const UNLIKE: f32 = 0.5;

/// The same boxes and points on the picture, measured from a pivot that is `by` further on.
fn with_pivot_moved(frame: &Frame, by: Vec2) -> Frame {
    let mut frame = frame.clone().with_pivot(frame.pivot + by);
    for hitbox in frame.boxes.iter_mut().filter(|_| by != Vec2::ZERO) {
        [hitbox.rect[0], hitbox.rect[1]] = [hitbox.rect[0] - by.x, hitbox.rect[1] - by.y];
    }
    frame.points.items_mut().iter_mut().for_each(|point| *point -= by);
    frame
}

/// From 0 for the same picture on the same pivot, to 1 for two that share no pixel. Shape counts more than colour.
fn unlikeness(sides: [(&Unpacked, &Frame); 2]) -> f32 {
    let [(old, a), (new, b)] = sides;
    if a.pivot == b.pivot && old.picture(a) == new.picture(b) {
        return 0.0;
    }
    let area = a.picture().union(b.picture());
    let (mut difference, mut shown) = (0.0, 0.0);
    for sample in cells_between(IVec2::ZERO, IVec2::splat(SAMPLES - 1)) {
        let place = area.min + (sample.as_vec2() + 0.5) / SAMPLES as f32 * area.size();
        let pixels = sides.map(|(sprite, frame)| {
            let at: UVec2 = (place + frame.pivot).floor().as_ivec2().as_uvec2();
            sprite.picture(frame).get_pixel_checked(at.x, at.y).filter(|pixel| pixel[3] > 0)
        });
        shown += f32::from(pixels != [None; 2]);
        difference +=
            if pixels[0].is_some() != pixels[1].is_some() { 1.0 } else { 0.2 * f32::from(pixels[0] != pixels[1]) };
    }
    (difference / shown.max(1.0)).max(f32::EPSILON)
}

/// For each new frame, the old one that it is: the likest pairs first, and of equals the nearest in order.
fn pair_up(mine: &Unpacked, old: &[Frame], fresh: &Unpacked, new: &[Frame]) -> Vec<Option<usize>> {
    // A long animation is searched only near each frame.
    let reach = (65_536 / new.len()).max(old.len().abs_diff(new.len()).min(64) + 8);
    let near = |b: usize| (b.saturating_sub(reach)..old.len().min(b + reach + 1)).map(move |a| (a, b));
    let mut pairs: Vec<_> =
        (0..new.len()).flat_map(near).map(|(a, b)| (unlikeness([(mine, &old[a]), (fresh, &new[b])]), a, b)).collect();
    pairs.sort_by(|x, y| x.0.total_cmp(&y.0).then(x.1.abs_diff(x.2).cmp(&y.1.abs_diff(y.2))));
    let (mut matches, mut taken) = (vec![None; new.len()], vec![false; old.len()]);
    for (_, a, b) in pairs.into_iter().filter(|&(unlike, a, b)| unlike <= UNLIKE || old.len() == new.len() && a == b) {
        if matches[b].is_none() && !std::mem::replace(&mut taken[a], true) {
            matches[b] = Some(a);
        }
    }
    matches
}

/// An edit wins over the source, and if both have changed, that is a conflict.
fn merged<T: Clone + PartialEq>(base: Option<&T>, mine: &T, new: &T, conflict: impl FnOnce()) -> T {
    if base == Some(mine) {
        return new.clone();
    }
    if base != Some(new) && mine != new {
        conflict();
    }
    mine.clone()
}

/// The sprite as it was last imported and as it is now, both with their sources on the old sheet.
pub struct Earlier {
    pub base: Option<Sprite>,
    pub mine: Sprite,
    pub unpacked: Unpacked,
}

impl Earlier {
    /// As they are now, and as they were imported.
    fn frames(&self, animation: &str) -> [Option<&Vec<Frame>>; 2] {
        [Some(&self.mine), self.base.as_ref()].map(|sprite| Some(&sprite?.animations.named(animation)?.frames))
    }

    fn is_rearranged(&self, animation: &str) -> bool {
        let [Some(mine), Some(base)] = self.frames(animation) else { return false };
        mine.iter().map(|frame| frame.source).ne(base.iter().map(|frame| frame.source))
    }

    /// The frame that this one was imported as: the one on the same place in the sheet, nearest in order.
    fn base_of(&self, animation: &str, index: usize) -> Option<&Frame> {
        let [mine, base] = self.frames(animation);
        let same =
            base?.iter().enumerate().filter(|(_, frame)| Some(frame.source) == mine.map(|frames| frames[index].source));
        same.min_by_key(|(other, _)| other.abs_diff(index)).map(|(_, frame)| frame)
    }

    /// An old frame with its picture, among those of `into`.
    fn carried(&self, frame: &Frame, into: &mut Unpacked) -> Frame {
        into.pictures.push(self.unpacked.picture(frame).clone());
        frame.clone().with_source(Unpacked::source(&into.pictures, into.pictures.len() - 1))
    }

    pub fn merge(&self, fresh: &Unpacked, report: &mut Report) -> Unpacked {
        let scale = merged(self.base.as_ref().map(|base| &base.scale), &self.mine.scale, &fresh.sprite.scale, || {
            report.conflicts.push("the scale has changed on both sides; yours is kept".to_owned());
        });
        let sprite = self.mine.clone().with_scale(scale).with_animations(fresh.sprite.animations.clone());
        let mut result = Unpacked { sprite, pictures: fresh.pictures.clone() };
        for (id, name, old) in self.unpacked.sprite.animations.iter() {
            let new = fresh.sprite.animations.find(name);
            let matches =
                new.map(|new| self.merge_animation(name, old, fresh, &mut result.sprite.animations[new], report));
            let is_rearranged = new.is_some() && self.is_rearranged(name);
            if is_rearranged {
                let conflict =
                    format!("`{name}`: its frames were added, removed or moved here; the source's order is used");
                report.conflicts.push(conflict);
            }
            let is_edited = |&index: &usize| {
                is_rearranged || self.base_of(name, index) != Some(&self.mine.animations[id].frames[index])
            };
            let mut left_over: Vec<_> = (0..old.frames.len())
                .filter(|&index| !matches.iter().flatten().any(|&matched| matched == Some(index)))
                .collect();
            if !left_over.iter().any(is_edited) {
                continue;
            }
            left_over.retain(|index| new.is_none() || is_edited(index));
            let kept_as = result.sprite.animations.fresh_name(&if new.is_some() {
                format!("{name}-removed")
            } else {
                name.to_owned()
            });
            if new.is_some() || self.base_of(name, 0).is_some() {
                report.conflicts.push(format!(
                    "`{name}`: the source lacks the edited frames {left_over:?}; they are kept as `{kept_as}`"
                ));
            }
            let frames = left_over.into_iter().map(|index| self.carried(&old.frames[index], &mut result)).collect();
            result.sprite.animations.add(kept_as, Animation::new(old.play, frames));
        }
        result
    }

    /// Returns the old frame of each new one.
    fn merge_animation(
        &self,
        name: &str,
        old: &Animation,
        fresh: &Unpacked,
        new: &mut Animation,
        report: &mut Report,
    ) -> Vec<Option<usize>> {
        // A pivot that was moved here is put back for the comparison, and moved again after it.
        let moved =
            |index: usize| self.base_of(name, index).map_or(Vec2::ZERO, |base| old.frames[index].pivot - base.pivot);
        let unmoved: Vec<_> =
            (0..old.frames.len()).map(|index| with_pivot_moved(&old.frames[index], -moved(index))).collect();
        let matches = pair_up(&self.unpacked, &unmoved, fresh, &new.frames);
        for (index, (frame, matched)) in new.frames.iter_mut().zip(&matches).enumerate() {
            let Some(was) = *matched else { continue };
            let (base, mine) = (self.base_of(name, was), &unmoved[was]);
            let mut conflict = |what| {
                report
                    .conflicts
                    .push(format!("`{name}` frame {index}: its {what} changed on both sides; yours are kept"))
            };
            frame.boxes = merged(base.map(|base| &base.boxes), &mine.boxes, &frame.boxes, || conflict("boxes"));
            frame.points = merged(base.map(|base| &base.points), &mine.points, &frame.points, || conflict("points"));
            frame.ticks = merged(base.map(|base| &base.ticks), &mine.ticks, &frame.ticks, || conflict("ticks"));
            *frame = with_pivot_moved(frame, moved(was));
        }
        let base = self.base.as_ref().and_then(|base| Some(&base.animations[base.animations.find(name)?].play));
        new.play = merged(base, &old.play, &new.play, || {
            report.conflicts.push(format!("`{name}`: its play changed on both sides; yours is kept"))
        });
        matches
    }
}
