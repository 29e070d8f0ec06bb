//! Auto-fit: the fewest boxes that follow a silhouette.

use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::candidate::{Candidate, Symmetry};
use super::search::Search;
use super::silhouette::Silhouette;
use super::weights::Weights;

/// Boxes fit when they miss no more than this share of the picture, and when no more than this share of them is spare.
const MAX_MISSED: f32 = 0.015;
const MAX_SPARE: f32 = 0.05;
/// A box that gains less than this share of the picture is not worth having.
const MIN_GAIN: f32 = 0.003;
/// A picture's left and right are alike if no more than this share of it lacks a mirror image.
const MAX_ASYMMETRY: f32 = 0.02;

/// The settings of auto-fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The kind of the boxes. `solid` ones are upright, with square corners.
    pub kind: BoxKind,
    pub max_boxes: usize,
}

impl Default for Fit {
    fn default() -> Self {
        Self { kind: BoxKind::Hurt, max_boxes: 6 }
    }
}

impl Fit {
    /// Whether these shapes follow the silhouette so well that auto-fit would add none.
    pub fn is_met(silhouette: &Silhouette, shapes: &[RoundedRect]) -> bool {
        let coverage = silhouette.coverage(shapes);
        coverage.missed() <= MAX_MISSED && coverage.spare() <= MAX_SPARE
    }

    /// Boxes for what the `kept` shapes leave uncovered. It adds the box that gains the most and then adjusts the earlier
    /// ones, until they fit. A picture whose left and right are alike gets boxes that are too.
    pub fn boxes(self, silhouette: &Silhouette, kept: &[RoundedRect]) -> Vec<Hitbox> {
        if silhouette.opaque.area() == 0 {
            return Vec::new();
        }
        let weights = Weights::new(silhouette);
        let shapes_with = |chosen: &[Candidate]| -> Vec<RoundedRect> {
            kept.iter().copied().chain(self.hitboxes(silhouette, chosen).iter().map(Hitbox::shape)).collect()
        };
        let search_beside = |chosen: &[Candidate]| {
            let shapes: Vec<_> = shapes_with(chosen).iter().map(|shape| shape.translated(silhouette.pivot)).collect();
            Search { weights: weights.beside(&shapes, silhouette.tolerance), plain: self.kind == BoxKind::Solid }
        };
        let axis = axis_of(silhouette);

        let mut chosen = Vec::new();
        loop {
            let shapes = shapes_with(&chosen);
            let missed = silhouette.missed_by(&shapes);
            if missed.area() == 0 || Self::is_met(silhouette, &shapes) {
                break;
            }
            let symmetries = match (axis, self.max_boxes - (shapes.len() - kept.len())) {
                (_, 0) => break,
                (None, _) => vec![Symmetry::None],
                (Some(axis), 1) => vec![Symmetry::Centered(axis)],
                (Some(axis), _) => vec![Symmetry::Centered(axis), Symmetry::Paired(axis)],
            };
            let search = search_beside(&chosen);
            let min_gain = if shapes.is_empty() { f32::MIN } else { MIN_GAIN * silhouette.opaque.area() as f32 };
            let Some(next) = search.best(&missed, &symmetries).filter(|&next| search.gain(next) > min_gain) else {
                break;
            };
            chosen.push(next);
            for index in 0..chosen.len() {
                let candidate = chosen.remove(index);
                chosen.insert(index, search_beside(&chosen).improved(candidate));
            }
        }
        self.hitboxes(silhouette, &chosen)
    }

    fn hitboxes(self, silhouette: &Silhouette, chosen: &[Candidate]) -> Vec<Hitbox> {
        let all = chosen.iter().flat_map(|candidate| candidate.with_mirror_image());
        all.map(|candidate| candidate.to_hitbox(self.kind, silhouette.pivot)).collect()
    }
}

/// The x of the vertical line in which a picture is its own mirror image, if there is one.
fn axis_of(silhouette: &Silhouette) -> Option<f32> {
    let opaque = &silhouette.opaque;
    let axis = opaque.bounds().center().x;
    let unmatched = opaque.without(&opaque.mirrored(axis)).area();
    (unmatched as f32 <= MAX_ASYMMETRY * opaque.area() as f32).then_some(axis)
}
