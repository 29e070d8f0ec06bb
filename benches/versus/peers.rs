//! The other libraries' broad phases, each in every sensible setting.

use std::marker::PhantomData;

use fearless_simd::Simd;
use flat_spatial::AABBGrid;
use flat_spatial::aabbgrid::AABBGridHandle;
use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use static_aabb2d_index::StaticAABB2DIndexBuilder;

use crate::exact::{self, BroadPhase, Exact};
use crate::input::{Hints, Input, Moves, Setting};

/// What one entry of an index stands for.
pub trait Entries: 'static {
    const NAME: &str;

    fn bounds(input: &Input) -> impl ExactSizeIterator<Item = Rect>;

    /// Offers the rects of an entry that a query has found.
    fn offer(input: &Input, exact: &mut impl Exact, bullet: usize, bounds: Rect, entry: usize);
}

pub struct Boxes;

impl Entries for Boxes {
    const NAME: &str = "boxes";

    #[inline(always)]
    fn bounds(input: &Input) -> impl ExactSizeIterator<Item = Rect> {
        input.targets.rects().iter().copied()
    }

    #[inline(always)]
    fn offer(_: &Input, exact: &mut impl Exact, bullet: usize, _: Rect, entry: usize) {
        exact.offer(bullet, entry, true);
    }
}

struct Enemies;

impl Entries for Enemies {
    const NAME: &str = "enemies";

    #[inline(always)]
    fn bounds(input: &Input) -> impl ExactSizeIterator<Item = Rect> {
        let rects = input.targets.rects();
        input.groups.iter().map(|group| rects[group.clone()].iter().copied().fold(Rect::NOTHING, Rect::union))
    }

    #[inline(always)]
    fn offer(input: &Input, exact: &mut impl Exact, bullet: usize, bounds: Rect, entry: usize) {
        let group = input.groups[entry].clone();
        for (rect, &target) in group.clone().zip(&input.targets.rects()[group]) {
            exact.offer(bullet, rect, bounds.overlaps(target));
        }
    }
}

pub fn static_aabb2d_index(_: &Hints) -> Vec<Setting> {
    fn with<E: Entries>() -> impl Iterator<Item = Setting> {
        [4, 8, 16, 32, 64, 128].into_iter().flat_map(|node_size| {
            let make = || PackedTree::<E> { node_size, stack: Vec::new(), entries: PhantomData };
            exact::settings(&format!("{}, nodes of {node_size}", E::NAME), make)
        })
    }
    with::<Enemies>().chain(with::<Boxes>()).collect()
}

struct PackedTree<E> {
    node_size: usize,
    stack: Vec<usize>,
    entries: PhantomData<E>,
}

impl<E: Entries> BroadPhase for PackedTree<E> {
    #[inline(always)]
    fn search<S: Simd>(&mut self, _: S, input: &Input, exact: &mut impl Exact) {
        let mut builder = StaticAABB2DIndexBuilder::new_with_node_size(E::bounds(input).len(), self.node_size);
        for Rect { min, max } in E::bounds(input) {
            builder.add(min.x, min.y, max.x, max.y);
        }
        let index = builder.build().expect("as many entries as were announced");
        let Some(root) = index.bounds() else { return };
        let root = Rect { min: vec2(root.min_x, root.min_y), max: vec2(root.max_x, root.max_y) };
        Moves::new(input).for_each(
            #[inline(always)]
            |bullet, bounds @ Rect { min, max }| {
                // The library's own test of its root takes four branches, and this takes one.
                if bounds.overlaps(root) {
                    let mut visit = |entry| E::offer(input, exact, bullet, bounds, entry);
                    index.visit_query_with_stack(min.x, min.y, max.x, max.y, &mut visit, &mut self.stack);
                    exact.end_bullet(bullet);
                }
            },
        );
    }
}

pub fn flat_spatial(hints: &Hints) -> Vec<Setting> {
    fn with<E: Entries>(reach: Vec2) -> impl Iterator<Item = Setting> {
        let choices = [16, 32, 64].into_iter().flat_map(|side| [(side, "rebuilt", false), (side, "updated", true)]);
        choices.flat_map(move |(side, upkeep, is_kept)| {
            let make = || HashedGrid::<E> {
                grid: AABBGrid::new(side),
                handles: Vec::new(),
                reach,
                is_kept,
                entries: PhantomData,
            };
            exact::settings(&format!("{}, cells of {side}, {upkeep}", E::NAME), make)
        })
    }
    with::<Enemies>(hints.reach).chain(with::<Boxes>(hints.reach)).collect()
}

/// An entry, and its bounds enlarged by a bullet's reach, so that each bullet is a point and reads one cell.
#[derive(Clone, Copy)]
struct GridBox {
    bounds: Rect,
    enlarged: Rect,
}

impl flat_spatial::AABB for GridBox {
    type V2 = [f32; 2];

    fn ll(&self) -> [f32; 2] {
        self.enlarged.min.into()
    }

    fn ur(&self) -> [f32; 2] {
        self.enlarged.max.into()
    }

    fn intersects(&self, other: &Self) -> bool {
        self.bounds.overlaps(other.bounds)
    }
}

struct HashedGrid<E> {
    grid: AABBGrid<u32, GridBox>,
    handles: Vec<AABBGridHandle>,
    reach: Vec2,
    is_kept: bool,
    entries: PhantomData<E>,
}

impl<E: Entries> HashedGrid<E> {
    /// For a laser or a very fast bullet.
    #[inline(always)]
    fn query_area(&self, input: &Input, exact: &mut impl Exact, bullet: usize, bounds: Rect) {
        let middle = Rect::around(bounds.center(), (bounds.size() - 2.0 * self.reach).max(Vec2::ZERO));
        for (_, _, &entry) in self.grid.query(GridBox { bounds, enlarged: middle }) {
            E::offer(input, exact, bullet, bounds, entry as usize);
        }
    }
}

impl<E: Entries> BroadPhase for HashedGrid<E> {
    #[inline(always)]
    fn search<S: Simd>(&mut self, _: S, input: &Input, exact: &mut impl Exact) {
        let reach = self.reach;
        let entries = E::bounds(input).map(|bounds| GridBox { bounds, enlarged: bounds.inflated(reach + 0.01) });
        if self.is_kept && self.handles.len() == entries.len() {
            self.handles.iter().zip(entries).for_each(|(&handle, entry)| self.grid.set_aabb(handle, entry));
        } else {
            drop(self.grid.clear());
            self.handles.clear();
            self.handles.extend(entries.zip(0..).map(|(entry, index)| self.grid.insert(entry, index)));
        }
        let (grid, storage, area) = (&self.grid, self.grid.storage(), input.area());
        Moves::new(input).for_each(
            #[inline(always)]
            |bullet, bounds| {
                if !bounds.overlaps(area) {
                    return;
                }
                if bounds.size().cmpgt(2.0 * reach).any() {
                    self.query_area(input, exact, bullet, bounds);
                } else if let Some(cell) = storage.cell(storage.cell_id(bounds.center().to_array())) {
                    // This is what `query_visitor` does for a point, without its panic on a cell that was never used.
                    for stored in cell.objs.iter().filter_map(|&(handle, _)| grid.get(handle)) {
                        if stored.aabb.bounds.overlaps(bounds) {
                            E::offer(input, exact, bullet, bounds, stored.obj as usize);
                        }
                    }
                }
                exact.end_bullet(bullet);
            },
        );
    }
}

pub fn parry2d(_: &Hints) -> Vec<Setting> {
    fn with<E: Entries>() -> impl Iterator<Item = Setting> {
        ParryTree::<E>::BUILDS.into_iter().flat_map(|(name, strategy, is_kept)| {
            exact::settings(&format!("{}, {name}", E::NAME), || ParryTree::<E>::new(strategy, is_kept))
        })
    }
    with::<Enemies>().chain(with::<Boxes>()).collect()
}

pub struct ParryTree<E> {
    bvh: Bvh,
    workspace: BvhWorkspace,
    strategy: BvhBuildStrategy,
    is_kept: bool,
    entries: PhantomData<E>,
}

impl<E> ParryTree<E> {
    /// Each way to get a tick's tree: its name, how it is built, and whether it is then kept and refitted.
    pub const BUILDS: [(&str, BvhBuildStrategy, bool); 3] = [
        ("binned", BvhBuildStrategy::Binned, false),
        ("PLOC", BvhBuildStrategy::Ploc, false),
        ("refitted", BvhBuildStrategy::Binned, true),
    ];

    pub fn new(strategy: BvhBuildStrategy, is_kept: bool) -> Self {
        Self { bvh: Bvh::new(), workspace: BvhWorkspace::default(), strategy, is_kept, entries: PhantomData }
    }
}

impl<E: Entries> BroadPhase for ParryTree<E> {
    #[inline(always)]
    fn search<S: Simd>(&mut self, _: S, input: &Input, exact: &mut impl Exact) {
        let aabb = |rect: Rect| Aabb::new(rect.min.to_array().into(), rect.max.to_array().into());
        let leaves = E::bounds(input).map(aabb);
        if self.is_kept && self.bvh.leaf_count() as usize == leaves.len() {
            for (leaf, entry) in leaves.zip(0..) {
                self.bvh.insert_or_update_partially(leaf, entry, 0.0);
            }
            self.bvh.refit(&mut self.workspace);
        } else {
            self.bvh = Bvh::from_iter(self.strategy, leaves.enumerate());
        }
        let rect = |min: Vector, max: Vector| Rect { min: min.to_array().into(), max: max.to_array().into() };
        let root = rect(self.bvh.root_aabb().mins, self.bvh.root_aabb().maxs);
        Moves::new(input).for_each(
            #[inline(always)]
            |bullet, bounds| {
                if bounds.overlaps(root) {
                    // This is `intersect_aabb`, with a test of the nodes that can be inlined and does not branch.
                    for entry in self.bvh.leaves(|node| bounds.overlaps(rect(node.mins(), node.maxs()))) {
                        E::offer(input, exact, bullet, bounds, entry as usize);
                    }
                    exact.end_bullet(bullet);
                }
            },
        );
    }
}
