//! Sweeps a box that turns while it moves, such as an arm or a beam.

use glam::Vec2;

use crate::geom::{RoundedRect, rotation_of};

/// An overlap shallower than this many units may be missed. It keeps a near miss from taking ever smaller steps.
const MIN_ADVANCE: f32 = 0.05;
/// The most steps that one sweep takes.
const MAX_STEPS: f32 = 16_384.0;

/// One tick's move of a thing that turns about its pivot, at an even rate, while the pivot goes in a straight line.
///
/// ```
/// use hitframe_core::collide::Swing;
/// use hitframe_core::geom::RoundedRect;
/// use hitframe_core::glam::{Vec2, vec2};
///
/// // An arm has swung from pointing up to pointing right. It passed a ball on the way.
/// let arm = RoundedRect::capsule(Vec2::ZERO, vec2(400.0, 0.0), 2.0);
/// let ball = RoundedRect::circle(vec2(200.0, -200.0), 3.0);
/// let time = Swing::new(Vec2::ZERO, Vec2::ZERO, 90.0).time_of_contact(arm, ball).unwrap();
/// assert!((0.48..0.5).contains(&time));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pivot: Vec2,
    step: Vec2,
    degrees: f32,
}

impl Swing {
    /// The pivot has come to `pivot` by `step`, and the thing has turned clockwise by `degrees` on the way.
    pub fn new(pivot: Vec2, step: Vec2, degrees: f32) -> Self {
        Self { pivot, step, degrees }
    }

    /// How far the pivot has moved.
    pub fn step(self) -> Vec2 {
        self.step
    }

    /// The degrees by which the thing has turned clockwise.
    pub fn degrees(self) -> f32 {
        self.degrees
    }

    /// The same swing, as it is seen from something that has itself moved by `step`.
    pub fn relative_to(self, step: Vec2) -> Self {
        Self { step: self.step - step, ..self }
    }

    /// Where a box lay at a `time` from 0 to 1, if it lies at `end` when the swing is over.
    pub fn shape_at(self, end: RoundedRect, time: f32) -> RoundedRect {
        if self.degrees == 0.0 {
            return end.translated(-self.step).translated(self.step * time);
        }
        let left = 1.0 - time;
        end.translated(-self.pivot).turned(rotation_of(-self.degrees * left)).translated(self.pivot - self.step * left)
    }

    /// When the box that ends at `end` first overlaps a `target` that stands still: from 0 to 1.
    ///
    /// The turn is split into steps, none of which is long enough to close the gap that is left between the two.
    /// An overlap may be missed if it is shallower than a twentieth of a unit, or than 1/16,384 of the box's way.
    pub fn time_of_contact(self, end: RoundedRect, target: RoundedRect) -> Option<f32> {
        if self.degrees == 0.0 {
            // Most boxes are far apart, which their bounds tell sooner. The margin is well beyond any rounding.
            let bounds = end.bounds().swept(-self.step);
            if !bounds.inflated(bounds.size()).overlaps(target.bounds().inflated(Vec2::ONE)) {
                return None;
            }
            return end.translated(-self.step).time_of_contact(self.step, target).map(|time| time as f32);
        }
        // The gap closes no faster than the box's far end moves, nor than the target moves as the box sees it.
        let lever = end.reach_from(self.pivot).min(target.reach_from(self.pivot) + self.step.length());
        let speed = self.step.length() + lever * self.degrees.abs().to_radians();
        if !speed.is_finite() {
            return None;
        }
        let mut time = 0.0_f32;
        loop {
            let gap = self.shape_at(end, time).separation(target).distance;
            if gap < 0.0 {
                return Some(time);
            }
            if time >= 1.0 {
                return None;
            }
            time = (time + (gap.max(MIN_ADVANCE) / speed).max(1.0 / MAX_STEPS)).min(1.0);
        }
    }

    /// Places of a box through the swing, from first to last, such that no point of it goes further than `spacing`
    /// from one to the next. There are at most 257 of them.
    pub fn samples(self, end: RoundedRect, spacing: f32) -> impl Iterator<Item = RoundedRect> {
        let length = self.step.length() + end.reach_from(self.pivot) * self.degrees.abs().to_radians();
        let count = ((length / spacing).ceil() as u32).clamp(1, 256);
        (0..=count).map(move |index| self.shape_at(end, index as f32 / count as f32))
    }
}
