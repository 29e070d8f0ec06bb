//! Times a whole frame of the stress test at two sizes, and prints a table. `docs/speed.md` gives the method.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use glam::UVec2;
use hitframe::formats::Assets;
use hitframe::render::{Atlas, DrawList, Offscreen};
use hitframe::sim::{Controls, Phase, World, stress};
use hitframe::view::{Art, Canvas, GameView};

const BULLETS: [usize; 2] = [10_000, 100_000];
const SCREEN: UVec2 = UVec2::new(1920, 1080);
/// The ticks that are not timed, in which the swarm's own bullets reach their steady number.
const WARM_UP: usize = 600;
const ROUNDS: usize = 30;
const TICKS: usize = 20;
/// The parts of a frame. The first four are those of [`Phase`], in its order.
const PARTS: [&str; 6] = ["bullets", "enemies", "collision", "other", "draw list", "upload"];
const DRAW_LIST: usize = 4;
const UPLOAD: usize = 5;

struct Game {
    bullets: usize,
    world: World,
    list: DrawList,
    /// Stands for the driver's staging memory, to which an upload is one copy.
    staging: Vec<u8>,
    /// Microseconds a frame for each of [`PARTS`], in the fastest round.
    best: [f64; PARTS.len()],
}

impl Game {
    fn frame(&mut self, art: &Art, spent: &mut [f64; PARTS.len()]) {
        let mut since = Instant::now();
        let mut done = |part: usize| {
            spent[part] += std::mem::replace(&mut since, Instant::now()).elapsed().as_secs_f64() * 1e6 / TICKS as f64
        };
        stress::top_up(&mut self.world, self.bullets);
        self.world.step_by_phase(Controls::default().into(), |phase: Phase| done(phase as usize));
        GameView::default().draw_without_hud(&mut Canvas::new(art, &mut self.list, SCREEN), &self.world, 0.5);
        done(DRAW_LIST);
        self.staging.clear();
        for bytes in self.list.bytes() {
            self.staging.extend_from_slice(bytes);
        }
        black_box(&self.staging);
        done(UPLOAD);
    }

    fn round(&mut self, art: &Art) {
        let mut spent = [0.0; PARTS.len()];
        (0..TICKS).for_each(|_| self.frame(art, &mut spent));
        self.best = std::cmp::min_by(self.best, spent, |a, b| total(a).total_cmp(&total(b)));
    }
}

fn total(parts: &[f64; PARTS.len()]) -> f64 {
    parts.iter().sum()
}

fn main() -> Result<()> {
    eprintln!("Timing a whole frame ...");
    let assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"))?;
    let mut games = Vec::new();
    for bullets in BULLETS {
        let world = stress::start(Arc::clone(&assets.content), bullets)?;
        games.push(Game { bullets, world, list: DrawList::default(), staging: Vec::new(), best: [f64::INFINITY; _] });
    }
    let (art, atlas) = Art::new(assets, games[0].world.stage_name())?;
    for round in 0..WARM_UP / TICKS + ROUNDS {
        for game in &mut games {
            game.round(&art);
            if round < WARM_UP / TICKS {
                game.best = [f64::INFINITY; _];
            }
        }
    }
    println!("bullets  scripted  enemies  total_us  {}", PARTS.map(|part| format!("{part:<10}")).concat());
    for Game { bullets, world, best, .. } in &games {
        let (scripted, enemies) = (world.bullets().len(), world.enemies().iter().count());
        let parts = best.map(|time| format!("{time:<10.0}")).concat();
        println!("{bullets:<8} {scripted:<9} {enemies:<8} {:<9.0} {parts}", total(best));
    }
    println!("ten times the bullets take {:.1} times as long", total(&games[1].best) / total(&games[0].best));

    // This is no failure, so that `cargo bench` goes on to `versus` on a machine with no graphics.
    if let Err(error) = time_renderer(&atlas, &games[1].list) {
        println!("the renderer was not timed: {error:#}");
    }
    Ok(())
}

fn time_renderer(atlas: &Atlas, list: &DrawList) -> Result<()> {
    let (mut offscreen, mut least) = (Offscreen::new(atlas)?, f64::INFINITY);
    for _ in 0..5 {
        let start = Instant::now();
        offscreen.render(list, SCREEN)?;
        least = least.min(start.elapsed().as_secs_f64() * 1e3);
    }
    let (sprites, calls, adapter) = (list.sprite_count(), list.draw_calls(SCREEN).count(), offscreen.adapter());
    println!(
        "{sprites} sprites in {calls} draw calls take {least:.1} ms on {} ({:?})",
        adapter.name, adapter.device_type
    );
    Ok(())
}
