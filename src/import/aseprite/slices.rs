//! Turns Aseprite's slices into boxes and pivots.

use std::ops::Range;
use std::rc::Rc;

use anyhow::Result;
use glam::Vec2;
use hitframe_core::files::document::MAX_COORDINATE;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::Data;

use crate::import::artwork::Artwork;
use crate::import::options::{Options, Role};
use crate::import::report::Report;
use crate::import::shape::Shape;

/// A pivot that is this many pixels from its slice, or more, is ignored.
const MAX_PIVOT_OFFSET: f32 = 1e5;

/// A named rectangle that can change from frame to frame.
pub struct Slice {
    pub name: Rc<str>,
    pub keys: Vec<SliceKey>,
    pub data: Data,
}

/// The state of a slice from one frame on, until its next key.
pub struct SliceKey {
    pub frame: i64,
    /// The slice's x, y, width and height on the canvas. A key with no area hides the slice.
    pub bounds: [f32; 4],
    /// The pivot is measured from the slice's own top left.
    pub pivot: Option<Vec2>,
}

impl Slice {
    /// Each key that shows the slice, with the frames on which it holds. Of two keys on one frame, the later wins.
    fn visible_spans(&self, frame_count: usize) -> Vec<(&SliceKey, Range<usize>)> {
        let mut keys: Vec<_> = self.keys.iter().collect();
        keys.sort_by_key(|key| key.frame);
        let start = |key: &&SliceKey| key.frame.clamp(0, frame_count as i64) as usize;
        let ends = keys.iter().skip(1).map(start).chain([frame_count]);
        let spans = keys.iter().zip(ends).map(|(key, end)| (*key, start(key)..end));
        spans.filter(|(key, frames)| key.bounds[2] > 0.0 && key.bounds[3] > 0.0 && !frames.is_empty()).collect()
    }
}

/// Adds each slice to the frames on which it shows. A slice that is to be a point lies at its own pivot. If just one
/// other slice has a pivot, that becomes the frames' pivot.
pub fn apply_slices(slices: &[Slice], artwork: &mut Artwork, options: &Options, report: &mut Report) -> Result<()> {
    let is_point = |slice: &Slice| options.role_of(&slice.name) == Some(Role::Point);
    let has_pivot = |slice: &&Slice| !is_point(slice) && slice.keys.iter().any(|key| key.pivot.is_some());
    let slices_with_pivots = slices.iter().filter(has_pivot).count();
    if slices_with_pivots > 1 && options.pivot.is_none() {
        report.warn("several slices have pivots, so none is used; give --pivot, or make points of the others");
    }
    for slice in slices {
        for (key, frames) in slice.visible_spans(artwork.frames.len()) {
            if key.bounds.iter().any(|number| number.abs() > MAX_COORDINATE) {
                report.warn(format!("`{}` is hidden where it lies past the limit of 1,000,000", slice.name));
                continue;
            }
            let mut bounds = Rect::from_xywh(key.bounds);
            match key.pivot {
                Some(pivot) if pivot.abs().max_element() >= MAX_PIVOT_OFFSET => {
                    report.warn(format!("the pivot of `{}` is too far from it, and is not used", slice.name));
                }
                Some(pivot) if is_point(slice) => bounds = Rect::around(bounds.min + pivot, Vec2::ZERO),
                Some(pivot) if slices_with_pivots == 1 => {
                    for frame in &mut artwork.frames[frames.clone()] {
                        frame.pivot = bounds.min + pivot;
                    }
                }
                _ => {}
            }
            for frame in frames {
                artwork.add_shape(frame, Shape::upright(&slice.name, bounds).with_data(&slice.data))?;
            }
        }
    }
    Ok(())
}
