//! One game as the player sees it: the effects that linger after their events, and the order in which all is drawn.

use glam::Vec2;
use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::{BoxKind, Id};

use super::announcements::Announcements;
use super::boss_gauge::BossGauge;
use super::field::FieldView;
use super::particles::Particles;
use super::sounds::Sounds;
use super::sprite_remap::SpriteRemap;
use super::terrain::TerrainView;
use super::{Art, Backdrop, Canvas, Hud, box_overlay, hud, palette};
use crate::audio::Cue;
use crate::content::{Content, Effect, FIELD, Layer};
use crate::sim::{Event, Impact, Status, World};

/// The player's shots are see-through, so that they hide nothing.
const SHOT_OPACITY: f32 = 0.8;

#[derive(Default)]
pub struct GameView {
    /// The sounds of the last tick.
    pub cues: Vec<Cue>,
    sounds: Sounds,
    particles: Particles,
    /// The particles that move with the first player's ship.
    ship_particles: Particles,
    announcements: Announcements,
    gauge: BossGauge,
    /// The ship's box and the one that struck it, until the ship flies again.
    fatal_boxes: Option<[(BoxKind, RoundedRect); 2]>,
}

impl GameView {
    /// Takes in what has just happened. Call it once after each step of the world.
    pub fn observe(&mut self, art: &Art, world: &World) {
        self.particles.tick(art);
        self.ship_particles.tick(art);
        self.ship_particles.carry(world.player().step());
        self.announcements.tick(world);
        self.gauge.tick(world);
        self.cues = self.sounds.cues(art, world, world.events());
        for &event in world.events() {
            self.show_event(art, event, world);
        }
        if world.player().status() == Status::Flying {
            self.fatal_boxes = None;
        }
        if world.ticks().is_multiple_of(2) {
            for player in world.players() {
                if let Some(ship) = player.ship_pose(world.content(), world.ticks()) {
                    self.particles.play(
                        art,
                        art.interface.effects.exhaust,
                        player.at() + ship.offset_to(Some("engine")),
                    );
                }
            }
        }
    }

    fn show_event(&mut self, art: &Art, event: Event, world: &World) {
        let effects = &art.interface.effects;
        match event {
            Event::ShipFired { at } => self.ship_particles.play(art, effects.muzzle, at),
            Event::PoweredUp | Event::Extended => self.ship_particles.play(art, effects.power_up, world.player().at()),
            Event::Struck { ship, threat, cause } => {
                self.fatal_boxes = Some([(cause.box_kind(), threat), (cause.ship_box_kind(), ship)]);
            }
            _ => {
                if let Some((effect, at)) = effect_of(art, world.content(), event) {
                    self.particles.play(art, effect, at);
                }
            }
        }
    }

    /// Forgets the particles, which belong to art that has been replaced.
    pub fn clear_particles(&mut self) {
        self.particles = Particles::default();
        self.ship_particles = Particles::default();
    }

    /// Removes the banner and the popups, which would be out of place after a jump in time.
    pub fn clear_announcements(&mut self) {
        self.announcements.clear();
    }

    /// Draws only the field and its boxes.
    pub fn draw_with_boxes(canvas: &mut Canvas, world: &World) {
        canvas.options.boxes = true;
        Self::default().draw_without_hud(canvas, world, 0.0);
    }

    /// Draws the field with no text and no HUD.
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

    fn draw_with(&self, canvas: &mut Canvas, world: &World, lag: f32, draw_text: impl FnOnce(&mut Canvas)) {
        let remap = &SpriteRemap::new(canvas.art, world.content());
        let options = canvas.options;
        // Boxes exist only on whole ticks, and pictures must lie under them.
        let field = FieldView { world, content: world.content(), remap, lag: if options.boxes { 0.0 } else { lag } };
        canvas.clip(FIELD);
        canvas.shake = if options.boxes { Vec2::ZERO } else { self.particles.shake_offset * options.shake };
        self.draw_field(canvas, field, draw_text);
        canvas.shake = Vec2::ZERO;
        if options.boxes {
            box_overlay::draw_boxes(canvas, world);
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, field: FieldView, draw_text: impl FnOnce(&mut Canvas)) {
        let FieldView { world, content, lag, .. } = field;
        let backdrop = Backdrop {
            scenery: &content.stages[world.schedule().stage()].scenery,
            scrolled: world.schedule().scrolled() - world.schedule().scroll_speed() * lag,
            ticks: world.ticks() as f32 - lag,
        };
        backdrop.draw_ground(canvas);
        if canvas.options.dimming > 0.0 {
            canvas.fill(FIELD.translated(-canvas.shake), palette::INK.faded(canvas.options.dimming * 0.85));
        }
        if let Some(terrain) = TerrainView::of(world, backdrop.scrolled) {
            terrain.draw(canvas);
        }
        field.draw_actors(canvas, Layer::Ground);
        field.draw_actors(canvas, Layer::Obstacle);
        if !canvas.art.assets.presentation.sceneries.named(backdrop.scenery).is_some_and(|scenery| scenery.distant) {
            field.draw_shadows(canvas);
        }
        backdrop.draw_aloft(canvas);
        field.draw_actors(canvas, Layer::Air);
        for player in world.players() {
            field.draw_lasers(canvas, player.lasers(), SHOT_OPACITY);
            field.draw_bullets(canvas, player.shots(), palette::WHITE.faded(SHOT_OPACITY));
        }
        self.particles.draw(canvas, Vec2::ZERO, lag);

        let shake = std::mem::take(&mut canvas.shake);
        draw_text(canvas);
        canvas.shake = shake;

        // What the player must see goes over the text, and enemy fire goes over everything.
        field.draw_pickups(canvas);
        for player in world.players() {
            field.draw_bomb(canvas, player);
        }
        for player in world.players() {
            field.draw_ship(canvas, player);
        }
        self.ship_particles.draw(canvas, -world.player().step() * lag, lag);
        field.draw_actors(canvas, Layer::Fire);
        field.draw_lasers(canvas, world.lasers(), 1.0);
        field.draw_bullets(canvas, world.bullets(), palette::WHITE);
        for (kind, shape) in self.fatal_boxes.into_iter().flatten() {
            canvas.draw_box(kind, shape);
        }
    }
}

/// The effect that an event leaves on the field, and its place.
fn effect_of(art: &Art, content: &Content, event: Event) -> Option<(Id<Effect>, Vec2)> {
    let effects = &art.interface.effects;
    Some(match event {
        Event::Effect { at, effect } => (art.assets.presentation.effects.find(content.effects.name(effect))?, at),
        Event::WallHit { at } => (effects.wall, at),
        Event::BrickBroken { at } => (effects.rubble, at),
        Event::Slashed { at } | Event::Shoved { at } => (effects.slash, at),
        Event::Batted { at } => (effects.bat, at),
        Event::EnemyFired { at } => (effects.enemy_muzzle, at),
        Event::Hit { at, impact: Impact::Armour, .. } => (effects.armour, at),
        Event::Hit { at, impact: Impact::Damage, .. } => (effects.hit, at),
        Event::Hit { at, impact: Impact::WeakPoint, .. } => (effects.weak_hit, at),
        Event::Grazed { at } => (effects.graze, at),
        Event::Cancelled { at } => (effects.cancel, at),
        Event::Collected { at, pickup } if !content.pickups[pickup].homing => (effects.pickup, at),
        Event::Bombed { at } => (effects.bomb, at),
        Event::ShipLost { at } => (effects.ship_lost, at),
        _ => return None,
    })
}
