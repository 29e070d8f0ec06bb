//! What the editor, the autopilot's forecast and the benchmarks do to a world, outside the rules.

use hitframe_core::collide::Collider;

use super::hits::Collision;
use super::random::Random;
use super::{Enemies, Player, RecordedPass, World};

impl World {
    /// The same game, with another way to run the collision pass.
    pub fn with_collider(self, collider: Collider) -> Self {
        Self { collision: Collision::new(collider), ..self }
    }

    /// From now on it keeps what goes into each run of the collision pass.
    pub fn start_recording_passes(&mut self) {
        self.collision.start_recording();
    }

    pub fn end_recording_passes(&mut self) -> Vec<RecordedPass> {
        self.collision.end_recording()
    }

    /// From now on nothing can hit a ship. No game that is scored or recorded may call this.
    pub fn make_invulnerable(&mut self) {
        self.players.iter_mut().for_each(Player::make_invulnerable);
    }

    /// Lets the ships be hit again, after the safety that they have on coming back.
    pub fn end_invulnerability(&mut self) {
        for player in &mut self.players {
            player.end_invulnerability(&self.content);
        }
    }

    /// Takes every enemy off the field. No game that is scored or recorded may call this.
    pub fn remove_enemies(&mut self) {
        self.enemies = Enemies::default();
    }

    /// A copy to look ahead in. Its random draws are not this game's, and nothing can hit its ships.
    pub fn fork_for_lookahead(&self, seed: u64) -> Self {
        let mut fork = Self { random: Random::new(seed), ..self.clone() };
        fork.make_invulnerable();
        fork
    }
}
