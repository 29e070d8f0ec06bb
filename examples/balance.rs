//! Plays every stage with the autopilot's human setting, and prints the tables of `docs/balance.md`.
//!
//! Each run starts a stage at its usual power, and takes continues until it is cleared.

use std::path::Path;
use std::sync::Arc;

use hitframe::autopilot::Autopilot;
use hitframe::content::{Content, Difficulty, TICKS_PER_SECOND};
use hitframe::formats::Assets;
use hitframe::sim::{Event, Setup, World};

/// Deaths, seconds in all, seconds with a boss, and attacks that timed out.
type Figures = [f32; 4];

fn play(content: &Arc<Content>, setup: Setup) -> anyhow::Result<Figures> {
    let (mut world, mut pilot) = (World::new(Arc::clone(content), setup)?, Autopilot::human(setup.seed));
    let (mut with_boss, mut timed_out) = (0, 0);
    while world.outcome().is_none() || world.continue_game() {
        world.step(pilot.controls(&world));
        with_boss += u32::from(world.enemies().boss(content).is_some());
        timed_out += u32::from(world.events().contains(&Event::AttackTimedOut));
    }
    Ok([world.tally().deaths, world.ticks() / TICKS_PER_SECOND, with_boss / TICKS_PER_SECOND, timed_out]
        .map(|count| count as f32))
}

/// The arguments are the number of seeds, and the difficulties to play.
fn main() -> anyhow::Result<()> {
    let content = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"))?.content;
    let mut arguments = std::env::args().skip(1);
    let (seeds, wanted): (u64, Vec<_>) = (arguments.next().map_or(Ok(2), |seeds| seeds.parse())?, arguments.collect());
    let ships: Vec<_> = content.rules.ships.iter().map(|&ship| content.ships[ship].name.as_str()).collect();
    println!(
        "| Difficulty | Stage | Deaths | {} | Time-outs |\n|{}",
        ships.join(" | "),
        "---|".repeat(ships.len() + 4)
    );
    for (name, difficulty) in
        Difficulty::NAMES.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|given| given == name))
    {
        for stage in 0..content.rules.stages.len() {
            let mut means = vec![Figures::default(); ships.len()];
            for (ship, seed) in (0..ships.len()).flat_map(|ship| (1..=seeds).map(move |seed| (ship, seed))) {
                let figures = play(&content, Setup { stage, ship, difficulty, seed, ..Setup::default() })?;
                means[ship].iter_mut().zip(figures).for_each(|(mean, figure)| *mean += figure / seeds as f32);
            }
            let overall = |figure: usize| means.iter().map(|ship| ship[figure]).sum::<f32>() / ships.len() as f32;
            let cells: Vec<_> =
                means.iter().map(|[deaths, time, boss, _]| format!("{deaths:.1}, {time:.0} s, {boss:.0} s")).collect();
            println!("| {name} | {} | **{:.1}** | {} | {:.1} |", stage + 1, overall(0), cells.join(" | "), overall(3));
        }
    }
    Ok(())
}
