//! Runs a strategy over all the bullets, on one thread or on several.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Hit;
use super::batch::{BATCH, Batch, BroadPhase, runs};
use super::exact::{ExactTest, Waiting};
use super::scene::Scene;
use super::threads::{self, Queue};

/// Each thread takes about this many parts of the bullets, so that one that starts late or runs slowly takes fewer.
const PARTS_A_THREAD: usize = 16;

/// The memory that one thread works in.
#[derive(Default)]
struct Worker {
    batch: Batch,
    waiting: Waiting,
}

impl Worker {
    /// Adds the hits of some of the bullets.
    fn run(&mut self, level: Level, index: &impl BroadPhase, scene: Scene, bullets: Range<usize>, hits: &mut Vec<Hit>) {
        dispatch!(level, simd => {
            let mut exact = ExactTest::new(level, scene, &mut self.waiting, hits);
            for batch in runs(bullets.clone(), BATCH) {
                let is_last = batch.end == bullets.end;
                index.probe(simd, scene, batch, &mut self.batch, &mut exact);
                if is_last || exact.room() < BATCH {
                    exact.flush(simd, #[inline(always)] |bullet, key, further| index.list_further(simd, scene, bullet, key, further));
                }
            }
        });
    }
}

/// Threads write these side by side, so each has cache lines of its own.
#[derive(Default)]
#[repr(align(128))]
struct PartHits(Vec<Hit>);

#[derive(Default)]
pub struct Workers {
    workers: Vec<Worker>,
    parts: Vec<PartHits>,
}

impl Workers {
    /// Adds the hits of all the bullets, in order.
    pub fn run(&mut self, level: Level, index: &impl BroadPhase, scene: Scene, threads: usize, hits: &mut Vec<Hit>) {
        let bullets = 0..scene.bullets.len();
        self.reserve(threads);
        if threads == 1 {
            return self.workers[0].run(level, index, scene, bullets, hits);
        }
        let size = bullets.len().div_ceil(threads * PARTS_A_THREAD).next_multiple_of(BATCH);
        self.parts.resize_with(self.parts.len().max(threads * PARTS_A_THREAD), PartHits::default);
        self.parts.iter_mut().for_each(|part| part.0.clear());
        let parts = Queue::new(runs(bullets, size).zip(&mut self.parts));
        threads::for_each(threads, self.workers.iter_mut().take(threads), |worker| {
            while let Some((bullets, part)) = parts.next() {
                worker.run(level, index, scene, bullets, &mut part.0);
            }
        });
        for part in &self.parts {
            hits.extend_from_slice(&part.0);
        }
    }

    #[inline]
    pub fn exact_test<'a>(&'a mut self, level: Level, scene: Scene<'a>, hits: &'a mut Vec<Hit>) -> ExactTest<'a> {
        self.reserve(1);
        ExactTest::new(level, scene, &mut self.workers[0].waiting, hits)
    }

    #[inline]
    fn reserve(&mut self, count: usize) {
        if self.workers.len() < count {
            self.workers.resize_with(count, Worker::default);
        }
    }
}
