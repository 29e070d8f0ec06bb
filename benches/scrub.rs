//! What scrubbing costs in the stage editor, once a stage is open, in ticks' worth of that stage's simulation.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use hitframe::content::{Difficulty, TICKS_PER_SECOND};
use hitframe::editor::StageRun;
use hitframe::formats::Assets;

/// Each time is the least of this many tries.
const ROUNDS: usize = 5;
/// The ticks after each whole second that are tried too, so that the worst distance from a snapshot is among them.
const TICKS_TRIED: usize = 16;

fn seconds_for(mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(time).fold(f64::INFINITY, f64::min)
}

fn main() {
    let content = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")).unwrap().content;
    println!("stage        difficulty  seconds  open_ms  tick_us  median_ticks  worst_ticks  worst_us");
    for &stage in &content.rules.stages {
        for difficulty in [Difficulty::Normal, Difficulty::Insane] {
            let start = Instant::now();
            let mut run = StageRun::new(&content, stage, difficulty, None);
            while !run.is_complete() {
                run.extend();
            }
            let opening = start.elapsed().as_secs_f64();
            let records = run.records();
            let whole = seconds_for(|| {
                let mut world = run.world_at(0);
                records.iter().for_each(|record| record.play(&mut world));
                black_box(world);
            });
            let mean_tick = whole / records.len() as f64;
            let tried = (0..records.len()).filter(|tick| tick % (TICKS_PER_SECOND as usize) < TICKS_TRIED);
            let mut seeks: Vec<_> = tried.map(|tick| seconds_for(|| _ = black_box(run.world_at(tick)))).collect();
            seeks.sort_by(f64::total_cmp);
            let [median, worst] = [seeks.len() / 2, seeks.len() - 1].map(|index| seeks[index]);
            println!(
                "{:<12} {:<11} {:<8} {:<8.0} {:<8.1} {:<13.1} {:<12.1} {:.0}",
                content.stages.name(stage),
                difficulty.name(),
                records.len() / TICKS_PER_SECOND as usize,
                opening * 1e3,
                mean_tick * 1e6,
                median / mean_tick,
                worst / mean_tick,
                worst * 1e6
            );
        }
    }
}
