//! The collision pass's working memory, and the two questions that the game asks of it.

use glam::Vec2;
use hitframe_core::collide::{Bullets, Collider, Hit, Pass, Targets};
use hitframe_core::geom::Placement;
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::content::{Content, FIELD};
use crate::sim::{Enemies, Pose};

/// Of a ship's `sensor` boxes, those with this name notice grazes.
const GRAZE: &str = "graze";

/// What one run of the collision pass tests against what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassKind {
    /// A player's shots against the enemies.
    Shots,
    /// The enemies' bullets against a blade.
    Blade,
    /// The enemies' bullets against a ship's `hurt` boxes.
    Hurt,
    /// The enemies' bullets against the boxes of a ship that notice grazes.
    Graze,
    /// Pick-ups against a ship's `sensor` boxes.
    Pickups,
}

impl PassKind {
    pub const ALL: [Self; 5] = [Self::Shots, Self::Blade, Self::Hurt, Self::Graze, Self::Pickups];

    /// Whether a box of a target takes part.
    pub(super) fn tests(self, hitbox: &Hitbox) -> bool {
        match self {
            Self::Shots => hitbox.stops_shots(),
            Self::Blade => hitbox.kind == BoxKind::Attack,
            Self::Hurt => hitbox.kind == BoxKind::Hurt,
            Self::Graze => hitbox.kind == BoxKind::Sensor && hitbox.name.as_deref() == Some(GRAZE),
            Self::Pickups => hitbox.kind == BoxKind::Sensor,
        }
    }
}

/// All that went into one run of the collision pass, for a benchmark to run it again.
#[derive(Clone, Debug)]
pub struct RecordedPass {
    pub kind: PassKind,
    pub bullets: Bullets,
    /// Each target's placement, and those of its boxes that took part.
    pub targets: Vec<(Placement, Vec<Hitbox>)>,
    /// The step by which the targets came to their places.
    pub moved: Vec2,
}

/// Apart from a recording, it holds nothing that lasts from one question to the next.
#[derive(Clone, Default)]
pub(in crate::sim) struct Collision {
    collider: Collider,
    targets: Targets,
    recording: Option<Vec<RecordedPass>>,
}

impl Collision {
    pub fn new(collider: Collider) -> Self {
        Self { collider, ..Self::default() }
    }

    pub fn start_recording(&mut self) {
        self.recording = Some(Vec::new());
    }

    pub fn end_recording(&mut self) -> Vec<RecordedPass> {
        self.recording.take().unwrap_or_default()
    }

    /// Sweeps shots against the enemies. A hit's target is an index of [`Enemies::iter`].
    pub(super) fn against_enemies(&mut self, content: &Content, shots: &Bullets, enemies: &Enemies) -> Pass<'_> {
        let kind = PassKind::Shots;
        self.targets.clear();
        for (_, actor) in enemies.iter() {
            self.targets.push_within(FIELD, actor.exposed_boxes(content, |hitbox| kind.tests(hitbox)));
        }
        let living = enemies.iter().filter(|(_, actor)| actor.is_alive());
        self.record(kind, shots, living.map(|(_, actor)| actor.pose(content)), Vec2::ZERO);
        self.collider.pass(shots, &content.shapes, &self.targets)
    }

    /// Sweeps bullets or pick-ups against a ship or its blade, which came here by `step`.
    pub(super) fn against_ship(
        &mut self,
        content: &Content,
        kind: PassKind,
        moves: &Bullets,
        pose: Pose,
        step: Vec2,
    ) -> &[Hit] {
        self.targets.clear();
        self.targets.push_rounded(pose.world_boxes(|hitbox| kind.tests(hitbox)));
        self.targets.set_moved(step);
        self.record(kind, moves, [pose], step);
        self.collider.find(moves, &content.shapes, &self.targets)
    }

    fn record<'a>(
        &mut self,
        kind: PassKind,
        bullets: &Bullets,
        poses: impl IntoIterator<Item = Pose<'a>>,
        moved: Vec2,
    ) {
        let Some(recording) = &mut self.recording else { return };
        let tested = |pose: Pose| pose.boxes.iter().filter(|hitbox| kind.tests(hitbox)).cloned().collect();
        let targets = poses.into_iter().map(|pose| (pose.box_placement(), tested(pose))).collect();
        recording.push(RecordedPass { kind, bullets: bullets.clone(), targets, moved });
    }
}
