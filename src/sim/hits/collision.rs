//! The collision pass's working memory, and the two questions that the game asks of it.

use glam::Vec2;
use hitframe_core::collide::{Bullets, Collider, Hit, Pass, Targets};
use hitframe_core::sprite::Hitbox;

use crate::content::{Content, FIELD};
use crate::sim::{Enemies, Pose};

/// It holds nothing that lasts from one question to the next.
#[derive(Clone, Default)]
pub(in crate::sim) struct Collision {
    collider: Collider,
    targets: Targets,
}

impl Collision {
    pub fn new(collider: Collider) -> Self {
        Self { collider, targets: Targets::default() }
    }

    /// Sweeps shots against the enemies. A hit's target is an index of [`Enemies::iter`].
    pub(super) fn against_enemies(&mut self, content: &Content, shots: &Bullets, enemies: &Enemies) -> Pass<'_> {
        self.targets.clear();
        for (_, actor) in enemies.iter() {
            self.targets.push_within(FIELD, actor.exposed_boxes(content, Hitbox::stops_shots));
        }
        self.collider.pass(shots, &content.shapes, &self.targets)
    }

    /// Sweeps bullets or pick-ups against the `wanted` boxes of a ship or its blade, which came here by `step`.
    pub(super) fn against_ship(
        &mut self,
        content: &Content,
        moves: &Bullets,
        pose: Pose,
        step: Vec2,
        wanted: impl Fn(&Hitbox) -> bool,
    ) -> &[Hit] {
        self.targets.clear();
        self.targets.push_rounded(pose.world_boxes(wanted));
        self.targets.set_moved(step);
        self.collider.find(moves, &content.shapes, &self.targets)
    }
}
