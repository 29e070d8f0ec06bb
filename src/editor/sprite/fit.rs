//! Applies auto-fit to a sprite's box lists.

use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::{BoxKind, Hitbox};
use image::RgbaImage;

use super::boxes::{Scope, is_made_by_hand};
use super::cursor::SpriteEdit;
use crate::fit::{Fit, Silhouette};

/// The editor's settings of auto-fit.
#[derive(Clone, Debug, PartialEq)]
pub struct FitOptions {
    pub kind_name: String,
    pub max_boxes: usize,
    /// How far a box's outline may be from the picture's, in pixels.
    pub tolerance: f32,
}

impl Default for FitOptions {
    fn default() -> Self {
        let fit = Fit::default();
        Self { kind_name: fit.kind.name().to_owned(), max_boxes: fit.max_boxes, tolerance: 2.0 }
    }
}

/// Replaces a list's boxes of the fit's kind, and gives the new ones. A box that was made by hand stays. The boxes of
/// the `previous` frame are used again if they fit, so that boxes do not flicker.
fn refit(list: &mut Vec<Hitbox>, options: &FitOptions, silhouette: &Silhouette, previous: &[Hitbox]) -> Vec<Hitbox> {
    let kind = &*options.kind_name;
    let fit = Fit { kind: BoxKind::named(kind), max_boxes: options.max_boxes };
    list.retain(|hitbox| hitbox.kind_name() != kind || is_made_by_hand(hitbox));
    let kept: Vec<RoundedRect> = list.iter().filter(|hitbox| hitbox.kind_name() == kind).map(Hitbox::shape).collect();
    let with_previous: Vec<_> = kept.iter().copied().chain(previous.iter().map(Hitbox::shape)).collect();
    let fitted = if !previous.is_empty() && Fit::is_met(silhouette, &with_previous) {
        previous.to_vec()
    } else {
        fit.boxes(silhouette, &kept).into_iter().map(|hitbox| hitbox.with_kind_name(kind)).collect()
    };
    list.extend(fitted.iter().cloned());
    fitted
}

impl SpriteEdit<'_> {
    /// Fits the cursor's list to its frame's picture.
    pub fn fit(&mut self, options: &FitOptions, sheet: &RgbaImage) {
        let silhouette = Silhouette::of_frame(sheet, self.cursor.frame(self.sprite), options.tolerance);
        refit(self.boxes(), options, &silhouette, &[]);
        self.cursor.selected.clear();
    }

    /// Fits the own list of each frame in a scope.
    pub fn fit_frames(&mut self, options: &FitOptions, sheet: &RgbaImage, scope: Scope) {
        for frames in scope.runs_of_frames(self.sprite, self.cursor) {
            let mut previous = Vec::new();
            for frame in frames {
                let silhouette = Silhouette::of_frame(sheet, frame, options.tolerance);
                previous = refit(&mut frame.boxes, options, &silhouette, &previous);
            }
        }
        self.cursor.selected.clear();
    }
}
