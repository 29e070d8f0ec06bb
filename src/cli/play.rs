use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::app;
use crate::content::Difficulty;
use crate::editor::{Recovery, Studio};
use crate::formats::Assets;
use crate::screens::{Game, Launch};
use crate::sim::{Setup, SetupError, StartAt, World};
use crate::view::Art;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub struct Args {
    /// Start at once in this stage, from 1
    #[arg(long, value_name = "N")]
    pub stage: Option<NonZeroUsize>,
    /// Start part of the way through the stage
    #[arg(long, value_name = "SECONDS|midboss|boss")]
    at: Option<StartAt>,
    /// With `--at boss` or `midboss`, play only this attack, from 1
    #[arg(long, value_name = "N", requires = "at")]
    attack: Option<NonZeroUsize>,
    /// The power to start with, from 1 [default: the stage's]
    #[arg(long, value_name = "N")]
    power: Option<NonZeroUsize>,
    /// The ship, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    ship: Option<NonZeroUsize>,
    /// [default: normal]
    #[arg(long, ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// The seed of the game's random draws [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the autopilot fly
    #[arg(long)]
    autopilot: bool,
    /// Draw the boxes, as F1 does
    #[arg(long)]
    pub boxes: bool,
    /// Run the collision pass in plain scalar code; the game is the same
    #[arg(long)]
    no_simd: bool,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::NAMES.map(|(name, _)| name)).map(|given| {
        Difficulty::NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&given)).unwrap_or_default().1
    })
}

impl Args {
    pub fn setup(&self) -> Setup {
        let from_zero = |number: Option<NonZeroUsize>| number.map_or(0, |number| number.get() - 1);
        Setup {
            stage: from_zero(self.stage),
            ship: from_zero(self.ship),
            at: self.at.unwrap_or_default(),
            attack: self.attack.map(|number| number.get() - 1),
            power: self.power.map(|number| number.get() - 1),
            difficulty: self.difficulty.unwrap_or_default(),
            seed: self.seed.unwrap_or(1),
        }
    }

    pub fn world(&self, assets: &Assets) -> Result<World, SetupError> {
        let world = World::new(Arc::clone(&assets.content), self.setup())?;
        Ok(if self.no_simd { world.without_simd() } else { world })
    }
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let assets = Assets::load(assets)?;
    let skip_title = args.stage.is_some() || args.at.is_some();
    let launch = Launch {
        world: args.world(&assets)?,
        setup: args.setup(),
        skip_title,
        autopilot: args.autopilot,
        boxes: args.boxes,
    };
    let (art, atlas) = Art::new(assets, launch.world.stage_name())?;
    app::run(Studio::playing(art, atlas, Game::new(launch), Recovery::for_this_user()))
}
