//! Criterion benchmarks: the collision pass alone and with its hits applied to HP; cloning a world, seeking
//! in a replay, and the autopilot.

#[allow(dead_code, unused_imports, reason = "only `versus` needs what a scene tells other libraries")]
mod scenes;

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use hitframe::autopilot::Autopilot;
use hitframe::replay::Playback;
use hitframe_core::collide::{Collider, Hit, Targets, Victims};
use scenes::Entry;

/// The HP of an enemy with four boxes, at which only some die in a tick. It grows with the square of their number.
const HP: u32 = 8;
/// The ticks from one of a playback's snapshots to the next.
const SNAPSHOT_TICKS: usize = 600;

struct Health(Vec<u32>);

impl Victims for Health {
    fn is_alive(&self, target: usize) -> bool {
        self.0[target] > 0
    }

    fn take(&mut self, hit: Hit) {
        self.0[hit.target] -= 1;
    }
}

fn pass(criterion: &mut Criterion) {
    for Entry { name, placement, make } in scenes::all() {
        let scene = std::cell::LazyCell::new(|| make().expect("the frozen replays load"));
        let (mut collider, mut targets, mut health) = (Collider::default(), Targets::default(), Health(Vec::new()));
        let mut group = criterion.benchmark_group(name);
        for (function, applies) in [("find", false), ("apply", true)] {
            group.bench_function(BenchmarkId::new(function, placement), |bencher| {
                let mut ticks = (0..scene.ticks()).cycle();
                bencher.iter(|| {
                    let tick = ticks.next().expect("a scene has ticks");
                    for job in &scene.jobs {
                        job.boxes.place(tick, &mut targets, |_| {});
                        if applies {
                            let boxes_each = (targets.rects().len() / targets.len().max(1)) as u32;
                            health.0.clear();
                            health.0.resize(targets.len(), HP * boxes_each.pow(2) / 16 + 1);
                            collider.apply(&job.bullets[tick], &scene.shapes, &targets, black_box(&mut health));
                        } else {
                            black_box(collider.find(&job.bullets[tick], &scene.shapes, &targets));
                        }
                    }
                });
            });
        }
    }
}

fn playback(name: &str) -> Playback {
    Playback::load(&scenes::frozen_replay(name)).expect("the replay loads")
}

fn game(criterion: &mut Criterion) {
    let mut dense = playback("orbit-insane");
    while dense.world.bullets().len() < 3000 {
        assert!(dense.step(), "the curtain never filled");
    }
    let (world, mut autopilot) = (dense.world.clone(), Autopilot::default());
    let mut group = criterion.benchmark_group("3000 bullets");
    group.bench_function("clone", |bencher| bencher.iter(|| world.clone()));
    group.bench_function("autopilot", |bencher| bencher.iter(|| autopilot.controls(&world)));
    // A seek never runs further than from one snapshot to just short of the next.
    let furthest = (dense.tick() / SNAPSHOT_TICKS + 1) * SNAPSHOT_TICKS - 1;
    group.bench_function("seek", |bencher| bencher.iter(|| [0, furthest].map(|tick| dense.seek(tick))));
    drop(group);

    let mut group = criterion.benchmark_group("whole game");
    group.sample_size(10).bench_function("load", |bencher| bencher.iter(|| playback("whole-game").verify(|_| {})));
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2)).sample_size(20);
    targets = pass, game
}
criterion_main!(benches);
