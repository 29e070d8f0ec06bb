//! The stack of open screens. It builds the screens that they ask for.

use std::any::Any;

use super::credits::Credits;
use super::demo::Demo;
use super::ending::Ending;
use super::extras::Extras;
use super::high_scores::HighScores;
use super::how_to_play::HowToPlay;
use super::lesson::Lesson;
use super::name_entry::NameEntry;
use super::opening::Opening;
use super::options::Options;
use super::practice::Practice;
use super::rebinding::Rebinding;
use super::replay_list::ReplayList;
use super::ship_select::{ShipSelect, chosen_ship};
use super::what_hit_me::WhatHitMe;
use super::{Destination, Launch, Play, ReplayViewer, Scene, Screen, ScreenContext, StressTest, Title, Transition};
use crate::replay::Playback;
use crate::view::{Art, Canvas};

/// The open screens, of which the last is on top. It is empty while no game has been started.
#[derive(Default)]
pub struct ScreenStack(Vec<Box<dyn Screen>>);

impl ScreenStack {
    pub fn with(mut self, screen: impl Screen) -> Self {
        self.0.push(Box::new(screen));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Ticks the top screen and does what it asks. Returns false when the last screen asks to close.
    pub fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> bool {
        context.tick();
        let Some(top) = self.0.last_mut() else { return false };
        match top.tick(art, context) {
            Transition::Stay => {}
            Transition::Open(destination) => self.open(destination, art, context),
            Transition::Replace(destination) => {
                if let Some(screen) = build(destination, art, context) {
                    *top = screen;
                }
            }
            Transition::Start(launch) => match build(Destination::Play(launch), art, context) {
                Some(screen) => *top = screen,
                None => return self.go_back(),
            },
            Transition::Back => return self.go_back(),
        }
        true
    }

    /// Opens a screen over the others, or gives a notice of why it cannot.
    pub fn open(&mut self, destination: Destination, art: &Art, context: &mut ScreenContext) {
        self.0.extend(build(destination, art, context));
    }

    /// Whether the top screen, which waits for its pictures, may be closed. A game that has come through a stage may
    /// not, or a stray key would end it.
    pub fn can_give_up_waiting(&self) -> bool {
        let play = self.0.last().and_then(|top| (top.as_ref() as &dyn Any).downcast_ref::<Play>());
        self.0.len() > 1 && play.is_none_or(|play| play.run.is_in_first_stage())
    }

    pub fn give_up_waiting(&mut self, context: &mut ScreenContext) {
        if self.can_give_up_waiting()
            && let Some(mut top) = self.0.pop()
        {
            top.shut_down(context);
        }
    }

    /// Closes the top screen, or returns false if it is the last.
    fn go_back(&mut self) -> bool {
        if self.0.len() == 1 {
            return false;
        }
        self.0.pop();
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let Some((top, below)) = self.0.split_last() else { return };
        canvas.options = context.draw_options();
        if top.scene(canvas.art).is_none()
            && let Some(background) = below.iter().rfind(|screen| screen.scene(canvas.art).is_some())
        {
            background.draw_behind(canvas, context, lag);
        }
        // Only the top screen answers to pointers.
        canvas.spots.clear();
        top.draw(canvas, context, lag);
        context.draw_over(canvas);
    }

    /// The topmost scene, with the music of the dialog over it if that has any.
    pub fn scene<'a>(&'a self, art: &'a Art) -> Scene<'a> {
        let scene = self.0.iter().rev().find_map(|screen| screen.scene(art)).unwrap_or_default();
        Scene { music: self.0.last().and_then(|top| top.music()).or(scene.music), ..scene }
    }

    pub fn caption(&self) -> &str {
        self.0.last().map_or("", |top| top.caption())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        self.0.iter_mut()
    }

    /// The game in play, even if a dialog lies over it.
    pub fn play(&mut self) -> Option<&mut Play> {
        self.iter_mut().find_map(|screen| (screen.as_mut() as &mut dyn Any).downcast_mut())
    }

    /// Closes every screen, and opens `screen` over a new title screen.
    pub fn cut_to(&mut self, context: &mut ScreenContext, screen: impl Screen) {
        for open in self.iter_mut() {
            open.shut_down(context);
        }
        *self = Self::default().with(Title::new(Launch::default())).with(screen);
    }
}

/// Builds a screen. If one that the player asked for cannot be built, a notice says why.
fn build(destination: Destination, art: &Art, context: &mut ScreenContext) -> Option<Box<dyn Screen>> {
    Some(match destination {
        Destination::ShipSelect(launch) => Box::new(ShipSelect::new(launch, art.content())),
        Destination::Practice(launch) => Box::new(Practice::new(launch)),
        Destination::Lesson(game) => Box::new(Lesson::new(art, chosen_ship(art.content(), context).0, game)?),
        Destination::Opening(launch) if launch.setup.mode.is_some() || art.content().rules.opening.is_empty() => {
            return build(Destination::Play(launch), art, context);
        }
        Destination::Opening(launch) => Box::new(Opening::new(launch)),
        Destination::Play(mut launch) => {
            if !launch.keeps_seed {
                launch.setup.seed = context.ticks.into();
            }
            Box::new(or_notify(Play::new(art, launch), context)?)
        }
        Destination::WhatHitMe(death) => Box::new(WhatHitMe::new(art, &death)),
        Destination::Ending { world, high_score } => Box::new(Ending::new(*world, high_score)),
        Destination::NameEntry { high_score, retry } => Box::new(NameEntry::new(high_score, retry)),
        Destination::HighScores { table, selected } => {
            Box::new(HighScores::new(table, selected, art.content(), context.saves.scores.get()))
        }
        Destination::ReplayList => Box::new(ReplayList::new(context)),
        Destination::ReplayViewer(path) => {
            let playback = Playback::load(&path).map_err(|problems| problems[0].clone());
            Box::new(ReplayViewer::new(or_notify(playback, context)?, &path))
        }
        Destination::Options => Box::new(Options::new(context)),
        Destination::Rebinding => Box::new(Rebinding::default()),
        Destination::HowToPlay => Box::new(HowToPlay::default()),
        Destination::Extras => Box::new(Extras::default()),
        Destination::StressTest => {
            Box::new(or_notify(StressTest::new(&art.assets, StressTest::DEFAULT_BULLETS), context)?)
        }
        Destination::Credits => Box::new(Credits),
        Destination::Demo { number } => Box::new(Demo::new(art, number)?),
    })
}

fn or_notify<T>(result: Result<T, impl ToString>, context: &mut ScreenContext) -> Option<T> {
    match result {
        Ok(value) => Some(value),
        Err(error) => {
            context.notify(error);
            None
        }
    }
}
