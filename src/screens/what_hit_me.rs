//! What hit me: the last seconds before a death, slowed, ending on the two boxes that met.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::menu::draw_hint;
use super::{Scene, Screen, ScreenContext, Transition};
use crate::content::FIELD;
use crate::input::{Action, Nav};
use crate::sim::{Cause, Controls, Event, RewindBuffer, World};
use crate::view::{Art, Canvas, GameView, TextStyle, music_of, palette};

/// Ticks that are shown, of which the last few go slowest while the view closes in.
const LEAD_IN: usize = 120;
const CLOSE_UP: f32 = 30.0;
const SPEEDS: [f32; 2] = [0.5, 0.2];
const ZOOM: f32 = 3.0;

/// The stretch of a game that ends as the ship is lost.
#[derive(Clone)]
pub struct Death {
    pub tick: u32,
    start: World,
    controls: Vec<Controls>,
}

impl Death {
    pub fn new(history: &RewindBuffer, now: &World) -> Self {
        let (start, controls) = history.contents(now);
        Self { tick: now.ticks(), start, controls }
    }
}

pub struct WhatHitMe {
    death: Death,
    world: World,
    view: GameView,
    /// Of the death's controls: the next, and how many lead to the blow.
    next: usize,
    end: usize,
    tick_due: f32,
    /// The ship's box, the one that met it, and whose that was.
    blow: Option<(Rect, Rect, Cause)>,
    /// The step of the bullet that was last nearest to the blow.
    heading: Vec2,
}

impl WhatHitMe {
    pub fn new(art: &Art, death: &Death) -> Self {
        let (mut world, mut blow, mut end) = (death.start.clone(), None, 0);
        for (count, &controls) in (1..).zip(&death.controls) {
            world.step(controls);
            for &event in world.events() {
                if let Event::Struck { ship, threat, cause } = event {
                    (blow, end) = (Some((ship, threat, cause)), count);
                }
            }
        }
        let mut review = Self {
            death: death.clone(),
            world: death.start.clone(),
            view: GameView::default(),
            next: 0,
            end,
            tick_due: 0.0,
            blow,
            heading: Vec2::Y,
        };
        while review.next + LEAD_IN < end {
            review.step(art);
        }
        review.view.clear_announcements();
        review
    }

    fn step(&mut self, art: &Art) {
        let (moves, place) = (&self.world.bullets().moves(), self.blow.map_or(Vec2::ZERO, |blow| blow.1.center()));
        let distance = |&bullet: &usize| moves.end(bullet).distance(place);
        let nearest = (0..moves.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.heading = nearest.map_or(self.heading, |bullet| moves.step(bullet));
        self.world.step(self.death.controls[self.next]);
        self.view.observe(art, &self.world);
        self.next += 1;
    }

    /// From 0 to 1, at the blow.
    fn closeness(&self) -> f32 {
        (1.0 - ((self.end - self.next) as f32 - self.tick_due) / CLOSE_UP).clamp(0.0, 1.0)
    }

    /// Over a dimmed field, with the bullet that the hit has spent.
    fn draw_blow(&self, canvas: &mut Canvas, (ship, threat, cause): (Rect, Rect, Cause)) {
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
        for (kind, rect) in [(cause.box_kind(), threat), (cause.ship_box_kind(), ship)] {
            canvas.outline(rect.inflated(Vec2::splat(1.0)), palette::WHITE);
            canvas.draw_box(kind, rect);
        }
    }

    fn draw_names(&self, canvas: &mut Canvas, ship: Rect, threat: Rect, cause: Cause) {
        let (content, own_kind) = (self.world.content(), cause.ship_box_kind());
        let own = self
            .world
            .player()
            .ship_pose(content, self.world.ticks())
            .and_then(|pose| pose.boxes.iter().find(|hitbox| hitbox.kind == own_kind));
        let name = own.and_then(|hitbox| hitbox.name.as_deref()).unwrap_or("ship");
        let size = |rect: Rect| format!("{:.0} x {:.0}", rect.size().x, rect.size().y);
        let lines = [
            (own_kind, format!("Your {name}: {} box, {}", own_kind.name(), size(ship))),
            (cause.box_kind(), format!("Met the {}: {}", cause.describe(content), size(threat))),
        ];
        canvas.panel(Rect::from_xywh([10.0, 520.0, 460.0, 84.0]));
        for ((kind, text), y) in lines.into_iter().zip([556.0, 580.0]) {
            let color = canvas.options.color_of(kind);
            canvas.fill(Rect::around(vec2(40.0, y - 5.0), Vec2::splat(11.0)), color);
            canvas.text(&text, vec2(54.0, y), TextStyle::small(1.15).max_width(396.0));
        }
    }
}

impl Screen for WhatHitMe {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        if context.input.navs().any(|nav| matches!(nav, Nav::Confirm | Nav::Back)) {
            return Transition::Back;
        }
        if context.input.was_pressed(Action::WhatHitMe) {
            return Transition::replace(Self::new(art, &self.death));
        }
        if self.next < self.end {
            self.tick_due += SPEEDS[usize::from(self.closeness() > 0.0)];
            if self.tick_due >= 1.0 {
                self.tick_due -= 1.0;
                self.step(art);
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let (is_over, closeness) = (self.next == self.end, self.closeness());
        let focus = self.blow.map_or(FIELD.center(), |(ship, ..)| ship.center());
        (canvas.options.hurt_box, canvas.options.shake) = (!is_over, 0.0);
        canvas.magnified(focus, 1.0 + (ZOOM - 1.0) * closeness * closeness, |canvas| {
            self.view.draw_without_hud(canvas, &self.world, if is_over { 0.0 } else { 1.0 - self.tick_due });
            self.blow.filter(|_| is_over).inspect(|&blow| self.draw_blow(canvas, blow));
        });
        context.hud(self.world.difficulty()).draw_around(canvas, &self.world);
        canvas.stretched(canvas.art.interface.fade, Rect::from_xywh([0.0, 0.0, 480.0, 90.0]), palette::INK.faded(0.8));
        canvas.text("What hit me", vec2(240.0, 40.0), TextStyle::large(0.8).centred());
        if let Some((ship, threat, cause)) = self.blow.filter(|_| is_over) {
            self.draw_names(canvas, ship, threat, cause);
        }
        canvas.fill(Rect::from_xywh([0.0, 616.0, 480.0, 24.0]), palette::INK.faded(0.7));
        draw_hint(
            canvas,
            &format!("{}: again      {}: back", context.input.hint(Action::WhatHitMe), context.input.hints()[2]),
        );
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene { stage: self.world.stage_name(), music: music_of(&self.world) })
    }

    fn hot_reload(&mut self, _: &Art) {
        self.view.clear_particles();
    }

    fn caption(&self) -> &str {
        "What hit me"
    }
}
