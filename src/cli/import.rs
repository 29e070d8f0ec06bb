use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use glam::{UVec2, Vec2};
use hitframe_core::files::printable;

use super::size::parse_size;
use crate::import::{Existing, Options, Role, prepare};

#[derive(clap::Args)]
pub struct Args {
    /// An Aseprite file, Aseprite's or TexturePacker's JSON, a Tiled tileset or map, or a plain picture
    file: PathBuf,
    /// The folder to write to, such as the assets' sprites/ or terrain/
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The pivot, from the untrimmed canvas's top left [default: the source's own, or the middle]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    pivot: Option<Vec2>,
    /// What a slice, a layer or a shape becomes: hurt, guard, attack, solid, sensor, point, skip or art
    #[arg(long, value_name = "NAME=KIND", value_parser = kind)]
    kind: Vec<(String, Role)>,
    /// Field units to a pixel [default: 1]
    #[arg(long, value_name = "X", value_parser = scale)]
    scale: Option<f32>,
    /// The size of a plain picture's cells [default: a guess]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    grid: Option<UVec2>,
    /// If the sprite is there already, take the new pictures and keep the edits made to it
    #[arg(long)]
    update: bool,
    /// If the files are there already, write over them
    #[arg(long, conflicts_with = "update")]
    replace: bool,
}

fn point(text: &str) -> Result<Vec2, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f32| number.abs() <= 1e5);
    let point = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    point.ok_or("expected two numbers, as in 16,24")
}

fn kind(text: &str) -> Result<(String, Role), &'static str> {
    let (name, kind) = text.rsplit_once('=').ok_or("expected a name and a kind, as in sword=attack")?;
    Ok((name.to_owned(), kind.parse()?))
}

fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|scale| (0.01..=100.0).contains(scale)).ok_or("expected a number from 0.01 to 100")
}

pub fn run(args: &Args) -> Result<()> {
    let options = Options { pivot: args.pivot, scale: args.scale, grid: args.grid, kinds: args.kind.clone() };
    let existing = match (args.update, args.replace) {
        (true, _) => Existing::Update,
        (_, true) => Existing::Replace,
        _ => Existing::Keep,
    };
    let outcome = prepare(&args.file, &args.out, &options, existing)?;
    outcome.write()?;
    let (report, mut out) = (&outcome.report, stdout().lock());
    report.warnings.iter().for_each(|warning| eprintln!("warning: {}", printable(warning)));
    report.choices.iter().try_for_each(|choice| writeln!(out, "kind: {}", printable(choice)))?;
    report.conflicts.iter().try_for_each(|conflict| writeln!(out, "conflict: {}", printable(conflict)))?;
    Ok(writeln!(out, "wrote {}", outcome.file.display())?)
}
