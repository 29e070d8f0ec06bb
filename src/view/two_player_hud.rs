//! The HUD of a game of two. The first player has the left side, and the second the right.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::boss_gauge::draw_boss_slot;
use super::hud_parts::{
    Console, LABEL, baselines, current_ship, draw_bar, draw_icons, draw_key_rows, draw_lives, draw_multiplier_slot,
    draw_power, draw_stage_slot, multiplier_left, number,
};
use super::race::{Clock, Records};
use super::{Canvas, TextStyle, palette, player_color, player_name, with_commas};
use crate::content::{Content, FIELD};
use crate::input::{Action, Input, PlayerInput};
use crate::sim::{Player, World};

/// Both consoles are the left one's picture, so that the two players' slots match.
pub(super) fn draw_consoles(canvas: &mut Canvas, world: &World, records: Records, input: &Input) {
    let left = Console::left(canvas);
    let right = left.mirrored();
    left.draw(canvas);
    right.draw(canvas);
    let figure = TextStyle::large(0.62);
    records.draw_slot(canvas, &left, world);
    draw_stage_slot(canvas, &right, "best", world);
    left.slot(canvas, "graze", "TOGETHER", number(world.points(), figure));
    let tally = world.tally();
    let (label, count) = if world.content().rules.double().is_some() {
        ("DOUBLES", tally.doubles)
    } else {
        ("ENEMIES DOWN", tally.kills)
    };
    right.slot(canvas, "graze", label, number(count.into(), figure));

    let boss = world.enemies().boss(world.content()).filter(|(actor, ..)| actor.is_alive());
    for (player, console) in world.players().iter().zip([left, right]) {
        draw_player_slots(canvas, &console, world, player, input);
        if player.number() == 0
            && let Some(clock) = Clock::of(world)
        {
            clock.draw_slot(canvas, &console, input);
            continue;
        }
        console.slot(canvas, "blueprint", "", |canvas, area| {
            let inside = Rect { min: area.min + vec2(6.0, -8.0), max: area.max - vec2(4.0, 5.0) };
            match boss {
                Some((_, boss, fight)) if player.number() == 1 => {
                    canvas.fill(inside.inflated(Vec2::splat(3.0)), palette::INK.faded(0.7));
                    draw_boss_slot(canvas, inside, boss, fight);
                }
                _ if input.seats.is_some() => {
                    canvas.fill(inside.inflated(Vec2::splat(3.0)), palette::INK.faded(0.7));
                    draw_player_keys(canvas, inside, world, input.of_player(player.number()));
                }
                _ => {
                    if let Some(blueprint) = current_ship(canvas, world, player).and_then(|ship| ship.blueprint) {
                        canvas.sprite(blueprint, 0, area.center() - Vec2::Y * 6.5, palette::WHITE);
                    }
                }
            }
        });
    }
}

fn draw_player_slots(canvas: &mut Canvas, console: &Console, world: &World, player: &Player, input: &Input) {
    let content = world.content();
    let color = player_color(player.number());
    console.slot(canvas, "score", "", |canvas, area| {
        canvas.text(player_name(player.number()), area.min - Vec2::Y * 4.0, TextStyle::large(0.5).paint(color));
        let name = content.ships[player.ship()].name.to_uppercase();
        let style = LABEL.right_aligned().max_width(area.size().x - 34.0).paint(color);
        canvas.text(&name, vec2(area.max.x - 2.0, area.min.y - 6.0), style);
        number(player.score().points(), TextStyle::large(0.85))(canvas, area);
    });
    draw_multiplier_slot(canvas, console, world, player.score());
    console.slot(canvas, "legend", "", |canvas, area| {
        let area = Rect { min: area.min - Vec2::Y * 15.0, ..area };
        if player.is_out() {
            canvas.text("OUT", area.center() + Vec2::Y * 10.0, TextStyle::large(0.85).centred().paint(palette::DIM));
            // A second player who has left has no device.
            if player.number() == 1 && input.seats.is_none() && world.can_continue(1) {
                let call = format!("Press {} to join", input.join_key().as_deref().unwrap_or("Start"));
                let style = TextStyle::small(1.0).centred().max_width(area.size().x).paint(color);
                canvas.text(&call, area.center() + Vec2::Y * 32.0, style);
            }
            return;
        }
        let mut rows = baselines(area, 3);
        let mut start_row = |canvas: &mut Canvas, label| {
            let at = rows.next().unwrap_or_default();
            canvas.text(label, at, LABEL.max_width(42.0));
            at + vec2(53.0, -4.0)
        };
        let first = start_row(canvas, "LIVES");
        draw_lives(canvas, world, player, first, if player.lives() > 4 { 16.0 } else { 22.0 });
        if content.has_bombs(player.ship()) {
            let first = start_row(canvas, "BOMBS");
            draw_icons(canvas, canvas.art.interface.bomb, 1.0, player.bombs(), first, 16.0);
        }
        if content.has_power_levels(player.ship()) {
            let first = start_row(canvas, "POWER");
            draw_power(canvas, world, player, Rect { min: first - 7.0, max: vec2(area.max.x, first.y + 5.0) });
        }
    });
}

/// Draws what one of two players presses to fly.
pub fn draw_player_keys(canvas: &mut Canvas, area: Rect, world: &World, input: PlayerInput) {
    let content = world.content();
    let mut rows = vec![
        (input.steering_hint(), "Move"),
        (input.hint(Action::Shoot), "Shoot"),
        (input.hint(Action::Focus), "Focus"),
    ];
    if content.any_ship(Content::has_blade) {
        rows.push((input.hint(Action::Blade), "Blade"));
    }
    if content.any_ship(Content::has_bombs) {
        rows.push((input.hint(Action::Bomb), "Bomb"));
    }
    draw_key_rows(canvas, area, rows);
}

/// The x that lies `inset` units from the edge on a player's side.
fn from_own_edge(player: &Player, inset: f32) -> f32 {
    if player.number() == 0 { inset } else { FIELD.max.x - inset }
}

/// Draws the scores along the top of the field.
pub(super) fn draw_compact_scores(canvas: &mut Canvas, world: &World, records: Records) {
    records.draw_compact(canvas, world);
    for player in world.players() {
        let score = player.score();
        let place = |inset, y| vec2(from_own_edge(player, inset), y);
        let align = |style: TextStyle, to_edge: bool| {
            if to_edge == (player.number() == 0) { style } else { style.right_aligned() }
        };
        let color = player_color(player.number());
        canvas.text(player_name(player.number()), place(8.0, 21.0), align(TextStyle::large(0.5), true).paint(color));
        canvas.text(
            &with_commas(score.points()),
            place(36.0, 22.0),
            align(TextStyle::large(0.6), true).max_width(110.0),
        );
        if world.content().has_multiplier() {
            let style = align(TextStyle::large(0.5), false).paint(palette::AMBER);
            canvas.text(&format!("x{}", score.multiplier()), place(188.0, 21.0), style);
        }
        draw_bar(canvas, Rect::spanning(place(8.0, 26.0), place(188.0, 29.0)), multiplier_left(world, score), color);
    }
}

/// Draws the lives, bombs and power of each player who is in, in the bottom corners of the field.
pub(super) fn draw_stocks(canvas: &mut Canvas, world: &World) {
    for player in world.players().iter().filter(|player| !player.is_out()) {
        let place = |inset, y| vec2(from_own_edge(player, inset), y);
        let inward = if player.number() == 0 { 1.0 } else { -1.0 };
        draw_lives(canvas, world, player, place(17.0, 624.0), 19.0 * inward);
        draw_icons(canvas, canvas.art.interface.bomb, 0.85, player.bombs(), place(16.0, 603.0), 16.0 * inward);
        if world.content().has_power_levels(player.ship()) {
            draw_power(canvas, world, player, Rect::spanning(place(130.0, 624.0), place(200.0, 633.0)));
        }
    }
}
