//! The `pattern` command, which previews a BulletML file or prints the shots that it fires.

use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::formats::{Assets, load_pattern, pattern_warnings};
use crate::pattern::{NOT_FINITE, Pattern, StandaloneRun, TracedShot};
use crate::platform::print_warning;
use crate::screens::{PatternPreview, ScreenStack};
use crate::sim::MAX_BULLETS;

#[derive(clap::Args)]
pub struct Args {
    /// A BulletML file
    file: PathBuf,
    /// Print `tick x y direction speed` for each shot, with no window
    #[arg(long)]
    trace: bool,
    /// How many ticks to trace
    #[arg(long, value_name = "N", default_value_t = 600, requires = "trace")]
    ticks: u32,
    /// The value of $rank, from 0 to 1
    #[arg(long, value_name = "R", default_value_t = 0.5, value_parser = fraction)]
    rank: f64,
    /// A fixed value for $rand, from 0 to 1 [default: 0.5 in a trace, random in a preview]
    #[arg(long, value_name = "X", value_parser = fraction)]
    rand: Option<f64>,
}

fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("expected a number from 0 to 1")
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let pattern = load_pattern(&args.file)?;
    let file = args.file.display();
    anyhow::ensure!(!pattern.tops.is_empty(), "{file}: it has no top action, so run one of the patterns that use it");
    for warning in pattern_warnings(&args.file) {
        print_warning(warning);
    }
    if args.trace {
        return trace(args, &pattern);
    }
    let name = args.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let preview = PatternPreview::new(name, pattern, args.rank, args.rand);
    super::play::show(Assets::load(assets)?, "", |_, _| Ok(ScreenStack::default().with(preview)))
}

fn trace(args: &Args, pattern: &Pattern) -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    let mut run = StandaloneRun::new(pattern, args.rank);
    for tick in 0..args.ticks {
        let place = || format!("{}: tick {tick}", args.file.display());
        let had_met_not_finite = run.met_not_finite;
        for TracedShot { at, direction, speed } in run.tick(pattern, || args.rand.unwrap_or(0.5)).with_context(place)? {
            writeln!(out, "{tick} {:.4} {:.4} {direction:.4} {speed:.5}", at.x, at.y)?;
        }
        if run.met_not_finite && !had_met_not_finite {
            print_warning(format!("{}: {NOT_FINITE}", place()));
        }
        // A bullet whose actions have ended can never fire again.
        run.retain(|_, running| running);
        anyhow::ensure!(run.bullets().len() <= MAX_BULLETS, "{}: past the limit of 250,000 live bullets", place());
        if run.is_over() {
            break;
        }
    }
    Ok(out.flush()?)
}
