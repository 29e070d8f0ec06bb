//! The schedule and the terrain together, which say where the walls are on the field.

use glam::Vec2;
use hitframe_core::collide::PlacedMask;
use hitframe_core::geom::Rect;

use super::{Schedule, TerrainState};
use crate::content::{Brick, Content, Difficulty};
use crate::sim::content_change::ContentChange;
use crate::sim::{Setup, SetupError};

#[derive(Clone, Debug)]
pub(in crate::sim) struct StageState {
    schedule: Schedule,
    terrain: Option<TerrainState>,
}

/// A brick that a blow has just broken.
pub(in crate::sim) struct BrokenBrick {
    /// The middle of the brick, on the field.
    pub at: Vec2,
    pub score: u32,
}

impl StageState {
    pub fn new(content: &Content, setup: Setup) -> Result<Self, SetupError> {
        let schedule = Schedule::new(content, setup)?;
        Ok(Self { terrain: fresh_terrain(content, &schedule), schedule })
    }

    /// The start of the round after this one.
    pub fn following(&self, content: &Content) -> Result<Self, SetupError> {
        let schedule = self.schedule.following(content)?;
        Ok(Self { terrain: fresh_terrain(content, &schedule), schedule })
    }

    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    pub fn schedule_mut(&mut self) -> &mut Schedule {
        &mut self.schedule
    }

    pub fn terrain(&self) -> Option<&TerrainState> {
        self.terrain.as_ref()
    }

    /// BulletML's `$rank` in this stage.
    pub fn rank(&self, content: &Content, difficulty: Difficulty) -> f32 {
        content.stages[self.schedule.stage()].ranks.unwrap_or(content.rules.ranks)[difficulty as usize]
    }

    /// The walls and the standing bricks.
    pub fn walls(&self, content: &Content) -> Option<PlacedMask<'_>> {
        self.terrain().map(|terrain| terrain.solid.at(self.origin(content, terrain)))
    }

    pub fn hazards(&self, content: &Content) -> Option<PlacedMask<'_>> {
        self.terrain().map(|terrain| terrain.hazards.at(self.origin(content, terrain)))
    }

    fn origin(&self, content: &Content, terrain: &TerrainState) -> Vec2 {
        content.terrains[terrain.id()].origin(self.schedule.scrolled())
    }

    /// The brick that a cell of [`Self::walls`] belongs to.
    pub fn brick_in(&self, content: &Content, cell: Rect) -> Option<Brick> {
        content.terrains[self.terrain()?.id()].brick_at(self.walls(content)?.cell_at(cell.center()))
    }

    /// Damages the brick that a cell of [`Self::walls`] belongs to, if it belongs to one.
    pub fn damage_wall(&mut self, content: &Content, cell: Rect, damage: f32) -> Option<BrokenBrick> {
        let brick = self.brick_in(content, cell)?;
        let state = self.terrain.as_mut()?;
        let terrain = &content.terrains[state.id()];
        if !state.damage_brick(terrain, brick, damage) {
            return None;
        }
        let walls = self.walls(content)?;
        let [first, last] = terrain.square_of(brick).map(|cell| walls.rect_of(cell));
        let score = terrain.brick_kind(brick.letter).map_or(0, |kind| kind.score);
        Some(BrokenBrick { at: first.union(last).center(), score })
    }

    pub fn hot_reload(&mut self, change: ContentChange) {
        self.schedule.hot_reload(change);
        let old = std::mem::replace(&mut self.terrain, fresh_terrain(change.new, &self.schedule));
        if let (Some(old), Some(new)) = (old, &mut self.terrain) {
            new.copy_damage(change.new, &old);
        }
    }
}

fn fresh_terrain(content: &Content, schedule: &Schedule) -> Option<TerrainState> {
    content.stages[schedule.stage()].terrain.map(|terrain| TerrainState::new(content, terrain))
}
