//! The game's flow between the title and play.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Screen;
use super::play::{Exit, Play};
use super::title::{Choice, Title};
use crate::input::{Action, Input};
use crate::sim::{Setup, World};
use crate::view::{Art, Canvas};

/// What the command line asked for.
pub struct Launch {
    /// As each game starts.
    pub world: World,
    pub setup: Setup,
    pub skip_title: bool,
    pub autopilot: bool,
    pub boxes: bool,
}

pub struct Game {
    launch: Launch,
    /// Since the program started.
    best: u64,
    title: Title,
    play: Option<Play>,
}

impl Game {
    pub fn new(launch: Launch) -> Self {
        Self { best: 0, title: Title::default(), play: launch.skip_title.then(|| Play::new(&launch)), launch }
    }
}

impl Screen for Game {
    fn tick(&mut self, art: &Art, input: &Input) -> ControlFlow<()> {
        self.launch.boxes ^= input.pressed().contains(&Action::Boxes);
        let Some(play) = &mut self.play else {
            match self.title.tick(input, &mut self.launch.world.difficulty) {
                Some(Choice::Start) => self.play = Some(Play::new(&self.launch)),
                Some(Choice::Quit) => return ControlFlow::Break(()),
                _ => {}
            }
            return ControlFlow::Continue(());
        };
        play.show.boxes = self.launch.boxes;
        let exit = play.tick(art, input);
        if !play.practice {
            self.best = self.best.max(play.world.score.points);
        }
        match exit {
            Some(Exit::Restart) => self.play = Some(Play::new(&self.launch)),
            Some(Exit::Title) => (self.play, self.title) = (None, Title::default()),
            None => {}
        }
        ControlFlow::Continue(())
    }

    fn draw(&self, canvas: &mut Canvas, lag: f32) {
        match &self.play {
            Some(play) => play.draw(canvas, self.best, lag),
            None => self.title.draw(canvas, &self.launch.world, self.best, lag),
        }
    }

    fn interrupt(&mut self) {
        self.play.iter_mut().for_each(Play::pause);
    }

    fn adopt(&mut self, art: &Art) {
        let Launch { world, setup, .. } = &mut self.launch;
        // If what was asked for is gone, the next game starts as near to it as it can.
        world.adopt(Arc::clone(&art.assets.content));
        if let Ok(fresh) = World::new(Arc::clone(&art.assets.content), Setup { difficulty: world.difficulty, ..*setup })
        {
            *world = fresh;
        }
        if let Some(play) = &mut self.play {
            play.adopt(art);
        }
    }

    fn play(&mut self) -> Option<&mut Play> {
        self.play.as_mut()
    }

    fn caption(&self) -> &str {
        self.play.as_ref().map_or("", Play::caption)
    }
}
