//! The paths through the walls that are in view, on the terrain's own cells.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use hitframe_core::collide::{CELL, Obstacles, cells_between};
use hitframe_core::geom::Rect;

use crate::content::FIELD;
use crate::sim::World;

const SIZE: IVec2 = IVec2::new((FIELD.max.x / CELL) as i32, (FIELD.max.y / CELL) as i32);
const CELLS: usize = (SIZE.x * SIZE.y) as usize;
const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::NEG_X, IVec2::X, IVec2::Y];
pub const UNREACHED: u16 = u16::MAX;
/// A cell of digging counts as this many of flying.
const BRICK_COST: u16 = 24;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum CellKind {
    Free,
    Brick,
    Wall,
}

/// What the ship's pivot would meet in the middle of each cell.
pub struct WallMap(Vec<CellKind>);

/// In cells, from each one.
pub struct Distances(Vec<u16>);

fn index(cell: IVec2) -> Option<usize> {
    (cell.cmpge(IVec2::ZERO).all() && cell.cmplt(SIZE).all()).then(|| (cell.y * SIZE.x + cell.x) as usize)
}

fn cell_at(place: Vec2) -> IVec2 {
    (place / CELL).as_ivec2().clamp(IVec2::ZERO, SIZE - 1)
}

fn middle(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * CELL
}

impl Distances {
    fn get(&self, cell: IVec2) -> u16 {
        index(cell).map_or(UNREACHED, |index| self.0[index])
    }

    /// The cell of a ship that is flush with a wall may count as blocked, so those beside it are asked too.
    fn best_near(&self, place: Vec2) -> IVec2 {
        let cell = cell_at(place);
        let beside = || cells_between(cell - 1, cell + 1).min_by_key(|&cell| self.get(cell)).unwrap_or(cell);
        if self.get(cell) == UNREACHED { beside() } else { cell }
    }

    pub fn at(&self, place: Vec2) -> u16 {
        self.get(self.best_near(place))
    }
}

impl WallMap {
    /// `hull` is the ship's reach from its pivot. `None` with no terrain.
    pub fn new(world: &World, hull: Vec2) -> Option<Self> {
        let mut wall_map = vec![CellKind::Free; CELLS];
        let mut mark = |cell: Rect, kind: CellKind| {
            let area = cell.inflated(hull);
            let (first, last) = ((area.min / CELL - 0.5).floor() + 1.0, (area.max / CELL - 0.5).ceil() - 1.0);
            for index in cells_between(first.as_ivec2(), last.as_ivec2()).filter_map(index) {
                if wall_map[index] < kind {
                    wall_map[index] = kind;
                }
            }
        };
        let kind = |cell| if world.brick_in(cell).is_some() { CellKind::Brick } else { CellKind::Wall };
        world.walls()?.near(FIELD, &mut |cell| mark(cell, kind(cell)));
        world.hazards().near(FIELD, &mut |cell| mark(cell, CellKind::Wall));
        for side in [FIELD.min.x - CELL, FIELD.max.x] {
            mark(Rect::from_xywh([side, 0.0, CELL, FIELD.max.y]), CellKind::Wall);
        }
        Some(Self(wall_map))
    }

    fn flood(&self, sources: impl Iterator<Item = IVec2>, digs: bool) -> Distances {
        let cost = |index: usize| match self.0[index] {
            CellKind::Free => Some(1),
            CellKind::Brick => digs.then_some(BRICK_COST),
            CellKind::Wall => None,
        };
        let mut distances = vec![UNREACHED; CELLS];
        let mut queue = VecDeque::with_capacity(CELLS);
        let mut reach = |cell: IVec2, so_far: u16, queue: &mut VecDeque<_>| {
            let Some((index, cost)) = index(cell).and_then(|index| Some((index, cost(index)?))) else { return };
            if so_far.saturating_add(cost) < distances[index] {
                distances[index] = so_far + cost;
                queue.push_back((cell, so_far + cost));
            }
        };
        sources.for_each(|cell| reach(cell, 0, &mut queue));
        while let Some((cell, so_far)) = queue.pop_front() {
            SIDES.into_iter().for_each(|side| reach(cell + side, so_far, &mut queue));
        }
        Distances(distances)
    }

    /// Flying, from a place or from just beside it.
    pub fn distances_from(&self, place: Vec2) -> Distances {
        let cell = cell_at(place);
        let is_free = index(cell).is_some_and(|index| self.0[index] == CellKind::Free);
        self.flood(cells_between(cell - i32::from(!is_free), cell + i32::from(!is_free)), false)
    }

    /// The cheapest way from a place to the top of the field, through bricks if need be: each place, and whether a
    /// brick is in the way there.
    pub fn path_to_top(&self, from: Vec2) -> Vec<(Vec2, bool)> {
        let to_top = self.flood((0..SIZE.x).map(|x| IVec2::new(x, 0)), true);
        let nearer = |&cell: &IVec2| {
            let best = SIDES.map(|side| cell + side).into_iter().min_by_key(|&next| to_top.get(next));
            best.filter(|&next| to_top.get(next) < to_top.get(cell))
        };
        let is_brick = |cell| index(cell).is_some_and(|index| self.0[index] == CellKind::Brick);
        std::iter::successors(Some(to_top.best_near(from)), nearer).map(|cell| (middle(cell), is_brick(cell))).collect()
    }
}
