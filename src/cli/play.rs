//! Playing, which is what the program does when it is given no command.

use std::num::{NonZeroU8, NonZeroUsize};
use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::wrong_call::WrongCall;
use crate::app::{self, App, Game};
use crate::content::{Difficulty, Rules};
use crate::formats::{Assets, overlooked_files};
use crate::platform::print_warning;
use crate::screens::{Launch, Play, ScreenContext, ScreenStack, StressTest, Title};
use crate::sim::{Setup, SetupError, StartAt};
use crate::view::Art;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub struct Args {
    /// Play one of the game's modes, such as caravan or boss-rush
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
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
    /// How many play from the start [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// With `--players 2`, the second player's ship, from 1 [default: the first player's]
    #[arg(long, value_name = "N")]
    second_ship: Option<NonZeroU8>,
    /// The difficulty [default: normal]
    #[arg(long, ignore_case = true, value_parser = one_of(&Difficulty::NAMES))]
    difficulty: Option<Difficulty>,
    /// The seed of the game's random draws [default: 1, but new for each game started from a menu]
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

/// Parses one of some words, in any letter case.
pub fn one_of<T: Copy + Default + Send + Sync>(names: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name)).map(|given| {
        names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given)).map_or_else(T::default, |&(_, value)| value)
    })
}

impl Args {
    /// The place of the mode that is asked for in the game's list.
    fn mode(&self, rules: &Rules) -> Result<Option<usize>, WrongCall> {
        let Some(given) = &self.mode else { return Ok(None) };
        let keys = rules.modes.names();
        let exact = keys.iter().position(|key| key == given);
        match exact.or_else(|| keys.iter().position(|key| key.eq_ignore_ascii_case(given))) {
            Some(place) => Ok(Some(place)),
            None if keys.is_empty() => Err(WrongCall(format!("there is no mode `{given}`: game.toml has no [modes]"))),
            None => Err(WrongCall(format!("there is no mode `{given}`: the game has {}", keys.join(", ")))),
        }
    }

    fn setup(&self, rules: &Rules) -> Result<Setup, WrongCall> {
        let from_zero = |number: Option<NonZeroUsize>| number.map_or(0, |number| number.get() - 1);
        Ok(Setup {
            mode: self.mode(rules)?,
            stage: from_zero(self.stage),
            ship: from_zero(self.ship),
            at: self.at.unwrap_or_default(),
            attack: self.attack.map(|number| number.get() - 1),
            power: self.power.map(|number| number.get() - 1),
            difficulty: self.difficulty.unwrap_or_default(),
            seed: self.seed.unwrap_or(1),
            ..Setup::default()
        })
    }

    fn second_ship(&self, first_ship: usize) -> Option<u8> {
        let same_ship = u8::try_from(first_ship).unwrap_or(u8::MAX);
        (self.players == Some(2)).then(|| self.second_ship.map_or(same_ship, |number| number.get() - 1))
    }

    pub fn launch(&self, rules: &Rules) -> Result<Launch, WrongCall> {
        if self.second_ship.is_some() && self.players != Some(2) {
            return Err(WrongCall("--second-ship needs --players 2".to_owned()));
        }
        let setup = self.setup(rules)?;
        Ok(Launch {
            setup,
            second_ship: self.second_ship(setup.ship),
            keeps_seed: self.seed.is_some(),
            autopilot: self.autopilot,
            no_simd: self.no_simd,
            ..Launch::default()
        })
    }
}

pub fn run(args: &Args, stress: Option<u32>, assets: &Path, is_packed: bool) -> Result<()> {
    let assets = Assets::load(assets)?;
    let launch = args.launch(&assets.content.rules)?;
    let stage = launch.world(&assets)?.stage_name().to_owned();
    show(assets, &stage, |art, context| {
        context.boxes = args.boxes;
        context.is_packed = is_packed;
        let from_the_start = Setup { seed: launch.setup.seed, ..Setup::default() };
        let screens = ScreenStack::default().with(Title::new(Launch { setup: from_the_start, ..launch }));
        if let Some(bullets) = stress {
            return Ok(screens.with(StressTest::new(&art.assets, bullets as usize)?));
        }
        if args.mode.is_some() || args.stage.is_some() || args.at.is_some() || args.power.is_some() {
            return Ok(screens.with(Play::new(art, launch)?));
        }
        context.change_settings(|settings| {
            if args.ship.is_some() {
                settings.ship = launch.setup.ship;
            }
            if let Some(difficulty) = args.difficulty {
                settings.difficulty = difficulty;
            }
        });
        Ok(screens)
    })
}

/// Opens the window on some screens, with the pictures of the stage that they start in.
pub fn show(
    assets: Assets,
    stage: &str,
    screens: impl FnOnce(&Art, &mut ScreenContext) -> Result<ScreenStack, SetupError>,
) -> Result<()> {
    overlooked_files(&assets.folder).iter().for_each(print_warning);
    let (art, atlas) = Art::new(assets, stage)?;
    let mut context = ScreenContext::for_this_user(&art.content().rules.identity);
    let screens = screens(&art, &mut context)?;
    app::run(App::playing(Game::new(art, atlas, screens, context)))
}
