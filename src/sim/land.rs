//! The terrain in play: where it has scrolled to, and which bricks are cracked or gone.

use std::sync::Arc;

use glam::Vec2;
use hitframe_core::collide::{CellMask, PlacedMask};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::Id;

use super::{Event, World};
use crate::content::{Brick, Cell, Content, Terrain};

#[derive(Clone, Debug)]
pub struct Land {
    pub terrain: Id<Terrain>,
    /// Walls, and the bricks that stand.
    solid: CellMask,
    hazards: Arc<CellMask>,
    /// The HP that bricks have lost, in their order.
    damage: Vec<(Brick, f32)>,
}

impl Land {
    pub(super) fn new(content: &Content, terrain: Id<Terrain>) -> Self {
        let map = &content.terrains[terrain];
        let hazards = Arc::new(map.mask(|cell| cell == Cell::Hazard));
        Self { terrain, solid: map.mask(Cell::is_solid), hazards, damage: Vec::new() }
    }

    /// The same damage, on another map.
    pub(super) fn inherit(&mut self, content: &Content, old: &Self) {
        for &(brick, damage) in &old.damage {
            self.wear(&content.terrains[self.terrain], brick, damage);
        }
    }

    /// The share of its HP that it has lost; 1 once it is broken.
    pub fn wear_of(&self, terrain: &Terrain, brick: Brick) -> f32 {
        let lost = self.damage.binary_search_by_key(&brick, |entry| entry.0).map_or(0.0, |index| self.damage[index].1);
        terrain.brick_kind(brick.letter).map_or(1.0, |kind| (lost / kind.hp).min(1.0))
    }

    /// Whether it is broken now.
    fn wear(&mut self, terrain: &Terrain, brick: Brick, damage: f32) -> bool {
        match self.damage.binary_search_by_key(&brick, |entry| entry.0) {
            Ok(index) => self.damage[index].1 += damage,
            Err(index) => self.damage.insert(index, (brick, damage)),
        }
        let broken = self.wear_of(terrain, brick) == 1.0;
        terrain.cells_of(brick).filter(|_| broken).for_each(|cell| self.solid.set(cell, false));
        broken
    }

    pub(super) fn damage(&self) -> impl Iterator<Item = f32> {
        self.damage.iter().map(|entry| entry.1)
    }
}

impl World {
    fn placed<'a>(&'a self, mask: impl Fn(&'a Land) -> &'a CellMask) -> Option<PlacedMask<'a>> {
        let land = self.land.as_ref()?;
        Some(mask(land).at(self.content.terrains[land.terrain].origin(self.schedule.scrolled)))
    }

    /// With the bricks that stand.
    pub fn walls(&self) -> Option<PlacedMask<'_>> {
        self.placed(|land| &land.solid)
    }

    pub fn hazards(&self) -> Option<PlacedMask<'_>> {
        self.placed(|land| &land.hazards)
    }

    /// `cell` is one of [`Self::walls`].
    pub fn brick_in(&self, cell: Rect) -> Option<Brick> {
        self.content.terrains[self.land.as_ref()?.terrain].brick_at(self.walls()?.cell_at(cell.center()))
    }

    /// A blow at a place on a cell of the walls. Returns whether it broke a brick.
    pub(super) fn strike_wall(&mut self, content: &Content, cell: Rect, damage: f32, at: Vec2) -> bool {
        let brick = self.brick_in(cell).filter(|_| cell.overlaps(crate::content::FIELD));
        self.events.push(Event::WallHit { at });
        let (Some(brick), Some(land)) = (brick, &mut self.land) else { return false };
        let terrain = &content.terrains[land.terrain];
        let broken = land.wear(terrain, brick, damage);
        if broken {
            let walls = land.solid.at(terrain.origin(self.schedule.scrolled));
            let [first, last] = terrain.square_of(brick).map(|cell| walls.rect_of(cell));
            self.events.push(Event::BrickBroken { at: first.union(last).center() });
            self.score.points += terrain.brick_kind(brick.letter).map_or(0, |kind| kind.score.into());
            self.score.count_hit(&content.rules.scoring, false);
        }
        broken
    }
}
