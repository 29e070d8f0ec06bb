//! `hitframe replay` shows a replay in a window, or verifies it without one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::output::print_json;
use super::play;
use super::summary::Summary;
use crate::formats::Assets;
use crate::replay::Playback;
use crate::screens::{ReplayViewer, ScreenStack};

#[derive(clap::Args)]
pub struct Args {
    /// A replay file
    file: PathBuf,
    /// Check every tick against the recording, with no window, and print the result as JSON
    #[arg(long)]
    verify: bool,
}

pub fn run(args: &Args, assets: &Path, is_packed: bool) -> Result<()> {
    let mut playback = Playback::load(&args.file)?;
    if !args.verify {
        let stage = playback.world.stage_name().to_owned();
        return play::show(Assets::load(assets)?, &stage, |_, context| {
            context.is_packed = is_packed;
            Ok(ScreenStack::default().with(ReplayViewer::new(playback, &args.file)))
        });
    }
    let mut summary = Summary::default();
    let progress = ProgressBar::new(playback.length() as u64);
    let verdict = playback.verify(|world| {
        summary.observe(world);
        progress.inc(1);
    });
    progress.finish_and_clear();
    verdict.with_context(|| args.file.display().to_string())?;
    print_json(summary.json(&playback.world))?;
    Ok(())
}
