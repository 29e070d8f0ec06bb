//! Times the game's collision pass against other libraries, and prints a table. `docs/speed.md` gives the method.

mod brute_force;
mod chart;
mod contest;
mod contestant;
mod dense_grid;
mod exact;
mod input;
mod peers;
#[path = "../scenes/mod.rs"]
mod scenes;
mod shape_cast;
mod table;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use contest::Extras;
use hitframe_core::collide::Targets;
use scenes::played::{self, Part, TICKS_A_SECOND};
use scenes::{Entry, Scene};
use table::Row;

/// The rows of a plain run.
const MAIN_ROWS: [&str; 8] =
    ["played", "ship", "arcade", "boss", "danmaku", "storm", "million/steady", "turned/steady"];

/// Times Hitframe's collision pass against other libraries.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench versus --")]
struct Arguments {
    /// The rows to time, each as `boss` or as `boss/steady`
    rows: Vec<String>,
    /// Time every row, and not just the main ones
    #[arg(long, conflicts_with = "rows")]
    all: bool,
    /// Time the busiest second of this replay instead
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "all"])]
    replay: Option<PathBuf>,
    /// Where to write the chart
    #[arg(long, value_name = "FILE", default_value = concat!(env!("CARGO_TARGET_TMPDIR"), "/speed.svg"))]
    chart: PathBuf,
    /// Cargo gives this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let rows = match &arguments.replay {
        Some(file) => vec![time_replay(file)?],
        None => time_entries(chosen_entries(&arguments)?)?,
    };
    let written = std::fs::write(&arguments.chart, chart::svg(&rows));
    if written.is_ok() {
        println!("\nThe chart is in {}", arguments.chart.display());
    }
    table::print_legend(&rows);
    println!();
    table::print(&rows);
    written.with_context(|| format!("{}: the chart cannot be written", arguments.chart.display()))
}

fn is_named(entry: &Entry, word: &str) -> bool {
    word == entry.name || word.split_once('/') == Some((entry.name, entry.placement))
}

fn chosen_entries(arguments: &Arguments) -> Result<Vec<Entry>> {
    let mut entries = scenes::all();
    let names: Vec<_> = entries.iter().map(|entry| format!("{}/{}", entry.name, entry.placement)).collect();
    for word in &arguments.rows {
        ensure!(
            entries.iter().any(|entry| is_named(entry, word)),
            "no row is called `{word}`; there are {}",
            names.join(", ")
        );
    }
    if !arguments.rows.is_empty() {
        entries.retain(|entry| arguments.rows.iter().any(|word| is_named(entry, word)));
    } else if !arguments.all {
        entries.retain(|entry| MAIN_ROWS.iter().any(|word| is_named(entry, word)));
    }
    Ok(entries)
}

fn time_entries(entries: Vec<Entry>) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (index, Entry { name, placement, make }) in entries.iter().enumerate() {
        eprint!("[{}/{}] {name} {placement} ... ", index + 1, entries.len());
        let start = Instant::now();
        let extras = Extras { two_threads: matches!(*name, "storm" | "million"), shape_cast: *name == "turned" };
        let times = contest::run(&make()?, extras);
        eprintln!(
            "{:.0} s; the best library is {} ({})",
            start.elapsed().as_secs_f64(),
            times.best_peer,
            times.peer_setting
        );
        rows.push(Row { scene: name, placement, times });
    }
    Ok(rows)
}

fn time_replay(file: &Path) -> Result<Row> {
    eprintln!("Looking for the busiest second of {} ...", file.display());
    let (scene, first_tick) = played::busiest_second(file, Part::All)?;
    let times = contest::run(&scene, Extras::default());
    let seconds = first_tick / TICKS_A_SECOND;
    println!("It starts {}:{:02} into the replay. In an average tick the game tests:", seconds / 60, seconds % 60);
    print_jobs(&scene);
    let share = times.hitframe * TICKS_A_SECOND as f64 / 1e6;
    println!("That takes {} microseconds, which is {:.3}% of a tick.", table::time(times.hitframe), share * 100.0);
    Ok(Row { scene: "replay", placement: "played", times })
}

fn print_jobs(scene: &Scene) {
    let mut targets = Targets::default();
    for job in &scene.jobs {
        let (mut bullets, mut boxes, mut rounded) = (0, 0, 0);
        for tick in 0..scene.ticks() {
            job.boxes.place(tick, &mut targets, |_| {});
            bullets += job.bullets[tick].len();
            boxes += targets.rects().len();
            rounded += (0..targets.rects().len()).filter(|&rect| !targets.shape_at(rect).is_plain()).count();
        }
        let [bullets, boxes, rounded] = [bullets, boxes, rounded].map(|sum| sum as f64 / scene.ticks() as f64);
        println!("  {bullets:.0} {}: {boxes:.1} boxes, of which {rounded:.1} are turned or round", job.name);
    }
}
