//! Announces the enemies' windows. An amber ring closes on a weak point, which then flashes white. A red diamond closes
//! on a strike that can be parried.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect, rotation_of};
use hitframe_core::sprite::BoxKind;

use super::{Canvas, Paint, palette};
use crate::content::{Blend, FIELD};
use crate::sim::{Handle, Window, World};

/// A ring starts this many units outside its window.
const RING_TRAVEL: f32 = 44.0;
/// The limits on the radius at which a ring ends, in units.
const MIN_RADIUS: f32 = 11.0;
const MAX_RADIUS: f32 = 30.0;
const DIAMOND_RADIUS: f32 = 15.0;

#[derive(Clone, Copy)]
struct Tell {
    kind: BoxKind,
    window: Window,
    /// The move of its actor in the last tick.
    step: Vec2,
}

impl Tell {
    fn is_ring(self) -> bool {
        self.kind == BoxKind::Hurt && self.window.opens_in > 0
    }
}

#[derive(Default)]
pub struct Tells {
    tells: Vec<Tell>,
}

impl Tells {
    /// The windows that are open or announced on the field, except those that every player has taken.
    pub fn of(world: &World) -> Self {
        let is_taken = |window: &Window| {
            let opening = world.enemies()[window.actor].opening();
            let has_taken = |player| opening.is_some_and(|opening| opening.is_taken_by(player));
            window.opens_in == 0 && world.players().iter().all(|player| has_taken(player.number()) || player.is_out())
        };
        let tell = |kind, window: Window| Tell { kind, window, step: world.enemies()[window.actor].step() };
        let openings = world.windows(BoxKind::Hurt).filter(|window| !is_taken(window));
        let parries = world.windows(BoxKind::Attack);
        let all = openings
            .map(|window| tell(BoxKind::Hurt, window))
            .chain(parries.map(|window| tell(BoxKind::Attack, window)));
        Self { tells: all.filter(|tell| tell.window.shape.overlaps(FIELD.into())).collect() }
    }

    /// The kind and the place of each tell that `earlier` does not have.
    pub fn new_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = (BoxKind, Vec2)> {
        let had = |kind, actor: Handle| earlier.tells.iter().any(|old| (old.kind, old.window.actor) == (kind, actor));
        let new = self.tells.iter().filter(move |tell| !had(tell.kind, tell.window.actor));
        new.map(|tell| (tell.kind, tell.window.shape.center()))
    }

    /// Draws the white flashes and the red diamonds. They are filled, so they must lie under enemy fire.
    pub fn draw_under_fire(&self, canvas: &mut Canvas, world: &World, lag: f32) {
        self.draw(canvas, world, lag, |tell| !tell.is_ring());
    }

    /// Draws the closing rings. They are thin enough to hide no bullet, and a curtain would bury them.
    pub fn draw_over_fire(&self, canvas: &mut Canvas, world: &World, lag: f32) {
        self.draw(canvas, world, lag, Tell::is_ring);
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, lag: f32, wanted: impl Fn(Tell) -> bool) {
        for Tell { kind, window, step } in self.tells.iter().copied().filter(|&tell| wanted(tell)) {
            let tell_ticks = world.content().rules.tell_ticks(kind).unwrap_or(0);
            let shape = window.shape.translated(-step * lag);
            let left =
                if window.opens_in == 0 { 0.0 } else { (window.opens_in as f32 + lag) / (tell_ticks + 1) as f32 };
            if kind == BoxKind::Hurt {
                draw_window(canvas, shape, left);
            } else {
                draw_diamond(canvas, shape, world.nearest_player(shape.center()).at(), left);
            }
        }
    }
}

/// Draws a window for a strike. `left` is the share of its tell that is still to come, and is 0 while it is open.
pub fn draw_window(canvas: &mut Canvas, window: RoundedRect, left: f32) {
    if left == 0.0 {
        draw_open_window(canvas, window);
    } else {
        draw_closing_ring(canvas, window, left);
    }
}

fn ring_radius(window: RoundedRect) -> f32 {
    (window.rect().size().max_element() / 2.0 + 3.0).clamp(MIN_RADIUS, MAX_RADIUS)
}

/// Draws a line round a shape, with a dark edge that sets it off from a bright ground.
fn draw_line_round(canvas: &mut Canvas, shape: RoundedRect, width: f32, paint: Paint, opacity: f32) {
    let grown = |by: f32| {
        let radius = if shape.radius() > 0.0 { shape.radius() + by } else { 0.0 };
        RoundedRect::new(shape.rect().inflated(Vec2::splat(by)), shape.rotation(), radius)
    };
    canvas.stroke(grown(width + 1.2), width + 2.4, palette::INK.faded(0.6 * opacity));
    canvas.stroke(grown(width), width, paint.faded(opacity));
}

fn draw_closing_ring(canvas: &mut Canvas, window: RoundedRect, left: f32) {
    let at = window.center();
    let radius = ring_radius(window);
    let opacity = ((1.0 - left) * 5.0).min(1.0);
    let glow = palette::AMBER.faded(0.5 * (1.0 - left)).blended(Blend::Additive);
    canvas.glow(RoundedRect::circle(at, radius * 0.4), radius, glow);
    draw_line_round(canvas, RoundedRect::circle(at, radius), 1.0, palette::AMBER, 0.75 * opacity);
    let closing = RoundedRect::circle(at, radius + RING_TRAVEL * left);
    draw_line_round(canvas, closing, 1.6 + 1.2 * (1.0 - left), palette::AMBER, opacity);
}

fn draw_open_window(canvas: &mut Canvas, window: RoundedRect) {
    let at = window.center();
    let radius = ring_radius(window);
    let light = palette::WHITE.faded(0.35 + 0.45 * canvas.options.flash).blended(Blend::Additive);
    draw_line_round(canvas, RoundedRect::circle(at, radius), 3.0, palette::WHITE, 1.0);
    canvas.glow(window, radius, light);
    canvas.fill_shape(window, palette::WHITE);
    for arm in [vec2(radius * 2.2, 0.0), vec2(0.0, radius * 1.5)] {
        canvas.glow(RoundedRect::capsule(at - arm, at + arm, 0.6), 3.0, light);
    }
}

/// Marks the part of a coming strike that is nearest to the ship. `left` is the share of the tell that is to come.
fn draw_diamond(canvas: &mut Canvas, strike: RoundedRect, ship: Vec2, left: f32) {
    let is_small = strike.rect().size().max_element() < 4.0 * DIAMOND_RADIUS;
    let at = if is_small { strike.center() } else { strike.nearest_to(ship) };
    let diamond = |radius: f32| RoundedRect::new(Rect::around(at, Vec2::splat(radius * 1.5)), rotation_of(45.0), 0.0);
    let opacity = ((1.0 - left) * 5.0).min(1.0);
    canvas.glow(strike, 10.0, palette::RED.faded(0.3 * (1.0 - left)));
    if left == 0.0 {
        draw_line_round(canvas, diamond(DIAMOND_RADIUS + 4.0), 3.0, palette::RED, 1.0);
        canvas.stroke(diamond(DIAMOND_RADIUS + 4.0), 2.0, palette::WHITE);
    } else {
        draw_line_round(canvas, diamond(DIAMOND_RADIUS + RING_TRAVEL * left), 2.2, palette::RED, opacity);
    }
}
