//! Sets of pixels.

use glam::{IVec2, UVec2, ivec2};
use hitframe_core::geom::{Rect, RoundedRect};

use super::outline::Outline;

/// Pixels side by side in one row. It includes `start` and excludes `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub y: i32,
    pub start: i32,
    pub end: i32,
}

impl Run {
    pub fn rect(self) -> Rect {
        Rect { min: ivec2(self.start, self.y).as_vec2(), max: ivec2(self.end, self.y + 1).as_vec2() }
    }
}

/// A set of pixels. Its runs are in order, none is empty, and no two touch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    runs: Vec<Run>,
}

impl FromIterator<Run> for Region {
    fn from_iter<T: IntoIterator<Item = Run>>(runs: T) -> Self {
        let mut runs: Vec<_> = runs.into_iter().filter(|run| run.start < run.end).collect();
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let touches = next.y == kept.y && next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
        Self { runs }
    }
}

impl Region {
    /// The pixels of a picture for which `contains` holds.
    pub fn from_fn(size: UVec2, contains: impl Fn(u32, u32) -> bool) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for y in 0..size.y {
            for x in (0..size.x).filter(|&x| contains(x, y)) {
                let x = x as i32;
                let y = y as i32;
                match runs.last_mut() {
                    Some(run) if run.y == y && run.end == x => run.end += 1,
                    _ => runs.push(Run { y, start: x, end: x + 1 }),
                }
            }
        }
        Self { runs }
    }

    /// The pixels whose centres lie in any of the shapes, and in `limit`.
    pub fn from_shapes(shapes: impl IntoIterator<Item = RoundedRect>, limit: Rect) -> Self {
        let runs = shapes.into_iter().flat_map(|shape| {
            let outline = Outline::new(shape);
            let top = shape.bounds().min.y.max(limit.min.y).round() as i32;
            let bottom = shape.bounds().max.y.min(limit.max.y).round() as i32;
            (top..bottom).map(move |y| {
                let span = outline.span_at(y as f32 + 0.5);
                let start = span.start.max(limit.min.x).round() as i32;
                Run { y, start, end: span.end.min(limit.max.x).round() as i32 }
            })
        });
        runs.collect()
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Its pixels, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = IVec2> {
        self.runs.iter().flat_map(|run| (run.start..run.end).map(|x| ivec2(x, run.y)))
    }

    /// The number of its pixels.
    pub fn area(&self) -> u64 {
        self.runs.iter().map(|run| u64::from(run.end.abs_diff(run.start))).sum()
    }

    pub fn bounds(&self) -> Rect {
        self.runs.iter().fold(Rect::NOTHING, |bounds, run| bounds.union(run.rect()))
    }

    /// The pixels that are at most `margin` from one of these.
    pub fn grown(&self, margin: f32) -> Self {
        let rows = margin as i32;
        let runs = (-rows..=rows).flat_map(|down| {
            let sideways = (margin * margin - (down * down) as f32).sqrt() as i32;
            self.runs.iter().map(move |run| Run {
                y: run.y + down,
                start: run.start - sideways,
                end: run.end + sideways,
            })
        });
        runs.collect()
    }

    /// Its mirror image in the vertical line at `axis`, which is a multiple of a half.
    pub fn mirrored(&self, axis: f32) -> Self {
        let twice = (axis * 2.0) as i32;
        self.runs.iter().map(|run| Run { y: run.y, start: twice - run.end, end: twice - run.start }).collect()
    }

    /// The pixels of this region that are not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = Vec::new();
        for &run in &self.runs {
            let first = other.runs.partition_point(|cut| (cut.y, cut.end) <= (run.y, run.start));
            let mut start = run.start;
            for cut in other.runs[first..].iter().take_while(|cut| cut.y == run.y && cut.start < run.end) {
                rest.push(Run { start, end: cut.start, ..run });
                start = cut.end;
            }
            rest.push(Run { start, ..run });
        }
        rest.into_iter().collect()
    }
}
