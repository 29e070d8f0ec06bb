//! Plays every stage with the autopilot's human setting, and prints the tables of `docs/balance.md`.
//!
//! Each run starts a stage at its usual power, and takes continues until it is cleared.

use std::path::Path;
use std::sync::Arc;

use hitframe::autopilot::Autopilot;
use hitframe::content::{Content, Difficulty, TICKS_PER_SECOND};
use hitframe::formats::Assets;
use hitframe::sim::{Event, Setup, World};

/// The measures of one run, or their means over several.
#[derive(Clone, Copy, Default)]
struct Figures {
    deaths: f32,
    seconds: f32,
    boss_seconds: f32,
    /// The number of boss attacks that timed out.
    time_outs: f32,
}

fn play(content: &Arc<Content>, setup: Setup) -> anyhow::Result<Figures> {
    let mut world = World::new(Arc::clone(content), setup)?;
    let mut pilot = Autopilot::human(setup.seed);
    let mut boss_ticks = 0;
    let mut time_outs = 0;
    while world.outcome().is_none() || world.continue_game() {
        world.step(pilot.controls(&world));
        boss_ticks += u32::from(world.enemies().boss(content).is_some());
        time_outs += u32::from(world.events().contains(&Event::AttackTimedOut));
    }
    Ok(Figures {
        deaths: world.tally().deaths as f32,
        seconds: (world.ticks() / TICKS_PER_SECOND) as f32,
        boss_seconds: (boss_ticks / TICKS_PER_SECOND) as f32,
        time_outs: time_outs as f32,
    })
}

/// Plays a setup with each seed from 1 to `seeds`, and returns the means.
fn play_seeds(content: &Arc<Content>, setup: Setup, seeds: u64) -> anyhow::Result<Figures> {
    let mut mean = Figures::default();
    for seed in 1..=seeds {
        let run = play(content, Setup { seed, ..setup })?;
        mean.deaths += run.deaths / seeds as f32;
        mean.seconds += run.seconds / seeds as f32;
        mean.boss_seconds += run.boss_seconds / seeds as f32;
        mean.time_outs += run.time_outs / seeds as f32;
    }
    Ok(mean)
}

fn print_row(difficulty: &str, stage: usize, by_ship: &[Figures]) {
    let deaths = by_ship.iter().map(|ship| ship.deaths).sum::<f32>() / by_ship.len() as f32;
    let time_outs = by_ship.iter().map(|ship| ship.time_outs).sum::<f32>() / by_ship.len() as f32;
    let cell = |ship: &Figures| format!("{:.1}, {:.0} s, {:.0} s", ship.deaths, ship.seconds, ship.boss_seconds);
    let cells: Vec<_> = by_ship.iter().map(cell).collect();
    println!("| {difficulty} | {} | **{deaths:.1}** | {} | {time_outs:.1} |", stage + 1, cells.join(" | "));
}

/// The arguments are the number of seeds, and the difficulties to play.
fn main() -> anyhow::Result<()> {
    let content = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"))?.content;
    let mut arguments = std::env::args().skip(1);
    let seeds: u64 = arguments.next().map_or(Ok(2), |seeds| seeds.parse())?;
    let wanted: Vec<_> = arguments.collect();
    let ships: Vec<_> = content.rules.ships.iter().map(|&ship| content.ships[ship].name.as_str()).collect();
    println!(
        "| Difficulty | Stage | Deaths | {} | Time-outs |\n|{}",
        ships.join(" | "),
        "---|".repeat(ships.len() + 4)
    );
    for (name, difficulty) in Difficulty::NAMES {
        if !wanted.is_empty() && !wanted.iter().any(|given| given == name) {
            continue;
        }
        for stage in 0..content.rules.stages.len() {
            let mut by_ship = Vec::new();
            for ship in 0..ships.len() {
                by_ship.push(play_seeds(&content, Setup { stage, ship, difficulty, ..Setup::default() }, seeds)?);
            }
            print_row(name, stage, &by_ship);
        }
    }
    Ok(())
}
