//! Criterion benchmarks: the collision pass alone and with its hits applied to HP, a whole tick, and the autopilot.

mod scenes;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use hitframe::autopilot::Autopilot;
use hitframe::collide::{Collider, Hit, Targets, Victims};
use hitframe::formats::{Assets, load_pattern};
use hitframe::sim::{Controls, Setup, StartAt, World};

use scenes::{PLACEMENTS, SIZES, Scene};

/// Enough that only some enemies die in a tick.
const HP: u32 = 8;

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
    for (size, (placement, steady)) in SIZES.into_iter().flat_map(|size| PLACEMENTS.map(|placement| (size, placement)))
    {
        let scene = std::cell::LazyCell::new(|| Scene::new(size, steady));
        let (mut collider, mut targets, mut health) = (Collider::default(), Targets::default(), Health(Vec::new()));
        let mut group = criterion.benchmark_group(size.name);
        group.throughput(Throughput::Elements(size.bullets as u64));
        for (job, applies) in [("find", false), ("apply", true)] {
            group.bench_function(BenchmarkId::new(job, placement), |bencher| {
                let mut ticks = scene.ticks.iter().enumerate().cycle();
                bencher.iter(|| {
                    let (tick, bullets) = ticks.next().expect("a scene has ticks");
                    scene.place_targets(tick, &mut targets);
                    if applies {
                        health.0.clear();
                        health.0.resize(size.enemies, HP * (size.boxes as u32).pow(2) / 16 + 1);
                        collider.apply(bullets, &scene.shapes, &targets, black_box(&mut health));
                    } else {
                        black_box(collider.find(bullets, &scene.shapes, &targets));
                    }
                });
            });
        }
    }
}

/// The stage 1 boss, firing `curtain.xml` from every gun until 3,000 bullets are live.
fn curtain() -> World {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut content = Arc::unwrap_or_clone(Assets::load(&root.join("assets")).expect("the assets load").content);
    let pattern =
        content.patterns.add("curtain", load_pattern(&root.join("benches/curtain.xml")).expect("the pattern loads"));
    for id in content.guns.iter().map(|(id, ..)| id).collect::<Vec<_>>() {
        let gun = &mut content.guns[id];
        (gun.pattern, gun.bullets) = (pattern, vec![gun.bullets[0]; content.patterns[pattern].bullets.len()]);
    }
    let mut world =
        World::new(Arc::new(content), Setup { at: StartAt::Boss, ..Setup::default() }).expect("there is a boss");
    world.player.safety = u32::MAX;
    while world.bullets.items.len() < 3000 {
        assert!(world.outcome.is_none(), "the curtain never filled");
        world.step(Controls::default());
    }
    world.player.safety = 0;
    world
}

fn game(criterion: &mut Criterion) {
    let world = curtain();
    let mut autopilot = Autopilot::default();
    let mut group = criterion.benchmark_group("3000 bullets");
    group.bench_function("tick", |bencher| {
        let warm = || {
            let mut world = world.clone();
            world.step(Controls::default());
            world
        };
        bencher.iter_batched_ref(warm, |world| world.step(Controls::default()), BatchSize::LargeInput);
    });
    group.bench_function("autopilot", |bencher| bencher.iter(|| autopilot.controls(&world)));
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2)).sample_size(20);
    targets = pass, game
}
criterion_main!(benches);
