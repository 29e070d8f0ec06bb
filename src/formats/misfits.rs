//! Finds the animations whose boxes fit their pictures badly.

use std::path::Path;

use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::{Animation, Hitbox, Id, Sprite};

use super::assets::Assets;
use super::file::load_sheet;
use super::kind::AssetKind;
use super::warnings::locate;
use crate::content::Layer;
use crate::fit::{Coverage, Silhouette};

/// A gap between a picture's outline and its boxes counts only if it is wider than this, in units.
const TOLERANCE: f32 = 3.0;
/// Boxes fit badly if they miss more than this share of the picture, or if more than this share of them is spare.
const MAX_MISSED: f32 = 0.1;
const MAX_SPARE: f32 = 0.15;

/// An animation, and the override that is in force while it plays.
type Showing = (Id<Animation>, Option<Id<Vec<Hitbox>>>);

/// The animations of the sprite at `path` that its `hurt` and `guard` boxes fit badly.
pub fn sprite_misfits(path: &Path, sprite: &Sprite) -> Result<Vec<Problem>, Problem> {
    misfits(path, sprite, sprite.animations.iter().map(|(id, ..)| (id, None)))
}

impl Assets {
    /// The animations of living enemies that their `hurt` and `guard` boxes fit badly. A ship's box is small on
    /// purpose.
    pub fn misfits(&self) -> Result<Vec<Problem>, Problems> {
        let mut problems = Vec::new();
        for (id, name, sprite) in self.content.sprites.iter() {
            let mut showings = Vec::new();
            for enemy in self.content.users_of(id).into_iter().filter(|enemy| enemy.layer != Layer::Fire) {
                let living = enemy.states.iter().filter(|&(state, ..)| Some(state) != enemy.dying);
                for showing in living.map(|(_, _, state)| (state.animation, state.boxes)) {
                    if !showings.contains(&showing) {
                        showings.push(showing);
                    }
                }
            }
            if !showings.is_empty() {
                problems.extend(misfits(&self.file_of(AssetKind::Sprite, name), sprite, showings)?);
            }
        }
        Ok(problems)
    }
}

fn misfits(path: &Path, sprite: &Sprite, showings: impl IntoIterator<Item = Showing>) -> Result<Vec<Problem>, Problem> {
    let sheet = load_sheet(&path.with_file_name(&sprite.image), sprite.image_size)?;
    let mut problems = Vec::new();
    for (animation, chosen) in showings {
        let mut coverage = Coverage::default();
        for frame in &sprite.animations[animation].frames {
            let boxes = frame.boxes_in_force(sprite.character_boxes(chosen));
            let shapes: Vec<_> = boxes.iter().filter(|hitbox| hitbox.stops_shots()).map(Hitbox::shape).collect();
            // A frame with no such box lets shots by on purpose.
            if !shapes.is_empty() {
                coverage += Silhouette::of_frame(&sheet, frame, TOLERANCE / sprite.scale).coverage(&shapes);
            }
        }
        if coverage.missed() > MAX_MISSED || coverage.spare() > MAX_SPARE {
            let name = sprite.animations.name(animation);
            let boxes = chosen.map_or(String::new(), |id| format!(" with the boxes `{}`", sprite.overrides.name(id)));
            let cause = format!(
                "`{name}`{boxes} fits badly: shots pass through {:.0}% of the picture, and {:.0}% of the boxes is empty",
                coverage.missed() * 100.0,
                coverage.spare() * 100.0
            );
            problems.push(locate(path, &["animations", name], cause));
        }
    }
    Ok(problems)
}
