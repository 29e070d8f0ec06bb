//! Finds paths through the walls that are in view, on a grid of the terrain's cell size.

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
/// Shooting through a cell of brick costs as much as flying through this many free cells.
const BRICK_COST: u16 = 24;

/// The kinds are in the order of how hard they are to pass.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum CellKind {
    Free,
    Brick,
    Wall,
}

/// What the ship's pivot would meet in the middle of each cell.
pub struct WallMap(Vec<CellKind>);

/// The middle of one cell on a path.
#[derive(Clone, Copy)]
pub struct Waypoint {
    pub at: Vec2,
    pub is_brick: bool,
}

/// The length of the path to each cell, in cells.
pub struct Distances(Vec<u16>);

fn index(cell: IVec2) -> Option<usize> {
    let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(SIZE).all();
    if is_inside { Some((cell.y * SIZE.x + cell.x) as usize) } else { None }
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

    /// The cell at a place, or its best neighbour, since the cell of a ship that touches a wall may count as blocked.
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
    /// Returns `None` if the stage has no terrain. `solid_reach` is how far the ship's `solid` boxes reach from its
    /// pivot.
    pub fn new(world: &World, solid_reach: Vec2) -> Option<Self> {
        let mut wall_map = vec![CellKind::Free; CELLS];
        let mut mark = |cell: Rect, kind: CellKind| {
            let area = cell.inflated(solid_reach);
            let first = (area.min / CELL - 0.5).floor() + 1.0;
            let last = (area.max / CELL - 0.5).ceil() - 1.0;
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

    /// Finds the distance to every cell from the nearest of the sources.
    fn flood(&self, sources: impl Iterator<Item = IVec2>, through_bricks: bool) -> Distances {
        let cost = |index: usize| match self.0[index] {
            CellKind::Free => Some(1),
            CellKind::Brick if through_bricks => Some(BRICK_COST),
            CellKind::Brick | CellKind::Wall => None,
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
        for cell in sources {
            reach(cell, 0, &mut queue);
        }
        while let Some((cell, so_far)) = queue.pop_front() {
            for side in SIDES {
                reach(cell + side, so_far, &mut queue);
            }
        }
        Distances(distances)
    }

    /// The distances that the ship would fly from a place, or from just beside it if it is blocked.
    pub fn distances_from(&self, place: Vec2) -> Distances {
        let cell = cell_at(place);
        let is_free = index(cell).is_some_and(|index| self.0[index] == CellKind::Free);
        let radius = if is_free { 0 } else { 1 };
        self.flood(cells_between(cell - radius, cell + radius), false)
    }

    /// The cheapest path from a place to the top of the field, through bricks if need be.
    pub fn path_to_top(&self, from: Vec2) -> Vec<Waypoint> {
        let to_top = self.flood((0..SIZE.x).map(|x| IVec2::new(x, 0)), true);
        let nearer = |&cell: &IVec2| {
            let best = SIDES.map(|side| cell + side).into_iter().min_by_key(|&next| to_top.get(next));
            best.filter(|&next| to_top.get(next) < to_top.get(cell))
        };
        let is_brick = |cell| index(cell).is_some_and(|index| self.0[index] == CellKind::Brick);
        let cells = std::iter::successors(Some(to_top.best_near(from)), nearer);
        cells.map(|cell| Waypoint { at: middle(cell), is_brick: is_brick(cell) }).collect()
    }
}
