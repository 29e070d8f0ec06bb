//! How a game is started: its setup, and the choices that are no part of the rules.

use std::sync::Arc;

use hitframe_core::collide::Collider;

use crate::formats::Assets;
use crate::sim::{Setup, SetupError, World};

#[derive(Clone, Copy, Default)]
pub struct Launch {
    pub setup: Setup,
    /// Whether a game started from a menu uses the setup's seed. Otherwise each gets a new one.
    pub keeps_seed: bool,
    pub autopilot: bool,
    pub no_simd: bool,
    /// In practice, the share of full speed at which the game runs. An ordinary game has `None`.
    pub practice: Option<f32>,
}

impl Launch {
    pub fn world(&self, assets: &Assets) -> Result<World, SetupError> {
        let world = World::new(Arc::clone(&assets.content), self.setup)?;
        Ok(if self.no_simd { world.with_collider(Collider::without_simd()) } else { world })
    }
}
