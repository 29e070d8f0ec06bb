//! One game as the player sees it: all that lingers on screen after the events that caused it, and the drawing order.

use glam::Vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::announcements::Announcements;
use super::boss_gauge::BossGauge;
use super::field::FieldView;
use super::particles::Particles;
use super::sounds::Sounds;
use super::sprite_remap::SpriteRemap;
use super::terrain::TerrainView;
use super::{Art, Backdrop, Canvas, Hud, box_overlay, hud, palette};
use crate::audio::Cue;
use crate::content::{FIELD, Layer};
use crate::sim::{Event, Impact, Status, World};

/// The player's shots are see-through, so that they hide nothing.
const SHOT_OPACITY: f32 = 0.8;

#[derive(Default)]
pub struct GameView {
    /// The sounds of the last tick.
    pub cues: Vec<Cue>,
    sounds: Sounds,
    particles: Particles,
    /// These move with the ship.
    ship_particles: Particles,
    announcements: Announcements,
    gauge: BossGauge,
    /// The ship's box and the one that struck it, until the ship flies again.
    fatal_boxes: Option<[(BoxKind, Rect); 2]>,
}

impl GameView {
    /// Call it once after each step of the world.
    pub fn observe(&mut self, art: &Art, world: &World) {
        self.particles.tick(art);
        self.ship_particles.tick(art);
        self.ship_particles.carry(world.player().step());
        self.announcements.tick(world);
        self.gauge.tick(world);
        self.cues = self.sounds.cues(art, world, world.events());
        world.events().iter().for_each(|&event| self.answer(art, event, world));
        if world.player().status() == Status::Flying {
            self.fatal_boxes = None;
        }
        if let Some(ship) =
            world.player().ship_pose(world.content(), world.ticks()).filter(|_| world.ticks().is_multiple_of(2))
        {
            self.particles.play(
                art,
                art.interface.effects.exhaust,
                world.player().at() + ship.offset_to(Some("engine")),
            );
        }
    }

    fn answer(&mut self, art: &Art, event: Event, world: &World) {
        let (cues, content, ship) = (&art.interface.effects, world.content(), world.player().at());
        let (effect, at) = match event {
            Event::ShipFired { at } => return self.ship_particles.play(art, cues.muzzle, at),
            Event::PoweredUp | Event::Extended => return self.ship_particles.play(art, cues.power_up, ship),
            Event::Struck { ship, threat, cause } => {
                return self.fatal_boxes = Some([(cause.box_kind(), threat), (cause.ship_box_kind(), ship)]);
            }
            Event::Effect { at, effect } => match art.assets.presentation.effects.find(content.effects.name(effect)) {
                Some(effect) => (effect, at),
                None => return,
            },
            Event::WallHit { at } => (cues.wall, at),
            Event::BrickBroken { at } => (cues.rubble, at),
            Event::Slashed { at } | Event::Shoved { at } => (cues.slash, at),
            Event::Batted { at } => (cues.bat, at),
            Event::EnemyFired { at } => (cues.enemy_muzzle, at),
            Event::Hit { at, impact: Impact::Armour, .. } => (cues.armour, at),
            Event::Hit { at, impact: Impact::Damage, .. } => (cues.hit, at),
            Event::Hit { at, impact: Impact::WeakPoint, .. } => (cues.weak_hit, at),
            Event::Grazed { at } => (cues.graze, at),
            Event::Cancelled { at } => (cues.cancel, at),
            Event::Collected { at, pickup } if !content.pickups[pickup].homing => (cues.pickup, at),
            Event::Bombed { at } => (cues.bomb, at),
            Event::ShipLost { at } => (cues.ship_lost, at),
            _ => return,
        };
        self.particles.play(art, effect, at);
    }

    /// Forgets the particles, which belong to art that has been replaced.
    pub fn clear_particles(&mut self) {
        (self.particles, self.ship_particles) = Default::default();
    }

    /// For after a jump in time, when they would be out of place.
    pub fn clear_announcements(&mut self) {
        self.announcements.clear();
    }

    /// Draws only the field and its boxes.
    pub fn draw_with_boxes(canvas: &mut Canvas, world: &World) {
        canvas.options.boxes = true;
        Self::default().draw_without_hud(canvas, world, 0.0);
    }

    /// With no words and no HUD.
    pub fn draw_without_hud(&self, canvas: &mut Canvas, world: &World, lag: f32) {
        self.draw_with(canvas, world, lag, |_| {});
    }

    /// Draws the world `lag` ticks, from 0 to 1, before its newest state, and leaves the canvas clipped to the field.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, hud: Hud, lag: f32) {
        self.draw_with(canvas, world, lag, |canvas| {
            self.announcements.draw(canvas);
            self.gauge.draw(canvas, world, hud::top_margin(canvas));
            hud::draw_compact(canvas, world, hud.best);
        });
        hud.draw_around(canvas, world);
    }

    fn draw_with(&self, canvas: &mut Canvas, world: &World, lag: f32, draw_words: impl FnOnce(&mut Canvas)) {
        let (remap, style) = (&SpriteRemap::new(canvas.art, world.content()), canvas.options);
        // Boxes exist only on whole ticks, and pictures must lie under them.
        let field = FieldView { world, content: world.content(), remap, lag: if style.boxes { 0.0 } else { lag } };
        canvas.clip(FIELD);
        canvas.shake = if style.boxes { Vec2::ZERO } else { self.particles.jolt * style.shake };
        self.draw_field(canvas, field, draw_words);
        canvas.shake = Vec2::ZERO;
        if style.boxes {
            box_overlay::draw_boxes(canvas, world);
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, field: FieldView, draw_words: impl FnOnce(&mut Canvas)) {
        let FieldView { world, content, lag, .. } = field;
        let backdrop = Backdrop {
            scenery: &content.stages[world.schedule().stage()].scenery,
            scrolled: world.schedule().scrolled() - world.schedule().scroll_speed() * lag,
            ticks: world.ticks() as f32 - lag,
        };
        backdrop.draw(canvas, false);
        if canvas.options.dimming > 0.0 {
            canvas.fill(FIELD.translated(-canvas.shake), palette::INK.faded(canvas.options.dimming * 0.85));
        }
        TerrainView::of(world, backdrop.scrolled).into_iter().for_each(|ground| ground.draw(canvas));
        field.draw_actors(canvas, Layer::Ground);
        field.draw_actors(canvas, Layer::Obstacle);
        if !canvas.art.assets.presentation.sceneries.named(backdrop.scenery).is_some_and(|scenery| scenery.distant) {
            field.draw_shadows(canvas);
        }
        backdrop.draw(canvas, true);
        field.draw_actors(canvas, Layer::Air);
        field.draw_bullets(canvas, world.player().shots(), palette::WHITE.faded(SHOT_OPACITY));
        self.particles.draw(canvas, Vec2::ZERO, lag);

        let shake = std::mem::take(&mut canvas.shake);
        draw_words(canvas);
        canvas.shake = shake;

        // What the player must see goes over words, and enemy fire over everything.
        field.draw_pickups(canvas);
        field.draw_ship(canvas);
        self.ship_particles.draw(canvas, -world.player().step() * lag, lag);
        field.draw_actors(canvas, Layer::Fire);
        field.draw_bullets(canvas, world.bullets(), palette::WHITE);
        self.fatal_boxes.into_iter().flatten().for_each(|(kind, rect)| canvas.draw_box(kind, rect));
    }
}
