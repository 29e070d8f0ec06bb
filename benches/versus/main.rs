//! Times the game's collision pass against other libraries, and prints a table. `docs/speed.md` gives the method.
//!
//! Arguments that name scenes, as `boss` or `boss/steady`, choose among the rows.

mod peers;
mod plain_grid;
#[path = "../scenes/mod.rs"]
mod scenes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use hitframe_core::collide::{Bullets, Collider, Hit, Targets, nested_loop};
use peers::Pass;
use scenes::Scene;

/// A row takes rounds until this is spent.
const TIME_A_ROW: Duration = Duration::from_millis(1500);
/// With fewer, one busy moment of a shared machine can spoil a contestant's minimum.
const LEAST_ROUNDS: usize = 5;
/// On a scene of more than `MAX_NESTED` bullets, the nested loop runs on this many and its time is scaled up.
const NESTED_SAMPLE: usize = 1000;
const MAX_NESTED: usize = 10_000;
/// A peer whose best setting takes this many times as long as the fastest peer's is not timed further.
const OUT_OF_THE_RACE: f64 = 1.5;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!(
        "scene    placement  ratio  hitframe_us  best_peer            peer_us    grid_us    nested_us  floor_us  hits   peer_setting"
    );
    for (name, placement, make) in scenes::all() {
        if wanted.is_empty() || wanted.iter().any(|word| word == name || *word == format!("{name}/{placement}")) {
            println!("{name:<8} {placement:<10} {}", row(&make()));
        }
    }
    println!("~ extrapolated from {NESTED_SAMPLE} bullets");
}

struct Contestant {
    name: &'static str,
    setting: String,
    pass: Pass,
    targets: Targets,
    hits: Vec<Hit>,
    /// The least that each tick has taken, in microseconds.
    best: Vec<f64>,
}

impl Contestant {
    fn new(name: &'static str, (setting, pass): (String, Pass)) -> Self {
        Self { name, setting, pass, targets: Targets::default(), hits: Vec::new(), best: Vec::new() }
    }

    fn time(&mut self, scene: &Scene, tick: usize, bullets: &Bullets) -> f64 {
        self.hits.clear();
        let start = Instant::now();
        scene.place_targets(tick, &mut self.targets);
        (self.pass)(bullets, &scene.shapes, &self.targets, &mut self.hits);
        start.elapsed().as_secs_f64() * 1e6
    }

    /// Runs every tick once. A time counts only if the hits are the expected ones.
    fn round(&mut self, scene: &Scene, ticks: &[Bullets], expected: &[Vec<Hit>]) {
        self.best.resize(ticks.len(), f64::INFINITY);
        for (tick, bullets) in ticks.iter().enumerate() {
            let time = self.time(scene, tick, bullets);
            let within = expected[tick].partition_point(|hit| hit.bullet < bullets.len());
            assert!(self.hits == expected[tick][..within], "{} ({}) finds other hits", self.name, self.setting);
            self.best[tick] = self.best[tick].min(time);
        }
    }

    fn microseconds(&self) -> f64 {
        self.best.iter().sum::<f64>() / self.best.len() as f64
    }
}

fn row(scene: &Scene) -> String {
    let count = scene.ticks.iter().map(Bullets::len).sum::<usize>() / scene.ticks.len();
    let mut collider = Collider::default();
    let pass: Pass = Box::new(move |bullets, shapes, targets, hits| collider.find_into(bullets, shapes, targets, hits));
    let mut ours = Contestant::new("hitframe", (String::new(), pass));
    let mut nested =
        Contestant::new("nested", (String::new(), Box::new(|b, s, t, hits| hits.extend(nested_loop(b, s, t)))));
    let samples: Vec<_> =
        scene.ticks.iter().map(|all| first(all, if count > MAX_NESTED { NESTED_SAMPLE } else { all.len() })).collect();
    let hits_of = |(tick, bullets)| {
        ours.time(scene, tick, bullets);
        ours.hits.clone()
    };
    let expected: Vec<_> = scene.ticks.iter().enumerate().map(hits_of).collect();

    let mut peers = Vec::from(
        peers::peers(scene.boxes_each()).map(|(name, settings)| best_setting(scene, &expected, name, settings)),
    );
    let fastest = peers.iter().map(Contestant::microseconds).fold(f64::INFINITY, f64::min);
    peers.retain(|peer| peer.microseconds() < fastest * OUT_OF_THE_RACE);

    let mut grid = best_setting(scene, &expected, "plain grid", plain_grid::settings());
    let (start, mut rounds, mut floor) = (Instant::now(), 0, f64::INFINITY);
    while rounds < LEAST_ROUNDS || start.elapsed() < TIME_A_ROW {
        for contestant in std::iter::once(&mut ours).chain(&mut peers) {
            contestant.round(scene, &scene.ticks, &expected);
        }
        if rounds < 2 {
            nested.round(scene, &samples, &expected);
            grid.round(scene, &scene.ticks[..grid.best.len()], &expected);
        }
        floor = floor.min(read_once(&scene.ticks));
        rounds += 1;
    }

    peers.sort_by(|a, b| a.microseconds().total_cmp(&b.microseconds()));
    let (own, peer) = (ours.microseconds(), peers[0].microseconds());
    let scale = scene.ticks[0].len() as f64 / samples[0].len() as f64;
    let nested = format!("{}{:.0}", if scale > 1.0 { "~" } else { "" }, nested.microseconds() * scale);
    let hits = format!(
        "{:.1}%",
        100.0 * expected.iter().map(Vec::len).sum::<usize>() as f64 / (count * expected.len()) as f64
    );
    format!(
        "{:<6.1} {own:<12.1} {:<20} {peer:<10.1} {:<10.1} {nested:<10} {floor:<9.1} {hits:<6} {}",
        peer / own,
        peers[0].name,
        grid.microseconds(),
        peers[0].setting
    )
}

/// Tries each setting on a few ticks, which lets one that keeps its index warm up, and returns the fastest.
fn best_setting(scene: &Scene, expected: &[Vec<Hit>], name: &'static str, settings: Vec<(String, Pass)>) -> Contestant {
    let ticks = &scene.ticks[..(200_000 / scene.ticks[0].len()).clamp(1, scene.ticks.len())];
    let mut contestants: Vec<_> = settings.into_iter().map(|setting| Contestant::new(name, setting)).collect();
    for contestant in &mut contestants {
        contestant.time(scene, scene.ticks.len() - 1, &Bullets::default());
    }
    for _ in 0..(300_000 / scene.ticks[0].len()).clamp(1, 5) {
        contestants.iter_mut().for_each(|contestant| contestant.round(scene, ticks, expected));
    }
    contestants.into_iter().min_by(|a, b| a.microseconds().total_cmp(&b.microseconds())).expect("a peer has settings")
}

fn first(bullets: &Bullets, count: usize) -> Bullets {
    let mut sample = Bullets::default();
    for i in 0..count {
        sample.push(bullets.start(i), bullets.step(i), bullets.shape(i));
        sample.set_rotation(i, bullets.rotation(i));
    }
    sample
}

/// The floor: microseconds a tick to read the bullets' arrays and do nothing with them.
fn read_once(ticks: &[Bullets]) -> f64 {
    let start = Instant::now();
    for (columns, shapes) in ticks.iter().map(Bullets::columns) {
        black_box(columns.map(|column| column.iter().fold(0, |sum, number| sum ^ number.to_bits())));
        black_box(shapes.iter().fold(false, |any, &shape| any | (shape != shapes[0])));
    }
    start.elapsed().as_secs_f64() * 1e6 / ticks.len() as f64
}
