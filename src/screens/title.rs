//! The title screen, over the first stage's scenery.

use std::sync::Arc;

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::footer::{CONFIRM, draw_help};
use super::formation::draw_formation;
use super::logo::draw_logo;
use super::menu::{Menu, MenuAction, Row, row_height};
use super::{Destination, Launch, Scene, Screen, ScreenContext, Transition};
use crate::content::FIELD;
use crate::input::Device;
use crate::platform::ABILITIES;
use crate::saves::TableId;
use crate::sim::{Setup, World};
use crate::view::{Art, Backdrop, Canvas, TextStyle, palette};

/// The tagline of a game that has no title of its own.
const TAGLINE: &str = "Shells open to fire. Hit that frame.";
/// The scenery starts this many units past the stage's last wave.
const PAST_THE_END: f32 = 400.0;
/// The scenery moves this many units a tick.
const SCROLL_SPEED: f32 = 1.6;
/// A demonstration starts after this many ticks with no key.
const TICKS_BEFORE_DEMO: u32 = 20 * 60;
/// The menu starts at this y, unless it is too long for that.
const MENU_TOP: f32 = 372.0;
/// The ships rise by up to this many units, to make room for a long menu.
const MAX_RISE: f32 = 30.0;
/// A menu of more rows than this scrolls.
const MAX_ROWS: usize = 11;
/// Where there is room below the field, the menu moves down by up to this many units.
const MAX_SHIFT: f32 = 300.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Start,
    /// The mode at this place in the game's list.
    Mode(usize),
    Practice,
    HighScores,
    Replays,
    Options,
    HowToPlay,
    Lesson,
    Extras,
    Credits,
    Quit,
}

/// The menu's choices with their labels, from the top.
fn choices<'a>(art: &'a Art, context: &ScreenContext) -> Vec<(Choice, &'a str)> {
    let modes = art.content().rules.modes.items().iter().enumerate();
    let mut choices = vec![(Choice::Start, "Start")];
    choices.extend(modes.map(|(place, mode)| (Choice::Mode(place), mode.name.as_str())));
    choices.extend([
        (Choice::Practice, "Practice"),
        (Choice::HighScores, "High scores"),
        (Choice::Replays, "Replays"),
        (Choice::Options, "Options"),
        (Choice::HowToPlay, "How to play"),
        (Choice::Lesson, "Lesson"),
        if context.is_packed { (Choice::Credits, "Credits") } else { (Choice::Extras, "Extras") },
        (Choice::Quit, "Quit"),
    ]);
    choices.retain(|&(choice, _)| choice != Choice::Lesson || art.content().rules.lesson.is_some());
    choices.retain(|&(choice, _)| choice != Choice::Quit || ABILITIES.quits);
    choices
}

pub struct Title {
    launch: Launch,
    menu: Menu,
    idle_ticks: u32,
    demos_shown: usize,
}

impl Title {
    pub fn new(launch: Launch) -> Self {
        Self { launch, menu: Menu::default(), idle_ticks: 0, demos_shown: 0 }
    }

    fn choose(&self, choice: Choice, art: &Art, context: &ScreenContext) -> Transition {
        Transition::Open(match choice {
            Choice::Start => Destination::ShipSelect(self.launch),
            Choice::Mode(place) => Destination::ShipSelect(Launch {
                setup: Setup { mode: Some(place), ..self.launch.setup },
                ..self.launch
            }),
            Choice::Practice => Destination::Practice(self.launch),
            Choice::HighScores => {
                let table = TableId {
                    name: art.content().rules.scoring.table.clone(),
                    difficulty: context.settings().difficulty,
                    ..TableId::default()
                };
                Destination::HighScores { table, selected: 0 }
            }
            Choice::Replays => Destination::ReplayList,
            Choice::Options => Destination::Options,
            Choice::HowToPlay => Destination::HowToPlay,
            Choice::Lesson => Destination::Lesson(None),
            Choice::Extras => Destination::Extras,
            Choice::Credits => Destination::Credits,
            Choice::Quit => return Transition::Back,
        })
    }
}

/// The game that "Start" would begin, whose HUD and ship the title shows.
fn starting_world(art: &Art, context: &ScreenContext) -> Option<World> {
    let settings = context.settings();
    let content = &art.assets.content;
    let ship = settings.ship.min(content.rules.ships.len() - 1);
    World::new(Arc::clone(content), Setup { ship, difficulty: settings.difficulty, ..Setup::default() }).ok()
}

impl Screen for Title {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        self.idle_ticks = if context.input.is_idle() { self.idle_ticks + 1 } else { 0 };
        if self.idle_ticks == TICKS_BEFORE_DEMO {
            self.idle_ticks = 0;
            self.demos_shown += 1;
            return Transition::Open(Destination::Demo { number: self.demos_shown - 1 });
        }
        let choices = choices(art, context);
        match self.menu.tick(context, choices.len()) {
            Some(MenuAction::Chosen) => return self.choose(choices[self.menu.selected].0, art, context),
            Some(MenuAction::Back) => self.menu.selected = choices.len() - 1,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        self.draw_behind(canvas, context, lag);
        let interface = &canvas.art.interface;
        let ticks = context.ticks as f32 - lag;
        canvas.stretched(interface.fade, Rect::from_xywh([0.0, 0.0, 480.0, 300.0]), palette::INK.faded(0.75));
        // In a tall window the menu moves down toward the thumbs, and what is above it spreads out.
        let is_touch = context.input.device == Device::Touch;
        let shift = if is_touch { (canvas.bounds.max.y - FIELD.max.y - 40.0).clamp(0.0, MAX_SHIFT) } else { 0.0 };
        let rows: Vec<_> = choices(canvas.art, context).into_iter().map(|(_, label)| Row::new(label)).collect();
        let height = row_height(context) * rows.len().min(MAX_ROWS) as f32;
        // Keys and pads have a line of help below the menu.
        let top = MENU_TOP.min(FIELD.max.y - height - if is_touch { 6.0 } else { 28.0 });
        // The gradient is drawn twice, to be dark enough behind the menu.
        for _ in 0..2 {
            let area = Rect { min: vec2(0.0, 640.0), max: vec2(480.0, 280.0 + shift * 0.6) };
            canvas.stretched(interface.fade, area, palette::INK.faded(0.9));
        }
        if let Some(world) = starting_world(canvas.art, context) {
            draw_formation(canvas, &world, ticks, shift * 0.55 - (MENU_TOP - top).min(MAX_RISE));
        }
        let arrived = 1.0 - (1.0 - (ticks / 30.0).min(1.0)).powi(3);
        let logo = palette::WHITE.faded(arrived).flashed(palette::WHITE, (1.0 - arrived) * canvas.options.flash);
        let at = vec2(240.0, 104.0 + shift * 0.2);
        draw_logo(canvas, at, 1.4 - 0.4 * arrived, logo);
        let identity = &canvas.art.content().rules.identity;
        let default_tagline = if identity.title.is_none() { TAGLINE } else { "" };
        let tagline = identity.tagline.as_deref().unwrap_or(default_tagline);
        canvas.text(tagline, at + Vec2::Y * 86.0, TextStyle::small(1.2).centred().max_width(452.0));

        canvas.clip(canvas.bounds);
        if shift > 0.0 {
            canvas.fill(Rect { min: canvas.bounds.min.with_y(FIELD.max.y), ..canvas.bounds }, palette::INK);
        }
        self.menu.draw(canvas, context, Rect::from_xywh([140.0, top + shift, 200.0, height]), &rows);
        canvas.clip(FIELD);
        let input = &context.input;
        if !is_touch {
            draw_help(canvas, &format!("{}: move      {}: choose", input.steering_hint(), input.key_for(CONFIRM)));
        }
    }

    fn draw_behind(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let Some(world) = starting_world(canvas.art, context) else { return };
        let stage = &world.content().stages[world.schedule().stage()];
        let ticks = context.ticks as f32 - lag;
        let scrolled = stage.length() as f32 * stage.scroll + PAST_THE_END + ticks * SCROLL_SPEED;
        let backdrop = Backdrop { scenery: &stage.scenery, scrolled, ticks };
        canvas.clip(FIELD);
        backdrop.draw_ground(canvas);
        backdrop.draw_aloft(canvas);
        context.hud(&world).draw_around(canvas, &world);
    }

    fn scene<'a>(&'a self, art: &'a Art) -> Option<Scene<'a>> {
        let content = art.content();
        Some(Scene {
            stage: content.stages.name(content.rules.stages[0]),
            music: Some("title"),
            world: None,
            is_backdrop: true,
        })
    }

    fn caption(&self) -> &str {
        ""
    }
}
