//! The terrain in play: which bricks are cracked or gone.

use std::sync::Arc;

use hitframe_core::collide::CellMask;
use hitframe_core::sprite::Id;

use crate::content::{Brick, Cell, Content, Terrain};

#[derive(Clone, Debug)]
pub struct TerrainState {
    id: Id<Terrain>,
    /// The walls, and the bricks that stand.
    pub(super) solid: CellMask,
    pub(super) hazards: Arc<CellMask>,
    /// The HP that each damaged brick has lost, sorted by brick.
    damage: Vec<(Brick, f32)>,
}

impl TerrainState {
    pub(super) fn new(content: &Content, id: Id<Terrain>) -> Self {
        let terrain = &content.terrains[id];
        let hazards = Arc::new(terrain.mask(|cell| cell == Cell::Hazard));
        Self { id, solid: terrain.mask(Cell::is_solid), hazards, damage: Vec::new() }
    }

    pub fn id(&self) -> Id<Terrain> {
        self.id
    }

    /// The share of its HP that a brick has lost. It is 1 once the brick is broken.
    pub fn wear_of(&self, terrain: &Terrain, brick: Brick) -> f32 {
        let lost = self.damage.binary_search_by_key(&brick, |entry| entry.0).map_or(0.0, |index| self.damage[index].1);
        terrain.brick_kind(brick.letter).map_or(1.0, |kind| (lost / kind.hp).min(1.0))
    }

    /// The HP that each damaged brick has lost.
    pub(in crate::sim) fn brick_damage(&self) -> impl Iterator<Item = f32> {
        self.damage.iter().map(|entry| entry.1)
    }

    /// Returns whether the brick is broken now.
    pub(super) fn damage_brick(&mut self, terrain: &Terrain, brick: Brick, damage: f32) -> bool {
        match self.damage.binary_search_by_key(&brick, |entry| entry.0) {
            Ok(index) => self.damage[index].1 += damage,
            Err(index) => self.damage.insert(index, (brick, damage)),
        }
        let is_broken = self.wear_of(terrain, brick) == 1.0;
        if is_broken {
            terrain.cells_of(brick).for_each(|cell| self.solid.set(cell, false));
        }
        is_broken
    }

    /// Gives the bricks of this map the damage that those of an older one had.
    pub(super) fn copy_damage(&mut self, content: &Content, old: &Self) {
        for &(brick, damage) in &old.damage {
            self.damage_brick(&content.terrains[self.id], brick, damage);
        }
    }
}
