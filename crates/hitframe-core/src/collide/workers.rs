//! Runs a strategy over all the bullets, on one thread or on several.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::Hit;
use super::batch::{BATCH, Batch, BroadPhase, first_run};
use super::exact::{ExactTest, Waiting};
use super::reach::Reach;
use super::scene::Scene;
use super::shortlist::Shortlist;
use super::threads::{self, Queue};

/// Each thread takes about this many parts of the bullets, so that one that starts late or runs slowly takes fewer.
const PARTS_A_THREAD: usize = 16;

/// What is to be run, and how.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub level: Level,
    pub scene: &'a Scene<'a>,
    pub threads: usize,
    /// If there is a reach, only the bullets within it are probed.
    pub reach: Option<Reach>,
}

/// The memory that one thread works in.
#[derive(Default)]
struct Worker {
    shortlist: Shortlist,
    batch: Batch,
    waiting: Waiting,
}

impl Worker {
    /// Adds the hits of some of the bullets.
    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        index: &impl BroadPhase,
        job: &Job,
        bullets: Range<usize>,
        hits: &mut Vec<Hit>,
    ) {
        let Job { scene, reach, .. } = *job;
        let mut exact = ExactTest::new(scene, &mut self.waiting, hits);
        let mut done = 0;
        while done < bullets.len() {
            let batch = match reach {
                Some(reach) => self.shortlist.fill(simd, scene.columns(simd, bullets.clone()), reach, &mut done),
                None => {
                    let run = first_run(bullets.start + done..bullets.end, BATCH);
                    done += run.len();
                    scene.columns(simd, run)
                }
            };
            index.probe(simd, scene, batch, &mut self.batch, &mut exact);
            if done >= bullets.len() || exact.room() < BATCH {
                exact.flush(
                    simd,
                    #[inline(always)]
                    |bullet, key, further| index.list_further(simd, scene, bullet, key, further),
                );
            }
        }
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
    #[inline]
    pub fn run(&mut self, index: &impl BroadPhase, job: Job, hits: &mut Vec<Hit>) {
        let (bullets, threads) = (0..job.scene.bullets.len(), job.threads);
        let run = |worker: &mut Worker, bullets, hits: &mut Vec<Hit>| dispatch!(job.level, simd => worker.run(simd, index, &job, bullets, hits));
        self.reserve(threads);
        if threads == 1 {
            return run(&mut self.workers[0], bullets, hits);
        }
        let count = (bullets.len() / BATCH).clamp(1, threads * PARTS_A_THREAD);
        let bullets_of = |part: usize| part * bullets.len() / count..(part + 1) * bullets.len() / count;
        self.parts.resize_with(self.parts.len().max(count), PartHits::default);
        self.parts.iter_mut().for_each(|part| part.0.clear());
        let parts = Queue::new(self.parts[..count].iter_mut().enumerate());
        // The first worker takes parts from the front, and so can add its hits to the caller's list at once.
        let lists = std::iter::once(Some(&mut *hits)).chain(std::iter::repeat_with(|| None));
        threads::for_each(threads, self.workers[..threads].iter_mut().zip(lists), |(worker, list)| match list {
            Some(hits) => {
                while let Some((part, _)) = parts.next() {
                    run(worker, bullets_of(part), hits);
                }
            }
            None => {
                while let Some((part, part_hits)) = parts.next_back() {
                    run(worker, bullets_of(part), &mut part_hits.0);
                }
            }
        });
        for part in &self.parts {
            hits.extend_from_slice(&part.0);
        }
    }

    #[inline]
    pub fn exact_test<'a>(&'a mut self, scene: &'a Scene<'a>, hits: &'a mut Vec<Hit>) -> ExactTest<'a> {
        self.reserve(1);
        ExactTest::new(scene, &mut self.workers[0].waiting, hits)
    }

    #[inline]
    fn reserve(&mut self, count: usize) {
        if self.workers.len() < count {
            self.workers.resize_with(count, Worker::default);
        }
    }
}
