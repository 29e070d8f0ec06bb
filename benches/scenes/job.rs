//! What a scene holds.

use glam::Vec2;
use hitframe_core::collide::{Bullets, Shapes, Targets};
use hitframe_core::geom::{Placement, Rect, rotation_of};
use hitframe_core::sprite::{Frame, Hitbox};

/// The length of the animation that generated enemies share.
pub const FRAMES: usize = 64;

pub struct Scene {
    pub shapes: Shapes,
    /// The size of the area, from the origin, that nearly everything lies in.
    pub field: Vec2,
    /// Each is done once in a tick, and all have the same number of ticks.
    pub jobs: Vec<Job>,
}

impl Scene {
    pub fn new(shapes: Shapes, field: Vec2, jobs: impl IntoIterator<Item = Job>) -> Self {
        Self { shapes, field, jobs: jobs.into_iter().collect() }
    }

    pub fn ticks(&self) -> usize {
        self.jobs[0].bullets.len()
    }
}

/// One pool of bullets to test against one set of boxes, tick after tick.
pub struct Job {
    /// What is tested against what.
    pub name: &'static str,
    /// The pool in each tick.
    pub bullets: Vec<Bullets>,
    pub boxes: Boxes,
}

/// Each target's placement and boxes, and the step by which they all came there.
pub type ListedTick = (Vec<(Placement, Vec<Hitbox>)>, Vec2);

pub enum Boxes {
    Animated {
        frames: Vec<Frame>,
        enemies: Vec<Enemy>,
    },
    Listed {
        ticks: Vec<ListedTick>,
        /// If there is an area, the targets can be hit only within it.
        area: Option<Rect>,
    },
}

pub struct Enemy {
    pub start: Vec2,
    pub velocity: Vec2,
    pub flipped: bool,
    /// The angle in the first tick and the turn in each, in degrees, if it turns.
    pub turn: Option<(f32, f32)>,
    pub first_frame: usize,
    pub character_boxes: Vec<Hitbox>,
}

impl Boxes {
    /// Chooses each target's boxes for a tick and places them. Every contestant starts with this, on the clock.
    /// `pushed` is called after each target.
    pub fn place(&self, tick: usize, targets: &mut Targets, mut pushed: impl FnMut(&Targets)) {
        targets.clear();
        match self {
            Self::Animated { frames, enemies } => {
                for enemy in enemies {
                    let boxes = frames[(enemy.first_frame + tick) % FRAMES].boxes_in_force(&enemy.character_boxes);
                    let placement = enemy.placement(tick);
                    targets.push_rounded(
                        boxes
                            .iter()
                            .map(
                                #[inline(always)]
                                |hitbox| hitbox.placed(placement),
                            )
                            .enumerate(),
                    );
                    pushed(targets);
                }
            }
            Self::Listed { ticks, area } => {
                let (listed, moved) = &ticks[tick];
                for (placement, boxes) in listed {
                    let placed = boxes
                        .iter()
                        .map(
                            #[inline(always)]
                            |hitbox| hitbox.placed(*placement),
                        )
                        .enumerate();
                    match *area {
                        Some(area) => targets.push_within(area, placed),
                        None => targets.push_rounded(placed),
                    }
                    pushed(targets);
                }
                targets.set_moved(*moved);
            }
        }
    }
}

impl Enemy {
    #[inline]
    fn placement(&self, tick: usize) -> Placement {
        let upright = Placement::new(self.start + self.velocity * tick as f32, 1.0).flipped(self.flipped, false);
        match self.turn {
            Some((angle, turn)) => upright.with_rotation(rotation_of(angle + turn * tick as f32)),
            None => upright,
        }
    }
}
