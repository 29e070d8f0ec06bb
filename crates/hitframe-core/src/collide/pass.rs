//! The tuned pass: a strategy finds each bullet's few candidates, and the exact test sweeps the bullet against those.

use fearless_simd::{Level, dispatch};

use super::batch::BATCH;
use super::direct::Direct;
use super::exact::ExactTest;
use super::grid::Grid;
use super::lanes::{LANES, bounds_of};
use super::list::List;
use super::options::Options;
use super::reach::Reach;
use super::scene::Scene;
use super::strategy::Strategy;
use super::workers::{Job, Workers};
use super::{Bullets, Hit, Shapes, Sweep, TargetBox, Targets};
use crate::geom::Rect;

/// If at most one bullet in so many is within reach of the boxes, it pays to pick those out first.
const SPARSE: usize = 4;

/// What bullets are applied to.
pub trait Victims {
    /// Whether a target can still be hit.
    fn is_alive(&self, target: usize) -> bool;
    /// Applies a hit. It is called only for a living target, and at most once for a bullet.
    fn take(&mut self, hit: Hit);
}

/// Runs the collision pass. It keeps nothing between calls but its memory, so on one thread a steady tick
/// allocates nothing.
pub struct Collider {
    options: Options,
    list: List,
    grid: Grid,
    /// Whether the last pass built the grid.
    has_grid: bool,
    workers: Workers,
    hits: Vec<Hit>,
}

/// Uses the widest SIMD instructions that this processor has, and one thread.
impl Default for Collider {
    fn default() -> Self {
        Self::new(Options::new(Level::new()))
    }
}

/// Copies the options, and none of the working memory.
impl Clone for Collider {
    fn clone(&self) -> Self {
        Self::new(self.options)
    }
}

impl Collider {
    /// A collider that gives the same hits with plain scalar code.
    pub fn without_simd() -> Self {
        Self::new(Options::new(Level::fallback()))
    }

    /// The same collider, which shares a large pass among up to so many threads: the caller's, and those of the current
    /// `rayon` pool. It gives the same hits in the same order. A pass takes a thread for every 20,000 bullets.
    #[cfg(feature = "rayon")]
    pub fn with_threads(self, threads: usize) -> Self {
        Self::new(self.options.with_max_threads(threads))
    }

    /// Colliders with names, which between them run every part of the pass on any scene. They are for tests, and may
    /// change in any release.
    #[doc(hidden)]
    pub fn variants() -> impl Iterator<Item = (&'static str, Self)> {
        Options::variants(Level::new()).into_iter().map(|(name, options)| (name, Self::new(options)))
    }

    pub(super) fn new(options: Options) -> Self {
        Self {
            options,
            list: List::default(),
            grid: Grid::default(),
            has_grid: false,
            workers: Workers::default(),
            hits: Vec::new(),
        }
    }

    /// The pass's exact test alone, for the benchmark to put behind other libraries. It may change in any release.
    #[doc(hidden)]
    #[inline]
    pub fn exact_test<'a>(&'a mut self, scene: &'a Scene<'a>, hits: &'a mut Vec<Hit>) -> ExactTest<'a> {
        self.workers.exact_test(scene, hits)
    }

    /// Each bullet's earliest hit, in bullet order. Ties go to the lowest target, then to the lowest box.
    ///
    /// # Panics
    /// It may, if a bullet's shape is not one of `shapes`.
    pub fn find(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets) -> &[Hit] {
        let mut hits = std::mem::take(&mut self.hits);
        hits.clear();
        self.find_into(bullets, shapes, targets, &mut hits);
        self.hits = hits;
        &self.hits
    }

    /// Runs the pass as [`Self::find`] does, and adds the hits to a list of the caller's.
    pub fn find_into(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, hits: &mut Vec<Hit>) {
        self.has_grid = false;
        if bullets.is_empty() || targets.rects.is_empty() {
            return;
        }
        let Options { level, strategy, .. } = self.options;
        let scene = &Scene::new(bullets, shapes, targets);
        let threads = self.options.threads_for(bullets.len());
        let area = match targets.rects[..] {
            [only] => only,
            _ => dispatch!(level, simd => bounds_of(simd, &targets.rects)),
        };
        let reach = Reach::new(scene, area);
        // The other strategies need a whole vector of bullets.
        if bullets.len() < LANES
            || strategy.map_or(Strategy::suits_direct(&targets.rects, area), |chosen| chosen == Strategy::Direct)
        {
            return self.workers.run(&Direct { area, reach }, Job { level, scene, threads, reach: None }, hits);
        }
        let near = if bullets.len() < BATCH { bullets.len() } else { reach.estimate(scene) };
        let job = Job { level, scene, threads, reach: (near * SPARSE <= bullets.len()).then_some(reach) };
        if strategy.unwrap_or(Strategy::fastest_index(&targets.rects, area, near)) == Strategy::List {
            dispatch!(level, simd => self.list.build(simd, &targets.rects, area));
            self.workers.run(&self.list, job, hits);
        } else {
            self.grid.build(level, scene, area, near, threads);
            self.has_grid = true;
            self.workers.run(&self.grid, job, hits);
        }
    }

    /// Runs the pass as [`Self::find`] does, and keeps its index of the targets for further queries.
    pub fn pass<'a>(&'a mut self, bullets: &Bullets, shapes: &Shapes, targets: &'a Targets) -> Pass<'a> {
        self.find(bullets, shapes, targets);
        Pass { collider: self, targets }
    }

    /// Finds the hits and applies them in bullet order. The dead absorb nothing: a bullet whose target has died
    /// flies on along the rest of its path.
    pub fn apply(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, victims: &mut impl Victims) {
        let pass = self.pass(bullets, shapes, targets);
        for &hit in pass.hits() {
            if victims.is_alive(hit.target) {
                victims.take(hit);
                continue;
            }
            let sweep = Sweep::new(hit.bullet, bullets, shapes, targets);
            if let Some(hit) = pass.first_hit(sweep, |candidate| victims.is_alive(candidate.target)) {
                victims.take(hit);
            }
        }
    }
}

/// The hits of one pass, with its index of the targets, which answers further questions about them.
///
/// A shot that pierces asks for its next hit, leaving out the targets that it has been through:
///
/// ```
/// use hitframe_core::collide::{Bullets, Collider, Shapes, Sweep, Targets};
/// use hitframe_core::geom::Rect;
/// use hitframe_core::glam::vec2;
///
/// let (mut shapes, mut bullets, mut targets) = (Shapes::default(), Bullets::default(), Targets::default());
/// let lance = shapes.add([Rect::from_xywh([-1.0, -4.0, 2.0, 8.0])]).unwrap();
/// bullets.push(vec2(5.0, 100.0), vec2(0.0, -100.0), lance);
/// for y in [20.0, 60.0] {
///     targets.push([(0, Rect::from_xywh([0.0, y, 10.0, 10.0]))]);
/// }
///
/// let mut collider = Collider::default();
/// let pass = collider.pass(&bullets, &shapes, &targets);
/// let mut pierced = vec![pass.hits()[0].target];
/// let sweep = || Sweep::new(0, &bullets, &shapes, &targets);
/// while let Some(hit) = pass.first_hit(sweep(), |candidate| !pierced.contains(&candidate.target)) {
///     pierced.push(hit.target);
/// }
/// assert_eq!(pierced, [1, 0]);
/// ```
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    collider: &'a Collider,
    targets: &'a Targets,
}

impl<'a> Pass<'a> {
    /// Each bullet's earliest hit, in bullet order.
    pub fn hits(self) -> &'a [Hit] {
        &self.collider.hits
    }

    /// The targets of this pass.
    pub fn targets(self) -> &'a Targets {
        self.targets
    }

    /// The earliest hit of a sweep among the boxes that are `wanted`. The sweep must be against [`Self::targets`].
    pub fn first_hit(self, mut sweep: Sweep, wanted: impl Fn(TargetBox) -> bool) -> Option<Hit> {
        self.search(sweep.bounds(), &mut |rect| {
            if wanted(self.targets.box_at(rect)) {
                sweep.test(rect);
            }
        });
        sweep.hit()
    }

    /// Visits every box that overlaps `area`. It may visit a box more than once, and a few that do not overlap it.
    pub fn near(self, area: Rect, mut visit: impl FnMut(TargetBox)) {
        self.search(area, &mut |rect| visit(self.targets.box_at(rect)));
    }

    fn search(self, area: Rect, visit: &mut dyn FnMut(usize)) {
        let (Collider { options, grid, .. }, rects) = (self.collider, &self.targets.rects);
        if self.collider.has_grid {
            dispatch!(options.level, simd => grid.search(simd, area, rects, |rect, overlaps| if overlaps { visit(rect) }));
        } else {
            (0..rects.len()).filter(|&rect| area.overlaps(rects[rect])).for_each(visit);
        }
    }
}
