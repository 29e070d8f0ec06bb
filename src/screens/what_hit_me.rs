//! The "what hit me" screen. It replays the last seconds before a death slowly, and ends on the two boxes that met.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect};

use super::death::Death;
use super::footer::{BACK, draw_footer};
use super::{Scene, Screen, ScreenContext, Transition};
use crate::content::FIELD;
use crate::input::{Action, Meaning, Nav};
use crate::sim::{Cause, Event, World};
use crate::view::{Art, Canvas, GameView, TextStyle, palette};

/// The screen shows this many ticks before the hit.
const SHOWN_TICKS: usize = 120;
/// Over the last this many ticks, the view closes in on the ship.
const CLOSE_UP_TICKS: f32 = 30.0;
/// The shares of full speed before the close-up and during it.
const SPEED: f32 = 0.5;
const CLOSE_UP_SPEED: f32 = 0.2;
const ZOOM: f32 = 3.0;

/// The two boxes that met, and what the harmful one belonged to.
#[derive(Clone, Copy)]
struct FatalHit {
    ship: RoundedRect,
    threat: RoundedRect,
    cause: Cause,
}

pub struct WhatHitMe {
    death: Death,
    world: World,
    view: GameView,
    /// The index of the next of the death's controls to play.
    next: usize,
    /// How many of the death's controls lead to the hit.
    end: usize,
    /// The share of the next tick that has passed.
    tick_due: f32,
    hit: Option<FatalHit>,
    /// The last step of the bullet that was nearest to the hit, by which its picture is turned.
    heading: Vec2,
}

impl WhatHitMe {
    pub fn new(art: &Art, death: &Death) -> Self {
        let mut world = death.start.clone();
        let mut hit = None;
        let mut end = 0;
        for (count, &controls) in (1..).zip(&death.controls) {
            world.step(controls);
            for &event in world.events() {
                if let Event::Struck { player, ship, threat, cause } = event
                    && player == death.player
                {
                    hit = Some(FatalHit { ship, threat, cause });
                    end = count;
                }
            }
        }
        let mut screen = Self {
            death: death.clone(),
            world: death.start.clone(),
            view: GameView::default(),
            next: 0,
            end,
            tick_due: 0.0,
            hit,
            heading: Vec2::Y,
        };
        while screen.next + SHOWN_TICKS < end {
            screen.step(art);
        }
        screen.view.clear_announcements();
        screen
    }

    fn step(&mut self, art: &Art) {
        let moves = &self.world.bullets().moves();
        let place = self.hit.map_or(Vec2::ZERO, |hit| hit.threat.center());
        let distance = |&bullet: &usize| moves.end(bullet).distance(place);
        let nearest = (0..moves.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(bullet) = nearest {
            self.heading = moves.step(bullet);
        }
        self.world.step(self.death.controls[self.next]);
        self.view.observe(art, &self.world);
        self.next += 1;
    }

    /// How far the view has closed in, from 0 before the close-up to 1 at the hit.
    fn closeness(&self) -> f32 {
        (1.0 - ((self.end - self.next) as f32 - self.tick_due) / CLOSE_UP_TICKS).clamp(0.0, 1.0)
    }

    /// Draws the two boxes over a dimmed field, with the bullet that the hit removed from the world.
    fn draw_hit(&self, canvas: &mut Canvas, FatalHit { ship, threat, cause }: FatalHit) {
        canvas.fill(FIELD, palette::INK.faded(0.6));
        if let Cause::Bullet(kind) = cause
            && let Some(kind) = canvas.art.content().bullets.named(self.world.content().bullets.name(kind))
        {
            let rotation = if kind.turns { self.heading.normalize_or(Vec2::Y).perp() } else { Vec2::X };
            canvas.transformed(
                kind.shaped_clip.clip,
                0,
                threat.center(),
                Vec2::ONE,
                rotation,
                palette::WHITE.faded(0.7),
            );
        }
        for (kind, shape) in [(cause.box_kind(), threat), (cause.ship_box_kind(), ship)] {
            let around = if shape.is_plain() { shape.rect().inflated(Vec2::ONE).into() } else { shape.inflated(1.0) };
            canvas.outline_shape(around, palette::WHITE);
            canvas.draw_box(kind, shape);
        }
    }

    fn draw_names(&self, canvas: &mut Canvas, FatalHit { ship, threat, cause }: FatalHit) {
        let content = self.world.content();
        let own_kind = cause.ship_box_kind();
        let own = self.world.players()[self.death.player]
            .ship_pose(content, self.world.ticks())
            .and_then(|pose| pose.boxes.iter().find(|hitbox| hitbox.kind == own_kind));
        let name = own.and_then(|hitbox| hitbox.name.as_deref()).unwrap_or("ship");
        let whose =
            if self.world.players().len() > 1 { format!("{}P's", self.death.player + 1) } else { "Your".to_owned() };
        let lines = [
            (own_kind, format!("{whose} {name}: {} box, {}", own_kind.name(), describe_size(ship))),
            (cause.box_kind(), format!("Met the {}: {}", cause.describe(content), describe_size(threat))),
        ];
        // The panel keeps to the half of the field that the ship is not in.
        let top = if ship.center().y > FIELD.center().y { 56.0 } else { 520.0 };
        canvas.panel(Rect::from_xywh([10.0, top, 460.0, 84.0]));
        for ((kind, text), y) in lines.into_iter().zip([top + 36.0, top + 60.0]) {
            let color = canvas.options.color_of(kind);
            canvas.fill(Rect::around(vec2(40.0, y - 5.0), Vec2::splat(11.0)), color);
            canvas.text(&text, vec2(54.0, y), TextStyle::small(1.15).max_width(396.0));
        }
    }
}

fn describe_size(shape: RoundedRect) -> String {
    let size = shape.rect().size();
    if shape.radius() * 2.0 >= size.max_element() - 0.01 {
        format!("round, {:.0} across", size.x)
    } else {
        format!("{:.0} x {:.0}", size.x, size.y)
    }
}

impl Screen for WhatHitMe {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        if context.input.navs().any(|nav| matches!(nav, Nav::Confirm | Nav::Back)) {
            return Transition::Back;
        }
        if context.input.was_pressed(Action::WhatHitMe) {
            *self = Self::new(art, &self.death);
            return Transition::Stay;
        }
        if self.next < self.end {
            self.tick_due += if self.closeness() > 0.0 { CLOSE_UP_SPEED } else { SPEED };
            if self.tick_due >= 1.0 {
                self.tick_due -= 1.0;
                self.step(art);
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let is_over = self.next == self.end;
        let closeness = self.closeness();
        let focus = self.hit.map_or(FIELD.center(), |hit| hit.ship.center());
        canvas.options.hurt_box = !is_over;
        canvas.options.shake = 0.0;
        canvas.magnified(focus, 1.0 + (ZOOM - 1.0) * closeness * closeness, |canvas| {
            self.view.draw_without_hud(canvas, &self.world, if is_over { 0.0 } else { 1.0 - self.tick_due });
            if is_over && let Some(hit) = self.hit {
                self.draw_hit(canvas, hit);
            }
        });
        context.hud(&self.world).draw_around(canvas, &self.world);
        canvas.stretched(canvas.art.interface.fade, Rect::from_xywh([0.0, 0.0, 480.0, 90.0]), palette::INK.faded(0.8));
        canvas.text("What hit me", vec2(240.0, 40.0), TextStyle::large(0.8).centred());
        if is_over && let Some(hit) = self.hit {
            self.draw_names(canvas, hit);
        }
        canvas.fill(Rect::from_xywh([0.0, 616.0, 480.0, 24.0]), palette::INK.faded(0.7));
        draw_footer(canvas, context, &[&[(Meaning::Action(Action::WhatHitMe), "again"), (BACK, "back")]]);
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene::of(&self.world))
    }

    fn hot_reload(&mut self, _: &Art) {
        self.view.clear_particles();
    }

    fn caption(&self) -> &str {
        "What hit me"
    }
}
