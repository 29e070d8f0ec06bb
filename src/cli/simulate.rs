use std::io::{Write, stdout};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use glam::UVec2;
use indicatif::ProgressBar;

use super::play;
use super::size::parse_size;
use super::summary::Summary;
use crate::autopilot::Autopilot;
use crate::formats::Assets;
use crate::input::Input;
use crate::render::{DrawList, Offscreen};
use crate::replay::Replay;
use crate::screens::report_stopped_patterns;
use crate::sim::{Controls, World};
use crate::view::{Art, Canvas, GameView, Hud};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: play::Args,
    /// Stop after this many ticks; the default is an hour of play
    #[arg(long, value_name = "N", default_value_t = 216_000)]
    ticks: u32,
    /// Hold fire and never move
    #[arg(long, conflicts_with = "autopilot")]
    idle: bool,
    /// Play late, imprecisely and short-sightedly, more as a person would
    #[arg(long, conflicts_with = "idle")]
    human: bool,
    /// Take a continue at each game over
    #[arg(long = "continue")]
    continues: bool,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Draw the last tick to this file
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Also draw every so many ticks, to files with the tick in their names
    #[arg(long, value_name = "TICKS", requires = "screenshot")]
    every: Option<NonZeroU32>,
    /// The size of the screenshot
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size, requires = "screenshot")]
    size: UVec2,
}

pub fn run(args: &Args, folder: &Path) -> Result<()> {
    let assets = Assets::load(folder)?;
    let launch = args.play.launch();
    let mut world = launch.world(&assets)?;
    let mut replay = args.record.as_ref().map(|_| Replay::new(Arc::clone(&assets.rulebook), launch.setup, &world));
    let stages = if args.play.stage.is_some() {
        &assets.content.rules.stages[launch.setup.stage..][..1]
    } else {
        &assets.content.rules.stages
    };
    let bar = ProgressBar::new(stages.iter().map(|&stage| u64::from(assets.content.stages[stage].length())).sum());
    let mut camera =
        args.screenshot.as_ref().map(|_| Camera::new(assets.clone(), &world, args.play.boxes)).transpose()?;
    let mut autopilot = if args.human { Autopilot::human(launch.setup.seed) } else { Autopilot::default() };
    let mut summary = Summary::default();
    while world.ticks() < args.ticks
        && (world.outcome().is_none()
            || args.play.stage.is_none() && world.next_stage()
            || args.continues && world.continue_game())
    {
        let controls =
            if args.idle { Controls { shoot: true, ..Controls::default() } } else { autopilot.controls(&world) };
        world.step(controls);
        replay.iter_mut().for_each(|replay| replay.record(controls, &world));
        bar.inc(world.enemies().boss(world.content()).is_none().into());
        report_stopped_patterns(&assets, &world);
        summary.observe(&world);
        if let Some((camera, file)) = camera.as_mut().zip(args.screenshot.as_deref()) {
            camera.observe(&world)?;
            if args.every.is_some_and(|every| world.ticks().is_multiple_of(every.get())) {
                let stem = file.file_stem().unwrap_or_default().display();
                camera.shoot(&world, args.size, &file.with_file_name(format!("{stem}-{:06}.png", world.ticks())))?;
            }
        }
    }
    bar.finish_and_clear();
    replay.zip(args.record.as_deref()).map_or(Ok(()), |(replay, file)| replay.save(file))?;
    writeln!(stdout(), "{}", summary.json(&world))?;
    camera.zip(args.screenshot.as_deref()).map_or(Ok(()), |(mut camera, file)| camera.shoot(&world, args.size, file))
}

/// Watches the run, so that a screenshot has its particles. It is set up first, so that it fails before a long run.
struct Camera {
    art: Art,
    show: GameView,
    boxes: bool,
    offscreen: Offscreen,
}

impl Camera {
    fn new(assets: Assets, world: &World, boxes: bool) -> Result<Self> {
        let (art, atlas) = Art::new(assets, world.stage_name())?;
        Ok(Self { art, show: GameView::default(), boxes, offscreen: Offscreen::new(&atlas)? })
    }

    fn observe(&mut self, world: &World) -> Result<()> {
        if self.art.stage != world.stage_name() {
            *self = Self::new(self.art.assets.clone(), world, self.boxes)?;
        }
        self.show.observe(&self.art, world);
        Ok(())
    }

    fn shoot(&mut self, world: &World, size: UVec2, file: &Path) -> Result<()> {
        let mut list = DrawList::default();
        let mut canvas = Canvas::new(&self.art, &mut list, size);
        canvas.style.boxes = self.boxes;
        self.show.draw(&mut canvas, world, Hud { best: 0, input: &Input::default() }, 0.0);
        let picture = self.offscreen.draw(&list, size)?;
        picture.save_with_format(file, image::ImageFormat::Png).with_context(|| file.display().to_string())
    }
}
