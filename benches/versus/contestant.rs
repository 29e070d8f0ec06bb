//! Times one contestant on a scene, and checks its hits.

use std::sync::LazyLock;
use std::time::Instant;

use hitframe_core::collide::{Bullets, Hit, Targets};

use crate::input::{Hints, Input, Setting};
use crate::scenes::{Job, Scene};

/// The share of the hits on which another exact test may differ, because it rounds differently.
const OWN_TEST_TOLERANCE: f64 = 0.01;

/// What timing nothing at all gives. It is taken off every time, since it is a few percent of the smallest.
static CLOCK_MICROSECONDS: LazyLock<f64> = LazyLock::new(|| {
    let times = (0..1000).map(|_| Instant::now().elapsed().as_secs_f64() * 1e6);
    times.fold(f64::INFINITY, f64::min)
});

/// A job, with all that is worked out off the clock.
pub struct Task<'a> {
    pub scene: &'a Scene,
    pub job: &'a Job,
    pub hints: &'a Hints,
    /// The job's bullets in each tick, or the first few of them.
    pub bullets: &'a [Bullets],
    /// The hits of all of the job's bullets in each tick.
    pub expected: &'a [Vec<Hit>],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    Exact,
    /// It has an exact test of its own.
    Close,
}

/// One setting, and its memory.
pub struct Runner {
    pub setting: Setting,
    targets: Targets,
    pub hits: Vec<Hit>,
}

impl Runner {
    pub fn new(setting: Setting) -> Self {
        Self { setting, targets: Targets::default(), hits: Vec::new() }
    }

    pub fn run(&mut self, task: &Task, tick: usize) {
        self.hits.clear();
        task.job.boxes.place(tick, &mut self.targets, |_| {});
        let (bullets, targets) = (&task.bullets[tick], &self.targets);
        if !bullets.is_empty() && !targets.rects().is_empty() {
            let input = Input { bullets, shapes: &task.scene.shapes, targets, groups: &task.hints.groups[tick] };
            (self.setting.finder)(&input, &mut self.hits);
        }
    }

    fn check(&self, task: &Task, tick: usize, agreement: Agreement) {
        let all = &task.expected[tick];
        let expected = &all[..all.partition_point(|hit| hit.bullet < task.bullets[tick].len())];
        let agrees = match agreement {
            Agreement::Exact => self.hits == expected,
            Agreement::Close => {
                let is_found = |hit: &&Hit| self.hits.binary_search_by_key(&hit.bullet, |found| found.bullet).is_ok();
                expected.iter().filter(is_found).count() as f64
                    >= (expected.len() as f64 * (1.0 - OWN_TEST_TOLERANCE)).floor()
            }
        };
        assert!(agrees, "the setting `{}` finds other hits", self.setting.name);
    }
}

pub struct Contestant {
    /// One for each task.
    pub runners: Vec<Runner>,
    agreement: Agreement,
    /// The least that each tick has taken, in microseconds.
    best: Vec<f64>,
}

impl Contestant {
    pub fn new(runners: Vec<Runner>, agreement: Agreement) -> Self {
        Self { runners, agreement, best: Vec::new() }
    }

    /// Runs the first so many ticks once. A time counts only if the hits are the expected ones.
    pub fn round(&mut self, tasks: &[Task], ticks: usize) {
        self.best.resize(ticks, f64::INFINITY);
        let clock = *CLOCK_MICROSECONDS;
        for (tick, best) in self.best.iter_mut().enumerate() {
            let start = Instant::now();
            for (runner, task) in self.runners.iter_mut().zip(tasks) {
                runner.run(task, tick);
            }
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 - clock);
            for (runner, task) in self.runners.iter().zip(tasks) {
                runner.check(task, tick, self.agreement);
            }
        }
    }

    /// The mean over the ticks of each one's fastest round.
    pub fn microseconds(&self) -> f64 {
        self.best.iter().sum::<f64>() / self.best.len() as f64
    }
}
