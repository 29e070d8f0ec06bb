//! The tables. Each row is one stage, over all the ships and seeds.

use std::sync::Arc;

use hitframe::autopilot::Style;
use hitframe::content::Difficulty;
use hitframe::sim::{Outcome, Setup, SetupError, World};

use crate::Games;
use crate::pace::harmless_attacks;
use crate::run::{Bot, Run, seconds};

fn print_header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Plays a stage with each ship and seed.
fn play_all(games: &Games, bot: Bot, stage: usize, difficulty: Difficulty) -> Result<Vec<Run>, SetupError> {
    let play = |setup: Setup| {
        let run = bot.play(&games.content, setup, false)?;
        if games.shows_details {
            print_details(bot, setup, &run);
        }
        Ok(run)
    };
    games.setups(stage, difficulty).into_iter().map(play).collect()
}

fn print_details(bot: Bot, setup: Setup, run: &Run) {
    let Run { score, ticks, boss_ticks, tally, .. } = *run;
    println!(
        "  {:?}, {}, ship {}, seed {}: {score} points, {:.0} s, {:.0} s on bosses, {} of {} openings, {} of {} strikes, {} parries, {} deaths",
        bot.style,
        setup.difficulty.name(),
        setup.ship + 1,
        setup.seed,
        seconds(ticks),
        seconds(boss_ticks),
        tally.hitframes,
        tally.openings,
        tally.strikes_landed,
        tally.strikes,
        tally.parries,
        tally.deaths,
    );
    let attacks = run.attacks.iter().map(|attack| {
        let end = if attack.is_beaten { "" } else { " TIMED OUT" };
        format!("{} {:.0} s/{}{end}", attack.name, seconds(attack.ticks), attack.hitframes)
    });
    println!("    attacks, with their HITFRAMEs: {}", attacks.collect::<Vec<_>>().join(", "));
    if !run.hits.is_empty() {
        println!("    hit at {}", run.hits.join("; "));
    }
}

/// The least and the greatest of some numbers, as in `1.1 to 1.3`.
fn span(numbers: impl Iterator<Item = f64> + Clone, decimals: usize) -> String {
    let least = numbers.clone().fold(f64::INFINITY, f64::min);
    format!("{least:.decimals$} to {:.decimals$}", numbers.fold(f64::NEG_INFINITY, f64::max))
}

/// A measure of each run, over that of the run with the same ship and seed.
fn ratios<'a>(runs: &'a [Run], others: &'a [Run], measure: fn(&Run) -> f64) -> impl Iterator<Item = f64> + Clone + 'a {
    runs.iter().zip(others).map(move |(run, other)| measure(run) / measure(other))
}

fn score(run: &Run) -> f64 {
    run.score as f64
}

fn boss_time(run: &Run) -> f64 {
    run.boss_ticks.into()
}

fn rows(games: &Games) -> impl Iterator<Item = (usize, Difficulty)> {
    games.difficulties.iter().flat_map(|&difficulty| games.stages.iter().map(move |&stage| (stage, difficulty)))
}

pub fn styles(games: &Games) -> Result<(), SetupError> {
    print_header(&[
        "Stage",
        "Score, `timed` / `hold`",
        "Score, `mash` / `hold`",
        "Time on bosses, `timed` / `hold`",
        "Seconds of an attack, `hold`",
        "Continues",
    ]);
    for (stage, difficulty) in rows(games) {
        let play = |style| play_all(games, Bot { style, is_human: false }, stage, difficulty);
        let [timed, hold, mash] = [play(Style::Timed)?, play(Style::Hold)?, play(Style::Mash)?];
        println!(
            "| {} | {} | {} | {} | {} | {} |",
            stage + 1,
            span(ratios(&timed, &hold, score), 1),
            span(ratios(&mash, &hold, score), 2),
            span(ratios(&timed, &hold, boss_time), 2),
            span(hold.iter().flat_map(|run| &run.attacks).map(|attack| seconds(attack.ticks)), 0),
            timed.iter().chain(&hold).chain(&mash).map(|run| run.tally.continues).sum::<u32>(),
        );
    }
    Ok(())
}

pub fn human(games: &Games) -> Result<(), SetupError> {
    print_header(&["Stage", "Strikes that land", "In single runs", "Openings taken", "Score, `timed` / `hold`"]);
    for (stage, difficulty) in rows(games) {
        let play = |style| play_all(games, Bot { style, is_human: true }, stage, difficulty);
        let [timed, hold] = [play(Style::Timed)?, play(Style::Hold)?];
        let sum = |count: fn(&Run) -> u32| f64::from(timed.iter().map(count).sum::<u32>());
        let landed = timed.iter().map(|run| 100.0 * f64::from(run.tally.strikes_landed) / f64::from(run.tally.strikes));
        println!(
            "| {} | {:.0}% | {}% | {:.0}% | {} |",
            stage + 1,
            100.0 * sum(|run| run.tally.strikes_landed) / sum(|run| run.tally.strikes),
            span(landed, 0),
            100.0 * sum(|run| run.tally.hitframes) / sum(|run| run.tally.openings),
            span(ratios(&timed, &hold, score), 1),
        );
    }
    Ok(())
}

pub fn deaths(games: &Games) -> Result<(), SetupError> {
    let names = games.difficulties.iter().map(|difficulty| difficulty.name());
    print_header(&["Stage"].into_iter().chain(names).collect::<Vec<_>>());
    for &stage in &games.stages {
        let mut cells = Vec::new();
        for &difficulty in &games.difficulties {
            let runs = play_all(games, Bot { style: Style::Timed, is_human: true }, stage, difficulty)?;
            let deaths: u32 = runs.iter().map(|run| run.tally.deaths).sum();
            let minutes = seconds(runs.iter().map(|run| run.ticks).sum()) / 60.0;
            cells.push(format!("{:.2}", f64::from(deaths) / minutes));
        }
        println!("| {} | {} |", stage + 1, cells.join(" | "));
    }
    Ok(())
}

pub fn beginner(games: &Games) -> Result<(), SetupError> {
    print_header(&["Ship", "Seed", "Ends", "Deaths in each stage", "Lives left"]);
    for setup in games.difficulties.iter().flat_map(|&difficulty| games.setups(games.stages[0], difficulty)) {
        let mut world = World::new(Arc::clone(&games.content), setup)?;
        let mut pilot = Bot { style: Style::Hold, is_human: true }.pilot(setup.seed);
        let mut deaths = Vec::new();
        loop {
            let before = world.tally().deaths;
            while world.outcome().is_none() {
                world.step(pilot.controls(&world));
            }
            deaths.push((world.tally().deaths - before).to_string());
            if games.stages.last() == Some(&world.schedule().number()) || !world.next_stage() {
                break;
            }
        }
        let end = if world.outcome() == Some(Outcome::Cleared) { "cleared" } else { "game over" };
        println!(
            "| {} | {} | {end} | {} | {} |",
            setup.ship + 1,
            setup.seed,
            deaths.join(", "),
            world.player().lives()
        );
    }
    Ok(())
}

pub fn pace(games: &Games) -> Result<(), SetupError> {
    for (stage, difficulty) in rows(games) {
        println!("Stage {}, {}", stage + 1, difficulty.name());
        let setups = games.setups(stage, difficulty);
        for (&setup, style) in setups.iter().flat_map(|setup| [(setup, Style::Timed), (setup, Style::Hold)]) {
            let bot = Bot { style, is_human: false };
            let run = bot.play(&games.content, setup, true)?;
            print_details(bot, setup, &run);
            let (all, with_window) = run.pace.enemies();
            println!("    {with_window} of {all} enemies have a window");
            for fault in run.pace.faults() {
                println!("    FAULT: {fault}");
            }
        }
        for attack in harmless_attacks(&games.content, setups[0]) {
            println!("  FAULT: {attack} cannot hit a ship that stands still");
        }
    }
    Ok(())
}
