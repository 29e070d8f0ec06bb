//! Chooses each contestant's best setting for a scene, and lets the contestants take turns.

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

use fearless_simd::{Level, dispatch};
use hitframe_core::collide::{Bullets, Collider, Hit, Targets, nested_loop};

use crate::contestant::{Agreement, Contestant, Runner, Task};
use crate::input::{Finder, Hints, Setting};
use crate::scenes::{Job, Scene};
use crate::{brute_force, dense_grid, peers, shape_cast};

/// A row takes rounds until this is spent.
const TIME_A_ROW: Duration = Duration::from_millis(2000);
/// With fewer rounds, one busy moment of a shared machine can spoil a contestant's minimum.
const MIN_ROUNDS: usize = 5;
/// In so many first rounds all take part, and on a large scene the peers run only a few ticks.
const FIRST_ROUNDS: usize = 2;
/// After those, a peer or a baseline with no index is left out if it takes this many times as long as the best peer.
const MAX_SLOWDOWN: f64 = 1.5;
/// A virtual machine often wakes a thread on the core that is busy, and takes a good part of this to move it.
const TURN_WITH_THREADS: Duration = Duration::from_millis(400);
/// With more bullets than this, the baselines that have no index run on [`SAMPLE`] of them, and their time is scaled up.
const MAX_WITHOUT_INDEX: usize = 10_000;
pub const SAMPLE: usize = 1000;

type Settings = fn(&Hints) -> Vec<Setting>;

const PEERS: [(&str, Settings); 3] = [
    ("static_aabb2d_index", peers::static_aabb2d_index),
    ("flat_spatial", peers::flat_spatial),
    ("parry2d", peers::parry2d),
];

/// The times are in microseconds a tick.
pub struct Times {
    pub hitframe: f64,
    pub best_peer: &'static str,
    pub peer_setting: String,
    pub peer: f64,
    pub dense_grid: f64,
    pub brute_force: f64,
    pub nested_loop: f64,
    /// Whether the brute force and the nested loop were scaled up from a sample.
    pub is_extrapolated: bool,
    pub floor: f64,
    /// How many times as fast as one thread two are.
    pub two_threads: Option<f64>,
    /// The time of `parry2d` with its own shape cast.
    pub shape_cast: Option<f64>,
    /// The share of the bullets that hit.
    pub hits: f64,
}

/// The contestants that only some rows have.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub two_threads: bool,
    pub shape_cast: bool,
}

/// What a [`Task`] borrows.
struct Prepared {
    hints: Hints,
    expected: Vec<Vec<Hit>>,
    samples: Vec<Bullets>,
}

impl Prepared {
    fn new(scene: &Scene, job: &Job) -> Self {
        let (mut collider, mut targets) = (Collider::default(), Targets::default());
        let hits_of = |(tick, bullets)| {
            job.boxes.place(tick, &mut targets, |_| {});
            collider.find(bullets, &scene.shapes, &targets).to_vec()
        };
        let expected = job.bullets.iter().enumerate().map(hits_of).collect();
        let samples = job.bullets.iter().filter(|all| all.len() > MAX_WITHOUT_INDEX).map(sample).collect();
        Self { hints: Hints::new(scene, job), expected, samples }
    }

    fn task<'a>(&'a self, scene: &'a Scene, job: &'a Job, is_sampled: bool) -> Task<'a> {
        let bullets = if is_sampled { &self.samples } else { &job.bullets };
        Task { scene, job, hints: &self.hints, bullets, expected: &self.expected }
    }
}

pub fn run(scene: &Scene, extras: Extras) -> Times {
    let prepared: Vec<_> = scene.jobs.iter().map(|job| Prepared::new(scene, job)).collect();
    let is_extrapolated = prepared.iter().all(|job| job.samples.len() == scene.ticks());
    let tasks_with = |is_sampled| -> Vec<_> {
        scene.jobs.iter().zip(&prepared).map(|(job, prepared)| prepared.task(scene, job, is_sampled)).collect()
    };
    let (tasks, sampled) = (&tasks_with(false), &tasks_with(is_extrapolated));
    let bullets = count(tasks, |task, tick| task.bullets[tick].len());
    let scale = bullets / count(sampled, |task, tick| task.bullets[tick].len());

    let mut hitframe = pass(tasks, Collider::default());
    let mut peers = PEERS.map(|(name, settings)| (name, choose(tasks, Agreement::Exact, settings)));
    let mut cast = extras.shape_cast.then(|| choose(tasks, Agreement::Close, shape_cast::settings));
    let mut grid = choose(tasks, Agreement::Exact, dense_grid::settings);
    let mut brute = choose(sampled, Agreement::Exact, brute_force::settings);
    let mut nested = choose(sampled, Agreement::Exact, |_| reference());

    let (start, mut rounds, mut floor) = (Instant::now(), 0, f64::INFINITY);
    let mut limit = f64::INFINITY;
    while rounds < FIRST_ROUNDS + MIN_ROUNDS || start.elapsed() < TIME_A_ROW {
        for contestant in [&mut hitframe, &mut grid] {
            contestant.round(tasks, scene.ticks());
        }
        for contestant in peers.iter_mut().map(|(_, peer)| peer).chain(&mut cast) {
            if rounds < FIRST_ROUNDS {
                contestant.round(tasks, few_ticks(&tasks[0]));
            } else if contestant.microseconds() < limit {
                contestant.round(tasks, scene.ticks());
            }
        }
        for contestant in [&mut brute, &mut nested] {
            if rounds < FIRST_ROUNDS || contestant.microseconds() * scale < limit {
                contestant.round(sampled, scene.ticks());
            }
        }
        floor = floor.min(read_once(scene));
        limit = peers.iter().map(|(_, peer)| peer.microseconds()).fold(f64::INFINITY, f64::min) * MAX_SLOWDOWN;
        rounds += 1;
    }

    let shape_cast = cast.as_ref().map(Contestant::microseconds);
    let libraries = peers.into_iter().chain(cast.map(|cast| ("parry2d", cast)));
    let (best_peer, peer) = libraries.min_by(|a, b| a.1.microseconds().total_cmp(&b.1.microseconds())).expect("a peer");
    Times {
        hitframe: hitframe.microseconds(),
        best_peer,
        peer_setting: peer.runners.iter().map(|runner| runner.setting.name.as_str()).collect::<Vec<_>>().join("; "),
        peer: peer.microseconds(),
        dense_grid: grid.microseconds(),
        brute_force: brute.microseconds() * scale,
        nested_loop: nested.microseconds() * scale,
        is_extrapolated,
        floor,
        two_threads: extras.two_threads.then(|| gain_of_two_threads(tasks)),
        shape_cast,
        hits: count(tasks, |task, tick| task.expected[tick].len()) / bullets,
    }
}

fn gain_of_two_threads(tasks: &[Task]) -> f64 {
    let mut contestants = [1, 2].map(|threads| pass(tasks, Collider::default().with_threads(threads)));
    for _ in 0..MIN_ROUNDS {
        for contestant in &mut contestants {
            let start = Instant::now();
            while start.elapsed() < TURN_WITH_THREADS {
                contestant.round(tasks, tasks[0].scene.ticks());
            }
        }
    }
    contestants[0].microseconds() / contestants[1].microseconds()
}

/// A sum over all tasks and ticks.
fn count(tasks: &[Task], of: impl Fn(&Task, usize) -> usize) -> f64 {
    tasks.iter().map(|task| (0..task.scene.ticks()).map(|tick| of(task, tick)).sum::<usize>()).sum::<usize>() as f64
}

/// One collider does all the jobs, as in the game.
fn pass(tasks: &[Task], collider: Collider) -> Contestant {
    let shared = Rc::new(RefCell::new(collider));
    choose(tasks, Agreement::Exact, |_| {
        let collider = Rc::clone(&shared);
        let finder: Finder = Box::new(move |input, hits| {
            collider.borrow_mut().find_into(input.bullets, input.shapes, input.targets, hits)
        });
        vec![Setting { name: "the pass".into(), finder }]
    })
}

fn reference() -> Vec<Setting> {
    let level = Level::new();
    let finder: Finder = Box::new(move |input, hits| {
        dispatch!(level, _ => for hit in nested_loop(input.bullets, input.shapes, input.targets) {
            hits.push(hit);
        });
    });
    vec![Setting { name: "the nested loop".into(), finder }]
}

/// A contestant that has, for each task, the setting that is the fastest on it.
fn choose(tasks: &[Task], agreement: Agreement, settings: impl Fn(&Hints) -> Vec<Setting>) -> Contestant {
    let runners = tasks.iter().map(|task| fastest(task, agreement, settings(task.hints))).collect();
    Contestant::new(runners, agreement)
}

/// Tries the settings on a few ticks. After each round it drops those that are far behind.
fn fastest(task: &Task, agreement: Agreement, settings: Vec<Setting>) -> Runner {
    let ticks = few_ticks(task);
    let mut tried: Vec<_> =
        settings.into_iter().map(|setting| Contestant::new(vec![Runner::new(setting)], agreement)).collect();
    // The first round builds what a setting keeps, and so it says little.
    for behind in [4.0, 2.0, 1.5, 1.25, 1.25, 1.1, 1.1, 1.0] {
        if tried.len() == 1 {
            break;
        }
        tried.iter_mut().for_each(|contestant| contestant.round(std::slice::from_ref(task), ticks));
        let best = tried.iter().map(Contestant::microseconds).fold(f64::INFINITY, f64::min);
        tried.retain(|contestant| contestant.microseconds() <= best * behind);
    }
    tried.swap_remove(0).runners.swap_remove(0)
}

/// Enough ticks to tell which contestants are slow.
fn few_ticks(task: &Task) -> usize {
    let bullets = task.bullets.iter().map(Bullets::len).max().unwrap_or(0).max(1);
    (200_000 / bullets).clamp(1, task.scene.ticks())
}

fn sample(bullets: &Bullets) -> Bullets {
    let mut sample = Bullets::default();
    for i in 0..SAMPLE {
        sample.push(bullets.start(i), bullets.step(i), bullets.shape(i));
        sample.set_rotation(i, bullets.rotation(i));
    }
    sample
}

/// The floor: microseconds a tick to read the bullets' arrays and do nothing with them.
fn read_once(scene: &Scene) -> f64 {
    let (level, start) = (Level::new(), Instant::now());
    for (columns, shapes) in scene.jobs.iter().flat_map(|job| &job.bullets).map(Bullets::columns) {
        let Some(&first) = shapes.first() else { continue };
        dispatch!(level, _ => {
            for column in columns {
                black_box(column.iter().fold(0, |sum, number| sum ^ number.to_bits()));
            }
            black_box(shapes.iter().fold(false, |any, &shape| any | (shape != first)));
        });
    }
    start.elapsed().as_secs_f64() * 1e6 / scene.ticks() as f64
}
