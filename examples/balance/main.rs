//! Plays the stages with the autopilot, and prints the tables of `docs/balance.md`.

mod pace;
mod run;
mod tables;

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Parser, Subcommand};
use hitframe::content::{Content, Difficulty};
use hitframe::formats::Assets;
use hitframe::sim::{Setup, StartAt};

#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    table: Table,
    /// The asset folder
    #[arg(long, global = true, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/assets"))]
    assets: PathBuf,
    /// The stages, from 1. A secret stage comes after the last [default: all]
    #[arg(long, global = true, value_delimiter = ',', value_parser = from_one)]
    stages: Vec<usize>,
    /// The ships, from 1 [default: all]
    #[arg(long, global = true, value_delimiter = ',', value_parser = from_one)]
    ships: Vec<usize>,
    #[arg(long, global = true, value_delimiter = ',', default_value = "1,2,3")]
    seeds: Vec<u64>,
    /// The difficulties [default: all for `deaths`, easy for `beginner`, and otherwise normal]
    #[arg(long, global = true, value_delimiter = ',', value_parser = difficulty)]
    difficulties: Vec<Difficulty>,
    /// Start part of the way through each stage
    #[arg(long, global = true, value_name = "SECONDS|midboss|boss")]
    at: Option<StartAt>,
    /// With `--at boss` or `midboss`, play only this attack, from 1
    #[arg(long, global = true, requires = "at", value_parser = from_one)]
    attack: Option<usize>,
    /// Also print each run's details: its boss attacks, and what hit the ship
    #[arg(long, global = true)]
    details: bool,
}

#[derive(Subcommand)]
enum Table {
    /// The full autopilot's score and time on bosses, in each style
    Styles,
    /// The human bot's strikes, and its score against holding fire
    Human,
    /// The human bot's deaths a minute
    Deaths,
    /// Whole games of the human bot that only holds fire, on one credit
    Beginner,
    /// The rules of pace and fairness that a stage breaks, and the attacks that a ship can stand still in
    Pace,
}

/// Reads a number that is counted from 1, and counts it from 0.
fn from_one(text: &str) -> Result<usize, &'static str> {
    text.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).ok_or("expected a whole number from 1")
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    let found = Difficulty::NAMES.into_iter().find(|&(name, _)| name == text);
    found.map(|(_, difficulty)| difficulty).ok_or("expected easy, normal, hard or insane")
}

/// The games that the flags ask for.
pub struct Games {
    pub content: Arc<Content>,
    pub stages: Vec<usize>,
    pub difficulties: Vec<Difficulty>,
    pub shows_details: bool,
    /// A setup for each ship and seed.
    setups: Vec<Setup>,
}

impl Games {
    /// A setup for each ship and seed.
    pub fn setups(&self, stage: usize, difficulty: Difficulty) -> Vec<Setup> {
        self.setups.iter().map(|&setup| Setup { stage, difficulty, ..setup }).collect()
    }
}

fn given_or<T>(given: Vec<T>, default: impl IntoIterator<Item = T>) -> Vec<T> {
    if given.is_empty() { default.into_iter().collect() } else { given }
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let content = Assets::load(&args.assets)?.content;
    let usual_difficulties = match args.table {
        Table::Deaths => Difficulty::NAMES.map(|(_, difficulty)| difficulty).to_vec(),
        Table::Beginner => vec![Difficulty::Easy],
        _ => vec![Difficulty::Normal],
    };
    let start = Setup { at: args.at.unwrap_or_default(), attack: args.attack, ..Setup::default() };
    let ships = given_or(args.ships, 0..content.rules.ships.len());
    let games = Games {
        setups: ships
            .iter()
            .flat_map(|&ship| args.seeds.iter().map(move |&seed| Setup { ship, seed, ..start }))
            .collect(),
        stages: given_or(args.stages, 0..content.rounds(None, Difficulty::default()).count()),
        difficulties: given_or(args.difficulties, usual_difficulties),
        shows_details: args.details,
        content,
    };
    match args.table {
        Table::Styles => tables::styles(&games)?,
        Table::Human => tables::human(&games)?,
        Table::Deaths => tables::deaths(&games)?,
        Table::Beginner => tables::beginner(&games)?,
        Table::Pace => tables::pace(&games)?,
    }
    Ok(())
}
