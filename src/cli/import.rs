//! `hitframe import` makes a sprite or terrain from another tool's file.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use glam::{UVec2, Vec2};
use hitframe_core::files::printable;

use super::output::list_written;
use super::size::parse_size;
use crate::import::{Existing, Options, Role, prepare};
use crate::platform::print_warning;

#[derive(clap::Args)]
pub struct Args {
    /// An Aseprite file, an atlas (JSON, Starling or libGDX), a Tiled tileset or map, or a picture
    file: PathBuf,
    /// The folder to write to, such as the assets' sprites/ or terrain/
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The pivot, from the untrimmed canvas's top left [default: the source's own, or the middle]
    #[arg(long, value_name = "X,Y", value_parser = parse_point, allow_hyphen_values = true)]
    pivot: Option<Vec2>,
    /// What a slice, layer, shape or property becomes: hurt, guard, attack, solid, sensor, point, skip, art or marker
    #[arg(long, value_name = "NAME=KIND", value_parser = parse_kind)]
    kind: Vec<(String, Role)>,
    /// Field units to a pixel [default: 1]
    #[arg(long, value_name = "X", value_parser = parse_scale)]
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

fn parse_point(text: &str) -> Result<Vec2, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f32| number.abs() <= 1e5);
    let point = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    point.ok_or("expected two numbers, as in 16,24")
}

fn parse_kind(text: &str) -> Result<(String, Role), &'static str> {
    let (name, kind) = text.rsplit_once('=').ok_or("expected a name and a kind, as in sword=attack")?;
    Ok((name.to_owned(), kind.parse()?))
}

fn parse_scale(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|scale| (0.01..=100.0).contains(scale)).ok_or("expected a number from 0.01 to 100")
}

pub fn run(args: &Args) -> Result<()> {
    let options = Options { pivot: args.pivot, scale: args.scale, grid: args.grid, kinds: args.kind.clone() };
    let existing = if args.update {
        Existing::Update
    } else if args.replace {
        Existing::Replace
    } else {
        Existing::Keep
    };
    let outcome = prepare(&args.file, &args.out, &options, existing)?;
    outcome.write()?;
    for warning in &outcome.report.warnings {
        print_warning(printable(warning));
    }
    let mut out = stdout().lock();
    for choice in &outcome.report.choices {
        writeln!(out, "kind: {}", printable(choice))?;
    }
    for conflict in &outcome.report.conflicts {
        writeln!(out, "conflict: {}", printable(conflict))?;
    }
    Ok(list_written(std::iter::once(&outcome.file).chain(&outcome.other_files))?)
}
