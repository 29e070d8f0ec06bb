//! The played lesson. It is a stage like any other, but is neither scored nor recorded, and can be skipped.

use std::sync::Arc;

use glam::vec2;
use hitframe_core::geom::Rect;

use super::player_controls::PlayerControls;
use super::touch_buttons::{draw_touch_buttons, has_room_for_help};
use super::{Destination, Launch, Scene, Screen, ScreenContext, Transition};
use crate::content::Difficulty;
use crate::input::{Action, Device, Meaning, Spot};
use crate::sim::{Setup, World};
use crate::view::{Art, Canvas, GameView, TextStyle, palette};

const TOUCH_HELP: &str = "Drag anywhere to fly. Pause skips the lesson.";

pub struct Lesson {
    world: World,
    view: GameView,
    controls: PlayerControls,
    /// The game that starts afterwards, if the lesson comes before one.
    game: Option<Launch>,
}

impl Lesson {
    /// There is no such screen if the game has no lesson.
    pub fn new(art: &Art, ship: usize, game: Option<Launch>) -> Option<Self> {
        // Above Normal, steel may shoot back.
        let is_easy = game.is_some_and(|game| game.setup.difficulty == Difficulty::Easy);
        let difficulty = if is_easy { Difficulty::Easy } else { Difficulty::Normal };
        let world =
            World::new(Arc::new(art.content().lesson()?), Setup { ship, difficulty, ..Setup::default() }).ok()?;
        Some(Self { world, view: GameView::default(), controls: PlayerControls::new(0), game })
    }
}

impl Screen for Lesson {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        if self.world.outcome().is_some() || context.input.asks_to_pause() {
            context.change_settings(|settings| settings.has_had_lesson = true);
            return match self.game {
                Some(game) => Transition::Replace(Destination::Opening(game)),
                None => Transition::Back,
            };
        }
        self.controls.read(context);
        self.world.step(self.controls.take(&self.world));
        self.view.observe(art, &self.world);
        context.cues.append(&mut self.view.cues);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let is_touch = context.input.device == Device::Touch;
        let skip = format!("{}: skip the lesson", context.input.hint(Action::Pause));
        let style = TextStyle::small(1.0).centred().paint(palette::STEEL);
        self.view.draw_over(canvas, &self.world, context.hud(&self.world), lag, &|canvas| {
            if !is_touch {
                canvas.text(&skip, vec2(90.0, 604.0), style);
                canvas
                    .spots
                    .push(Spot::new(Rect::from_xywh([10.0, 590.0, 160.0, 22.0]), Meaning::Action(Action::Pause)));
            } else if !has_room_for_help(canvas) {
                canvas.fill(Rect::from_xywh([0.0, 589.0, 480.0, 21.0]), palette::INK.faded(0.6));
                canvas.text(TOUCH_HELP, vec2(240.0, 604.0), style);
            }
        });
        draw_touch_buttons(canvas, context, &self.world, TOUCH_HELP);
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene::of(&self.world))
    }

    fn hot_reload(&mut self, art: &Art) {
        self.view.clear_particles();
        if let Some(lesson) = art.content().lesson() {
            self.world.hot_reload(Arc::new(lesson));
        }
    }

    fn caption(&self) -> &str {
        "Lesson"
    }
}
