//! The dialog in which a second player takes a device and chooses a ship. The game waits meanwhile.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::ScreenContext;
use super::dialog::{draw_dialog, draw_pager};
use super::footer::{BACK, CONFIRM, LEFT, RIGHT, draw_footer};
use super::menu::cycle;
use crate::input::{Input, Nav};
use crate::sim::{MAX_PLAYERS, Player, World};
use crate::view::{Canvas, TextStyle, draw_player_keys, palette, player_color, player_name};

pub enum Answer {
    Join { ship: u8 },
    Cancel,
}

pub struct JoinDialog {
    /// The chosen ship's place in the game's list.
    ship: usize,
}

/// What a second player has to press.
pub fn how_to_join(input: &Input) -> String {
    match input.join_key() {
        Some(key) => format!("{key} on the keyboard, or Start on another pad"),
        None => "Start on another pad".to_owned(),
    }
}

/// A request can name only so many ships.
fn ship_count(world: &World) -> usize {
    world.content().rules.ships.len().min(u8::MAX.into())
}

/// A player who has left and comes back keeps the same ship.
fn has_choice_of_ship(world: &World) -> bool {
    world.players().len() == 1 && ship_count(world) > 1
}

impl JoinDialog {
    /// A newcomer is offered the ship after the first player's.
    pub fn new(world: &World) -> Self {
        let ships = &world.content().rules.ships;
        let place_of = |player: &Player| ships.iter().position(|&ship| ship == player.ship()).unwrap_or(0);
        let ship = match world.players().get(1) {
            Some(second) => place_of(second),
            None => cycle(place_of(world.player()), 1, ship_count(world)),
        };
        Self { ship }
    }

    /// Until the input has seats, it waits for the second player to take a device.
    pub fn tick(&mut self, context: &mut ScreenContext, world: &World) -> Option<Answer> {
        let has_seats = context.input.seats.is_some();
        if !has_seats && let Some(seats) = context.input.join_request() {
            context.input.seats = Some(seats);
            context.play_sound("menu-confirm");
            return None;
        }
        let nav = context.input.navs_besides_first_player().next()?;
        match nav {
            Nav::Back => return Some(Answer::Cancel),
            Nav::Confirm if has_seats => return Some(Answer::Join { ship: self.ship as u8 }),
            Nav::Step(way) if has_seats && way.x != 0 && has_choice_of_ship(world) => {
                self.ship = cycle(self.ship, way.x, ship_count(world));
                context.play_sound("menu-move");
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, world: &World) {
        let text = TextStyle::small(1.1).centred().max_width(340.0).paint(palette::STEEL);
        if context.input.seats.is_none() {
            let area = draw_dialog(canvas, "Player 2", vec2(420.0, 180.0));
            canvas.text("To join, press", vec2(240.0, area.min.y + 28.0), text);
            canvas.text(&how_to_join(&context.input), vec2(240.0, area.min.y + 52.0), text.paint(palette::AMBER));
            draw_footer(canvas, context, &[&[(BACK, "back")]]);
            return;
        }
        let area = draw_dialog(canvas, "Player 2", vec2(420.0, 480.0));
        let content = canvas.art.content();
        let kind = content.rules.ships[self.ship.min(content.rules.ships.len() - 1)];
        let ship = &content.ships[kind];
        let at = vec2(240.0, area.min.y + 66.0);
        canvas.transformed(ship.level_flight(), context.ticks, at, Vec2::splat(1.5), Vec2::X, player_color(1).paled());
        let name = TextStyle::large(0.8).max_width(340.0).paint(player_color(1));
        if has_choice_of_ship(world) {
            draw_pager(canvas, &ship.name, at.y + 84.0, name);
        } else {
            canvas.text(&ship.name, at + Vec2::Y * 84.0, name.centred());
        }
        let (about, style) = canvas.wrap_within(&ship.about, text, 2);
        canvas.lines(&about, at + Vec2::Y * 108.0, 17.0, style);
        for player in 0..MAX_PLAYERS {
            let column = Rect::from_xywh([area.min.x + 20.0 + 180.0 * player as f32, area.max.y - 130.0, 140.0, 112.0]);
            canvas.text(
                player_name(player),
                column.min - Vec2::Y * 6.0,
                TextStyle::large(0.6).paint(player_color(player)),
            );
            draw_player_keys(canvas, column, world, context.input.of_player(player));
        }
        let hints = [(LEFT, "previous"), (RIGHT, "next"), (CONFIRM, "join"), (BACK, "back")];
        draw_footer(canvas, context, &[if has_choice_of_ship(world) { &hints } else { &hints[2..] }]);
    }
}
