//! The other libraries' broad phases, each in every sensible setting. All share Hitframe's exact sweep.

use flat_spatial::AABBGrid;
use flat_spatial::aabbgrid::AABBGridHandle;
use glam::{Vec2, vec2};
use hitframe_core::collide::{Bullets, Hit, Shapes, Sweep, Targets};
use hitframe_core::geom::Rect;
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use static_aabb2d_index::StaticAABB2DIndexBuilder;

/// Finds a tick's hits, and appends them.
pub type Pass = Box<dyn FnMut(&Bullets, &Shapes, &Targets, &mut Vec<Hit>)>;

/// How far all but the odd laser or very fast bullet reach from the middle of their move. The grid is told this for free.
const REACH: Vec2 = vec2(4.0 + 8.0, 8.0 + 8.0);

/// Each peer's name, and its settings with theirs. An enemy has `boxes` boxes.
pub fn peers(boxes: usize) -> [(&'static str, Vec<(String, Pass)>); 3] {
    let (mut packed, mut grid, mut bvh) = (Vec::new(), Vec::new(), Vec::new());
    for (unit, group) in [("enemies", boxes), ("boxes", 1)] {
        packed.extend([8, 16, 32, 64].map(|node| (format!("{unit}, nodes of {node}"), packed_tree(group, node))));
        for (upkeep, kept) in [("rebuilt", false), ("updated", true)] {
            grid.extend(
                [16, 32, 64].map(|cell| (format!("{unit}, cells of {cell}, {upkeep}"), hashed_grid(group, cell, kept))),
            );
        }
        let builds = [
            ("binned", BvhBuildStrategy::Binned, false),
            ("PLOC", BvhBuildStrategy::Ploc, false),
            ("refitted", BvhBuildStrategy::Binned, true),
        ];
        bvh.extend(
            builds.map(|(build, strategy, kept)| (format!("{unit}, {build}"), parry_bvh(group, strategy, kept))),
        );
    }
    [("static_aabb2d_index", packed), ("flat_spatial", grid), ("parry2d", bvh)]
}

/// What is indexed: the bounds of each `group` boxes in a row.
fn entries(targets: &Targets, group: usize) -> impl ExactSizeIterator<Item = Rect> {
    targets.rects().chunks(group).map(|rects| rects.iter().copied().fold(Rect::NOTHING, Rect::union))
}

#[inline(always)]
fn test_entry(sweep: &mut Sweep, targets: &Targets, group: usize, entry: usize) {
    for index in entry * group..(entry + 1) * group {
        if sweep.bounds().overlaps(targets.rects()[index]) {
            sweep.test(index);
        }
    }
}

#[inline(always)]
pub fn sweep_all(
    bullets: &Bullets,
    shapes: &Shapes,
    targets: &Targets,
    hits: &mut Vec<Hit>,
    mut search: impl FnMut(&mut Sweep),
) {
    for bullet in 0..bullets.len() {
        let mut sweep = Sweep::new(bullet, bullets, shapes, targets);
        search(&mut sweep);
        hits.extend(sweep.hit());
    }
}

fn packed_tree(group: usize, node_size: usize) -> Pass {
    let mut stack = Vec::new();
    Box::new(move |bullets, shapes, targets, hits| {
        let mut builder = StaticAABB2DIndexBuilder::new_with_node_size(entries(targets, group).len(), node_size);
        for Rect { min, max } in entries(targets, group) {
            builder.add(min.x, min.y, max.x, max.y);
        }
        let index = builder.build().expect("as many entries as were announced");
        sweep_all(bullets, shapes, targets, hits, |sweep| {
            let Rect { min, max } = sweep.bounds();
            let mut visit = |entry| test_entry(sweep, targets, group, entry);
            index.visit_query_with_stack(min.x, min.y, max.x, max.y, &mut visit, &mut stack);
        });
    })
}

#[derive(Clone, Copy)]
struct GridBox(Rect);

impl flat_spatial::AABB for GridBox {
    type V2 = [f32; 2];

    fn ll(&self) -> [f32; 2] {
        self.0.min.into()
    }

    fn ur(&self) -> [f32; 2] {
        self.0.max.into()
    }

    fn intersects(&self, other: &Self) -> bool {
        self.0.overlaps(other.0)
    }
}

/// For a laser or a very fast bullet. It is kept out of line, so that it does not slow the rest.
#[cold]
#[inline(never)]
fn query_area(grid: &AABBGrid<u32, GridBox>, sweep: &mut Sweep, targets: &Targets, group: usize) {
    grid.query(GridBox(sweep.bounds())).for_each(|(_, _, &entry)| test_entry(sweep, targets, group, entry as usize));
}

/// Entries are inflated by a bullet's reach, so that each bullet is a point and reads one cell.
fn hashed_grid(group: usize, cell_size: i32, kept: bool) -> Pass {
    let mut grid = AABBGrid::<u32, GridBox>::new(cell_size);
    let mut handles = Vec::<AABBGridHandle>::new();
    Box::new(move |bullets, shapes, targets, hits| {
        let inflated = entries(targets, group).map(|rect| GridBox(rect.inflated(REACH + 0.01)));
        if kept && !handles.is_empty() {
            handles.iter().zip(inflated).for_each(|(&handle, rect)| grid.set_aabb(handle, rect));
        } else {
            drop(grid.clear());
            handles.clear();
            handles.extend(inflated.zip(0..).map(|(rect, entry)| grid.insert(rect, entry)));
        }
        sweep_all(bullets, shapes, targets, hits, |sweep| {
            let middle = sweep.bounds().center();
            if sweep.bounds().size().cmpgt(2.0 * REACH).any() {
                return query_area(&grid, sweep, targets, group);
            }
            // What `query_visitor` does for a point, without its panic on a cell that was never used.
            let Some(cell) = grid.storage().cell(grid.storage().cell_id(middle.to_array())) else { return };
            for stored in cell.objs.iter().filter_map(|&(handle, _)| grid.get(handle)) {
                if stored.aabb.0.contains(middle) {
                    test_entry(sweep, targets, group, stored.obj as usize);
                }
            }
        });
    })
}

fn parry_bvh(group: usize, strategy: BvhBuildStrategy, kept: bool) -> Pass {
    let aabb = |rect: Rect| Aabb::new(rect.min.to_array().into(), rect.max.to_array().into());
    let (mut bvh, mut workspace) = (Bvh::new(), BvhWorkspace::default());
    Box::new(move |bullets, shapes, targets, hits| {
        let leaves = entries(targets, group).map(aabb);
        if kept && !bvh.is_empty() {
            for (leaf, entry) in leaves.zip(0..) {
                bvh.insert_or_update_partially(leaf, entry, 0.0);
            }
            bvh.refit(&mut workspace);
        } else {
            bvh = Bvh::from_iter(strategy, leaves.enumerate());
        }
        sweep_all(bullets, shapes, targets, hits, |sweep| {
            bvh.intersect_aabb(&aabb(sweep.bounds()))
                .for_each(|entry| test_entry(sweep, targets, group, entry as usize));
        });
    })
}
