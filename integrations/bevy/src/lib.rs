#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

#[cfg(feature = "draw")]
mod draw;
mod loader;
mod pose;

use bevy::prelude::*;
pub use hitframe_core;
pub use loader::HitframeSprite;
pub use pose::{Animator, PlacedBox, Pose};

/// Loads sprite files, and plays each [`Animator`] by one tick in every fixed step. Add it after the `AssetPlugin`.
pub struct HitframePlugin;

/// The systems in `FixedUpdate` that write each [`Pose`]. Move things before them, and look for hits after them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HitframeSystems;

impl Plugin for HitframePlugin {
    fn build(&self, app: &mut App) {
        app.init_asset::<HitframeSprite>()
            .register_asset_loader(loader::SpriteLoader)
            .add_systems(FixedUpdate, pose::play.in_set(HitframeSystems));
        #[cfg(feature = "draw")]
        app.register_required_components::<Animator, Sprite>()
            .add_systems(FixedUpdate, draw::show_frames.after(pose::play).in_set(HitframeSystems));
    }
}
