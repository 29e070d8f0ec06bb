//! The buttons of a game that is played by touch. They lie in a bottom corner of the window, which is off the field
//! wherever the window has room.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect};

use super::ScreenContext;
use crate::content::{Blend, FIELD};
use crate::input::{Action, Device, Meaning, Spot};
use crate::sim::World;
use crate::view::{Canvas, Paint, TextStyle, palette};

/// Each button's action, its place from the corner, its radius and its colour, at scale 1.
const BUTTONS: [(Action, Vec2, f32, Paint); 4] = [
    (Action::Shoot, vec2(70.0, -80.0), 58.0, palette::CYAN),
    (Action::Blade, vec2(180.0, -48.0), 41.0, palette::GREEN),
    (Action::Focus, vec2(164.0, -128.0), 31.0, palette::STEEL),
    (Action::Bomb, vec2(244.0, -110.0), 31.0, palette::AMBER),
];
/// The room that they take, at scale 1.
const SIZE: Vec2 = vec2(284.0, 166.0);
const MIN_SCALE: f32 = 0.62;
const MAX_SCALE: f32 = 1.15;
const HELP_HEIGHT: f32 = 44.0;
const PAUSE_RADIUS: f32 = 24.0;
/// The pause button keeps below the score, if it has to lie on the field.
const SCORE_HEIGHT: f32 = 60.0;

/// Whether a line of help fits between the field and the buttons, with as much room below them.
pub fn has_room_for_help(canvas: &Canvas) -> bool {
    canvas.bounds.max.y - FIELD.max.y >= SIZE.y * MAX_SCALE + 2.0 * HELP_HEIGHT
}

/// Draws nothing unless the player plays by touch. `help` shows if there is room for it below the field.
/// It leaves the canvas clipped to the field.
pub fn draw_touch_buttons(canvas: &mut Canvas, context: &ScreenContext, world: &World, help: &str) {
    if context.input.device != Device::Touch {
        return;
    }
    let bounds = canvas.bounds;
    let spare = bounds.max - FIELD.max;
    let scale = (spare / SIZE).max_element().clamp(MIN_SCALE, MAX_SCALE);
    let is_below = spare.y >= SIZE.y * MIN_SCALE;
    let is_on_field = !is_below && spare.x < SIZE.x * MIN_SCALE;
    let opacity = if is_on_field { 0.7 } else { 1.0 };
    // On the field they keep above the lives. In a tall window they keep off its edge, where a thumb bends too far.
    let lift = if is_on_field { 28.0 } else { ((spare.y - SIZE.y * scale) / 2.0).max(0.0) };
    let (near, far, inward) = match context.settings().buttons_on_right {
        true => (bounds.max.x, bounds.min.x, -1.0),
        false => (bounds.min.x, bounds.max.x, 1.0),
    };

    canvas.clip(bounds);
    if is_below {
        canvas.fill(Rect { min: bounds.min.with_y(FIELD.max.y), ..bounds }, palette::INK.faded(0.55));
    }
    if has_room_for_help(canvas) {
        let style = TextStyle::small(1.15).centred().max_width(340.0).paint(palette::DIM);
        canvas.text(help, vec2(FIELD.center().x, FIELD.max.y + 38.0), style);
    }
    let ship = &world.content().ships[world.player().ship()];
    for (action, place, radius, paint) in BUTTONS {
        let readiness = match action {
            Action::Blade if ship.blade.is_none() => continue,
            Action::Bomb if !world.content().has_bombs(world.player().ship()) => continue,
            Action::Shoot if ship.strike.is_none() => continue,
            Action::Blade if world.player().blade_cooldown() > 0 => 0.35,
            Action::Bomb if world.player().bombs() == 0 => 0.35,
            _ => 1.0,
        };
        let at = vec2(near, bounds.max.y - lift) + place * vec2(inward, 1.0) * scale;
        let radius = radius * scale;
        draw_button(canvas, context, action, RoundedRect::circle(at, radius), paint, opacity * readiness);
        if action == Action::Shoot {
            let charge = world.player().charge(world.content());
            let glow = paint.faded(if charge >= 1.0 { 0.45 } else { 0.2 }).blended(Blend::Additive);
            canvas.fill_shape(RoundedRect::circle(at, radius * charge), glow.faded(opacity));
        }
        let style = TextStyle::large(0.3 + radius / 160.0).centred().max_width(radius * 1.6);
        let name = context.input.hint(action);
        let ink = if context.input.is_down(action) { palette::WHITE } else { paint };
        canvas.text(&name, at + Vec2::Y * (3.5 + radius / 14.0), style.paint(ink.faded(opacity * readiness)));
    }

    let top = if is_below { FIELD.max.y } else { bounds.min.y + SCORE_HEIGHT };
    let at = vec2(far - inward * (PAUSE_RADIUS + 10.0), top + PAUSE_RADIUS + 10.0);
    draw_button(canvas, context, Action::Pause, RoundedRect::circle(at, PAUSE_RADIUS), palette::STEEL, opacity);
    for side in [-1.0, 1.0] {
        canvas.fill(Rect::around(at + Vec2::X * side * 5.0, vec2(5.0, 18.0)), palette::STEEL.faded(opacity));
    }
    canvas.clip(FIELD);
}

fn draw_button(
    canvas: &mut Canvas,
    context: &ScreenContext,
    action: Action,
    face: RoundedRect,
    paint: Paint,
    opacity: f32,
) {
    let is_down = context.input.is_down(action);
    canvas.fill_shape(face, palette::INK.faded(0.6 * opacity));
    canvas.fill_shape(face, paint.faded(if is_down { 0.35 } else { 0.1 } * opacity));
    canvas.stroke(face, 2.5, paint.faded(0.8 * opacity));
    // A drag that happens to start on the pause button must not pause.
    let is_held = action != Action::Pause;
    canvas.spots.push(Spot { is_held, ..Spot::new(face.bounds(), Meaning::Action(action)) });
}
