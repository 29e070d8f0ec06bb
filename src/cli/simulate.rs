use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glam::UVec2;
use serde_json::json;

use super::play;
use crate::autopilot::Autopilot;
use crate::formats::Assets;
use crate::render::{DrawList, Offscreen};
use crate::screens::report_stopped_patterns;
use crate::sim::{Controls, Outcome, World};
use crate::view::{Art, Canvas, Show};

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
    /// Draw the last tick to this file
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// The size of the screenshot
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size, requires = "screenshot")]
    size: UVec2,
}

fn size(text: &str) -> Result<UVec2, &'static str> {
    let side = |side: &str| side.parse().ok().filter(|pixels| (1..=8192).contains(pixels));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    sides.ok_or("expected a width and a height from 1 to 8192, as in 1280x720")
}

pub fn run(args: &Args, folder: &Path) -> Result<()> {
    let assets = Assets::load(folder)?;
    let mut world = args.play.world(&assets)?;
    let mut camera = args.screenshot.as_deref().map(|file| Camera::new(assets, file, args.play.boxes)).transpose()?;
    let mut autopilot = Autopilot::default();
    while world.ticks < args.ticks && (world.outcome.is_none() || args.play.stage.is_none() && world.next_stage()) {
        world.step(if args.idle {
            Controls { shoot: true, ..Controls::default() }
        } else {
            autopilot.controls(&world)
        });
        report_stopped_patterns(folder, &world);
        if let Some(camera) = &mut camera {
            camera.show.observe(&camera.art, &world);
        }
    }
    writeln!(stdout(), "{}", summary(&world))?;
    camera.map_or(Ok(()), |camera| camera.shoot(&world, args.size))
}

fn summary(world: &World) -> serde_json::Value {
    let tally = &world.tally;
    json!({
        "outcome": match world.outcome {
            Some(Outcome::Cleared) => "cleared",
            Some(Outcome::GameOver) => "game-over",
            None => "tick-limit",
        },
        "ticks": world.ticks,
        "score": world.score.points,
        "kills": tally.kills,
        "bosses_killed": tally.bosses_killed,
        "deaths": tally.deaths,
        "bombs_used": tally.bombs_used,
        "grazes": tally.grazes,
        "peak_bullets": tally.peak_bullets,
        "dropped_shots": tally.dropped_shots,
        "checksum": format!("{:016x}", world.checksum()),
    })
}

/// Watches the run, so that the screenshot has its particles. It is set up first, so that it fails before a long run.
struct Camera<'a> {
    art: Art,
    show: Show,
    offscreen: Offscreen,
    file: &'a Path,
}

impl<'a> Camera<'a> {
    fn new(assets: Assets, file: &'a Path, boxes: bool) -> Result<Self> {
        let (art, atlas) = Art::new(assets)?;
        let mut show = Show::default();
        show.boxes = boxes;
        Ok(Self { art, show, offscreen: Offscreen::new(&atlas)?, file })
    }

    fn shoot(mut self, world: &World, size: UVec2) -> Result<()> {
        let mut list = DrawList::default();
        self.show.draw(&mut Canvas::new(&self.art, &mut list, size), world, 0, 0.0);
        let picture = self.offscreen.draw(&list, size)?;
        picture.save_with_format(self.file, image::ImageFormat::Png).with_context(|| self.file.display().to_string())
    }
}
