//! The screen on which the ship and the difficulty are chosen.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::dialog::draw_page;
use super::footer::{LEFT, RIGHT};
use super::join_dialog::how_to_join;
use super::menu::{Menu, MenuAction, Row, capitalised, cycle, row_height};
use super::{Destination, Launch, Screen, ScreenContext, Transition};
use crate::content::{Content, Difficulty, Mode, Ship};
use crate::input::{Device, Spot};
use crate::saves::TableId;
use crate::sim::Setup;
use crate::view::{Art, Canvas, TextStyle, draw_ship_fire, format_time, palette, with_commas};

/// What each difficulty is like in Hitframe, and in a game that has its own title.
const DIFFICULTY_NOTES: [&str; 4] = [
    "Few bullets, and slow. Windows forgive a late strike.",
    "The game as it was designed.",
    "More guns and denser patterns.",
    "Every gun, and thousands of bullets.",
];

const PLAIN_DIFFICULTY_NOTES: [&str; 4] =
    ["For a first game.", "The game as it was designed.", "For those who know the game.", "The hardest that it gets."];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Ship,
    Difficulty,
    Start,
}

/// The rows from the top. A game with one ship has no choice of ship.
fn choices(content: &Content) -> &'static [Choice] {
    let all = &[Choice::Ship, Choice::Difficulty, Choice::Start];
    if content.rules.ships.len() > 1 { all } else { &all[1..] }
}

pub struct ShipSelect {
    launch: Launch,
    menu: Menu,
    title: String,
}

/// Returns the ship that was last chosen, after its index in the game's list.
pub fn chosen_ship<'a>(content: &'a Content, context: &ScreenContext) -> (usize, &'a Ship) {
    let index = context.settings().ship.min(content.rules.ships.len() - 1);
    (index, &content.ships[content.rules.ships[index]])
}

pub fn ship_row(content: &Content, context: &ScreenContext) -> Row {
    let ship = chosen_ship(content, context).1;
    Row::choice("Ship", &ship.name).note(&ship.about)
}

pub fn difficulty_row(content: &Content, context: &ScreenContext) -> Row {
    let difficulty = context.settings().difficulty;
    let notes = if content.rules.identity.title.is_none() { DIFFICULTY_NOTES } else { PLAIN_DIFFICULTY_NOTES };
    Row::choice("Difficulty", capitalised(difficulty.name())).note(notes[difficulty as usize])
}

pub fn cycle_ship(content: &Content, context: &mut ScreenContext, by: i8) {
    let ship = cycle(chosen_ship(content, context).0, by, content.rules.ships.len());
    context.change_settings(|settings| settings.ship = ship);
}

pub fn cycle_difficulty(context: &mut ScreenContext, by: i8) {
    let index = cycle(context.settings().difficulty as usize, by, Difficulty::NAMES.len());
    context.change_settings(|settings| settings.difficulty = Difficulty::NAMES[index].1);
}

fn mode_of(launch: Launch, content: &Content) -> Option<&Mode> {
    content.rules.modes.items().get(launch.setup.mode?)
}

impl ShipSelect {
    pub fn new(launch: Launch, content: &Content) -> Self {
        let title = if choices(content).contains(&Choice::Ship) { "Choose your ship" } else { "Get ready" };
        let title = mode_of(launch, content).map_or(title, |mode| &mode.name).to_owned();
        Self { launch, menu: Menu::default(), title }
    }

    /// What the player has achieved with the chosen ship and difficulty, in the game or the mode that is to start.
    fn record(&self, art: &Art, context: &ScreenContext) -> String {
        let content = art.content();
        let (index, ship) = chosen_ship(content, context);
        let difficulty = context.settings().difficulty;
        if self.launch.setup.mode.is_none() {
            let cleared = context.saves.progress.get().stages_cleared(difficulty, &ship.name);
            return format!("Stages cleared: {cleared} of {}", content.rules.stages.len());
        }
        let launch = Launch { setup: Setup { ship: index, difficulty, ..self.launch.setup }, ..self.launch };
        let best = launch.world(&art.assets).ok().and_then(|world| {
            let best = context.saves.scores.get().table(&TableId::of(&world)).next()?.clone();
            if best.ticks.is_some() { best.clear_time().map(format_time) } else { Some(with_commas(best.score)) }
        });
        format!("Best: {}", best.as_deref().unwrap_or("none yet"))
    }
}

impl Screen for ShipSelect {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let choices = choices(art.content());
        let action = self.menu.tick(context, choices.len());
        let choice = choices[self.menu.selected];
        match action {
            Some(MenuAction::Adjusted(by)) if choice == Choice::Ship => cycle_ship(art.content(), context, by),
            Some(MenuAction::Adjusted(by)) if choice == Choice::Difficulty => cycle_difficulty(context, by),
            Some(MenuAction::Chosen) if choice == Choice::Ship => self.menu.selected += 1,
            Some(MenuAction::Chosen) => {
                let ship = chosen_ship(art.content(), context).0;
                let difficulty = context.settings().difficulty;
                let launch = Launch { setup: Setup { ship, difficulty, ..self.launch.setup }, ..self.launch };
                let is_first_game = !context.settings().has_had_lesson && !launch.autopilot;
                if is_first_game && art.content().rules.lesson.is_some() {
                    return Transition::Replace(Destination::Lesson(Some(launch)));
                }
                return Transition::Replace(Destination::Opening(launch));
            }
            Some(MenuAction::Back) => return Transition::Back,
            Some(MenuAction::Adjusted(_)) | None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let content = canvas.art.content();
        let area = draw_page(canvas, context, &self.title);
        let (index, ship) = chosen_ship(content, context);
        let ticks = context.ticks as f32 - lag;
        if content.rules.ships.len() > 1 {
            for (side, meaning) in [(-1, LEFT), (1, RIGHT)] {
                let other = &content.ships[content.rules.ships[cycle(index, side, content.rules.ships.len())]];
                let dimmed = palette::WHITE.flashed(palette::INK, 0.6);
                let at = vec2(240.0 + f32::from(side) * 160.0, 342.0);
                canvas.sprite(other.level_flight(), 0, at, dimmed);
                canvas.spots.push(Spot::new(Rect::around(at, Vec2::splat(110.0)), meaning).in_row(0));
            }
        }
        let at = vec2(240.0, 320.0);
        let style = TextStyle::small(1.1).centred().max_width(area.size().x);
        let about = mode_of(self.launch, content).map(|mode| canvas.wrap_within(&mode.about, style, 2));
        draw_ship_fire(canvas, ship, at, area.min.y + if about.is_some() { 44.0 } else { 0.0 }, ticks);
        if let Some((lines, style)) = about {
            canvas.lines(&lines, vec2(240.0, area.min.y + 12.0), 17.0, style);
        }
        canvas.transformed(ship.level_flight(), context.ticks, at, Vec2::splat(1.7), Vec2::X, palette::WHITE);
        canvas.text(&ship.name, vec2(240.0, 414.0), TextStyle::large(0.9).centred().paint(palette::CYAN));
        let record = format!("Speed {}      {}", ship.speed, self.record(canvas.art, context));
        canvas.text(&record, vec2(240.0, 436.0), TextStyle::small(1.0).centred().paint(palette::DIM));
        if content.rules.two_players.is_some() && context.input.device != Device::Touch {
            let hint = format!("Player 2 can join in play: {}", how_to_join(&context.input));
            let style = TextStyle::small(0.9).centred().max_width(388.0).paint(palette::DIM);
            canvas.text(&hint, vec2(240.0, area.max.y - 8.0), style);
        }
        let mut rows = vec![difficulty_row(content, context), Row::new("Start")];
        if choices(content).contains(&Choice::Ship) {
            rows.insert(0, ship_row(content, context));
        } else {
            canvas.text(&ship.about, vec2(240.0, 458.0), TextStyle::small(1.0).centred().max_width(380.0));
        }
        let height = rows.len() as f32 * row_height(context);
        let top = 456.0 + 3.0 * row_height(context) - height;
        self.menu.draw(canvas, context, Rect::from_xywh([100.0, top, 280.0, height]), &rows);
    }

    fn caption(&self) -> &str {
        &self.title
    }
}
