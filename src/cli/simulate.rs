//! `hitframe simulate` plays a game with no window, and prints how it went.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use glam::UVec2;
use image::codecs::png::PngEncoder;
use indicatif::ProgressBar;

use super::output::print_json;
use super::play::{self, one_of};
use super::size::parse_size;
use super::summary::Summary;
use crate::autopilot::{Autopilot, Crew, Style};
use crate::formats::Assets;
use crate::input::Input;
use crate::platform::save_atomically;
use crate::render::{DrawList, Offscreen};
use crate::replay::Replay;
use crate::screens::report_pattern_faults;
use crate::sim::{Outcome, Request, TickControls, World};
use crate::view::{Art, Canvas, GameView, Hud, Records};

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
    /// How to use the strike and the blade: in the windows, never, or at random times
    #[arg(long, default_value = "timed", value_parser = one_of(&Style::NAMES), ignore_case = true, conflicts_with = "idle")]
    style: Style,
    /// Take a continue whenever a player is out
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
    let launch = args.play.launch(&assets.content.rules)?;
    let mut world = launch.world(&assets)?;
    let mut replay = None;
    if args.record.is_some() {
        Replay::check_size_of_rules(&assets.rulebook).with_context(|| folder.display().to_string())?;
        replay = Some(Replay::new(Arc::clone(&assets.rulebook), launch.setup, &world));
    }
    let progress = progress_bar(args, &world);
    // The camera is set up before the run, so that a missing GPU is reported at once.
    let mut camera = match &args.screenshot {
        Some(file) => Some(Camera::new(assets.clone(), &world, args.play.boxes, args.size, file)?),
        None => None,
    };
    let pilot = if args.human { Autopilot::human } else { Autopilot::new };
    let mut crew = Crew::new(pilot, args.style, launch.setup.seed, launch.second_ship);
    let mut summary = Summary::default();
    while world.ticks() < args.ticks {
        let flying = if args.idle { idle_controls(&world, launch.second_ship) } else { crew.controls(&world) };
        let controls = with_requests(args, &world, flying);
        let ticks_before = world.ticks();
        world.step(controls);
        if world.ticks() == ticks_before {
            break;
        }
        if let Some(replay) = &mut replay {
            replay.record(controls, &world);
        }
        if world.mode().is_some() || world.enemies().boss(world.content()).is_none() {
            progress.inc(1);
        }
        report_pattern_faults(&assets, &world);
        summary.observe(&world);
        if let Some(camera) = &mut camera {
            camera.observe(&world)?;
            if args.every.is_some_and(|every| world.ticks().is_multiple_of(every.get())) {
                camera.save(&world, &with_tick(camera.file, world.ticks()))?;
            }
        }
    }
    progress.finish_and_clear();
    if let (Some(replay), Some(file)) = (replay, &args.record) {
        replay.save(file)?;
    }
    print_json(summary.json(&world))?;
    if let Some(camera) = &mut camera {
        camera.save(&world, camera.file)?;
    }
    Ok(())
}

/// A bar as long as the stages that will be played. Boss fights have no fixed length, so they do not count as progress.
/// A mode has a known length only if it has a time limit.
fn progress_bar(args: &Args, world: &World) -> ProgressBar {
    if let Some(mode) = world.mode() {
        return mode.time_limit.map_or_else(ProgressBar::new_spinner, |ticks| ProgressBar::new(ticks.into()));
    }
    let content = world.content();
    let played = if args.play.stage.is_some() { &[world.schedule().stage()][..] } else { &content.rules.stages };
    ProgressBar::new(played.iter().map(|&stage| u64::from(content.stages[stage].length())).sum())
}

fn idle_controls(world: &World, second_ship: Option<u8>) -> TickControls {
    let mut controls = TickControls::default();
    for player in world.players() {
        controls[player.number()].shoot = true;
    }
    if world.can_join() {
        controls[1].request = second_ship.map(|ship| Request::Join { ship });
    }
    controls
}

/// Asks for the next stage or a continue, if one is due and the flags allow it. A lone player waits for the game over.
fn with_requests(args: &Args, world: &World, mut controls: TickControls) -> TickControls {
    if world.outcome() == Some(Outcome::Cleared) && args.play.stage.is_none() {
        controls[0].request = Some(Request::NextStage);
    }
    if args.continues && (world.outcome().is_some() || world.players().len() > 1) {
        for player in (0..world.players().len()).filter(|&player| world.can_continue(player)) {
            controls[player].request = Some(Request::Continue);
        }
    }
    controls
}

/// Puts a tick into a screenshot's name, as in `shot-000120.png`.
fn with_tick(file: &Path, tick: u32) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().display();
    file.with_file_name(format!("{stem}-{tick:06}.png"))
}

/// Takes screenshots. It watches every tick of the run, so that they show its particles.
struct Camera<'a> {
    art: Art,
    view: GameView,
    shows_boxes: bool,
    size: UVec2,
    /// The file for the screenshot of the last tick.
    file: &'a Path,
    offscreen: Offscreen,
}

impl<'a> Camera<'a> {
    fn new(assets: Assets, world: &World, shows_boxes: bool, size: UVec2, file: &'a Path) -> Result<Self> {
        let (art, atlas) = Art::new(assets, world.stage_name())?;
        Ok(Self { art, view: GameView::default(), shows_boxes, size, file, offscreen: Offscreen::new(&atlas)? })
    }

    fn observe(&mut self, world: &World) -> Result<()> {
        // Each stage has an atlas of its own.
        if self.art.stage != world.stage_name() {
            *self = Self::new(self.art.assets.clone(), world, self.shows_boxes, self.size, self.file)?;
        }
        self.view.observe(&self.art, world);
        Ok(())
    }

    fn save(&mut self, world: &World, file: &Path) -> Result<()> {
        let mut list = DrawList::default();
        let mut canvas = Canvas::new(&self.art, &mut list, self.size);
        canvas.options.boxes = self.shows_boxes;
        self.view.draw(
            &mut canvas,
            world,
            Hud { records: Records::default(), input: &Input::default(), auto_fire: false },
            0.0,
        );
        let mut png = Vec::new();
        self.offscreen.draw(&list, self.size)?.write_with_encoder(PngEncoder::new(&mut png))?;
        save_atomically(file, &png).with_context(|| file.display().to_string())
    }
}
