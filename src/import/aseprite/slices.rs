//! Turns Aseprite's slices into boxes and pivots.

use glam::Vec2;
use hitframe_core::files::document::MAX_COORDINATE;
use hitframe_core::geom::Rect;

use crate::import::artwork::{Shape, SourceFrame};
use crate::import::report::Report;

/// A pivot that is this many pixels from its slice, or more, is ignored.
const MAX_PIVOT_OFFSET: f32 = 1e5;

/// A named rectangle that can change from frame to frame.
pub struct Slice {
    pub name: String,
    pub keys: Vec<SliceKey>,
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
    /// The key in force on a frame, unless the slice is hidden there. Of two keys on one frame, the later wins.
    fn visible_key(&self, frame: i64) -> Option<&SliceKey> {
        let key = self.keys.iter().filter(|key| key.frame <= frame).max_by_key(|key| key.frame)?;
        let [_, _, width, height] = key.bounds;
        if width > 0.0 && height > 0.0 { Some(key) } else { None }
    }
}

/// Adds each slice to the frames on which it shows. If just one slice has a pivot, that becomes the frames' pivot.
pub fn apply_slices(slices: &[Slice], frames: &mut [SourceFrame], report: &mut Report) {
    let slices_with_pivots = slices.iter().filter(|slice| slice.keys.iter().any(|key| key.pivot.is_some())).count();
    if slices_with_pivots > 1 {
        report.warn("several slices have pivots, so none is used; give --pivot");
    }
    for (index, frame) in (0..).zip(frames) {
        for slice in slices {
            let Some(key) = slice.visible_key(index) else { continue };
            if key.bounds.iter().any(|number| number.abs() > MAX_COORDINATE) {
                report.warn(format!("`{}` is hidden where it lies past the limit of 1,000,000", slice.name));
                continue;
            }
            let area = Rect::from_xywh(key.bounds);
            frame.shapes.push(Shape { name: slice.name.clone(), area });
            if slices_with_pivots == 1
                && let Some(pivot) = key.pivot
                && pivot.abs().max_element() < MAX_PIVOT_OFFSET
            {
                frame.pivot = area.min + pivot;
            }
        }
    }
}
