//! How a game is started: its setup, and the choices that are no part of the rules.

use std::sync::Arc;

use hitframe_core::collide::Collider;
use hitframe_core::sprite::Id;

use crate::content::{Content, Stage};
use crate::formats::Assets;
use crate::sim::{Setup, SetupError, World};

#[derive(Clone, Copy, Default)]
pub struct Launch {
    pub setup: Setup,
    /// Whether a game started from a menu uses the setup's seed. Otherwise each gets a new one.
    pub keeps_seed: bool,
    /// The place in the game's list of the ship with which a second player joins at the start.
    pub second_ship: Option<u8>,
    pub autopilot: bool,
    pub no_simd: bool,
    /// In practice, the share of full speed at which the game runs. An ordinary game has `None`.
    pub practice: Option<f32>,
    /// A stage that the game does not list, to play in place of the setup's. No replay can name it.
    pub unlisted_stage: Option<Id<Stage>>,
}

impl Launch {
    pub fn world(&self, assets: &Assets) -> Result<World, SetupError> {
        let rules = &assets.content.rules;
        match self.second_ship {
            Some(_) if rules.two_players.is_none() => return Err(SetupError::OnePlayer),
            Some(ship) if usize::from(ship) >= rules.ships.len() => {
                return Err(SetupError::Ship { count: rules.ships.len() });
            }
            _ => {}
        }
        let world = match self.unlisted_stage {
            Some(stage) => {
                let mut content = Content::clone(&assets.content);
                content.rules.stages.push(stage);
                let setup = Setup { stage: rules.stages.len(), ..self.setup };
                World::new(Arc::new(content), setup)?
            }
            None => World::new(Arc::clone(&assets.content), self.setup)?,
        };
        Ok(if self.no_simd { world.with_collider(Collider::without_simd()) } else { world })
    }
}
