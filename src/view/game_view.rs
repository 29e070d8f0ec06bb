//! One game as the player sees it: the effects that linger after their events, and the order in which all is drawn.

use glam::Vec2;
use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::{BoxKind, Id};

use super::banner::Banners;
use super::boss_gauge::BossGauge;
use super::bullets::draw_bullets;
use super::bursts::Bursts;
use super::field::FieldView;
use super::hud::StripLayer;
use super::particles::Particles;
use super::popups::Popups;
use super::race::{Clock, draw_fade_to_next_boss};
use super::radio::Radio;
use super::sounds::Sounds;
use super::sprite_remap::SpriteRemap;
use super::strikes::Streaks;
use super::tells::Tells;
use super::terrain::TerrainView;
use super::{Art, Backdrop, Canvas, Hud, box_overlay, hud, palette};
use crate::audio::Cue;
use crate::content::{Content, Effect, FIELD, Layer};
use crate::sim::{Event, Impact, MAX_PLAYERS, Status, World};

/// The player's shots are see-through, so that they hide nothing.
const SHOT_OPACITY: f32 = 0.8;

#[derive(Default)]
pub struct GameView {
    /// The sounds of the last tick.
    pub cues: Vec<Cue>,
    sounds: Sounds,
    particles: Particles,
    /// The particles that move with each player's ship.
    ship_particles: [Particles; MAX_PLAYERS],
    /// Explosions wait for the end of a hit-stop, so that the enemy that was struck can be seen during it.
    waiting_effects: Vec<(Id<Effect>, Vec2)>,
    tells: Tells,
    streaks: Streaks,
    bursts: Bursts,
    banners: Banners,
    popups: Popups,
    radio: Radio,
    gauge: BossGauge,
    /// Whether the last tick was frozen by a hit-stop, and whether the next will be.
    was_frozen: bool,
    will_be_frozen: bool,
    /// Each ship's box and the one that struck it, until the ship flies again or the other plays on without it.
    fatal_boxes: [Option<[(BoxKind, RoundedRect); 2]>; MAX_PLAYERS],
}

impl GameView {
    /// Takes in what has just happened. Call it once after each step of the world.
    pub fn observe(&mut self, art: &Art, world: &World) {
        self.was_frozen = std::mem::replace(&mut self.will_be_frozen, world.hit_stop_ticks() > 0);
        self.particles.tick(art);
        for (particles, player) in self.ship_particles.iter_mut().zip(world.players()) {
            particles.tick(art);
            if !self.was_frozen {
                particles.carry(player.step());
            }
        }
        self.streaks.tick(world, self.was_frozen);
        self.bursts.tick(world);
        self.banners.tick(world);
        self.popups.tick(world);
        self.radio.tick(world);
        self.gauge.tick(world);
        let earlier_tells = std::mem::replace(&mut self.tells, Tells::of(world));
        let new_tells: Vec<_> = self.tells.new_since(&earlier_tells).collect();
        self.cues = self.sounds.cues(art, world, world.events(), &new_tells);
        for &event in world.events() {
            self.show_event(art, event, world);
        }
        if !self.will_be_frozen {
            for (effect, at) in self.waiting_effects.drain(..) {
                self.particles.play(art, effect, at);
            }
        }
        for (boxes, player) in self.fatal_boxes.iter_mut().zip(world.players()) {
            if player.status() == Status::Flying || player.is_out() && world.players().len() > 1 {
                *boxes = None;
            }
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
        if let Event::Hitframe { at, player, .. } = event {
            self.streaks.extend_to(at, world.players()[player].at());
        }
        let effects = &art.interface.effects;
        match event {
            Event::ShipFired { at } => {
                self.ship_particles[world.nearest_player(at).number()].play(art, effects.muzzle, at)
            }
            Event::PoweredUp { at } | Event::Extended { at } => {
                self.ship_particles[world.nearest_player(at).number()].play(art, effects.power_up, at)
            }
            Event::Struck { player, ship, threat, cause } => {
                self.fatal_boxes[player] = Some([(cause.box_kind(), threat), (cause.ship_box_kind(), ship)]);
            }
            Event::Effect { .. } if self.will_be_frozen => {
                self.waiting_effects.extend(effect_of(art, world.content(), event));
            }
            _ => {
                if let Some((effect, at)) = effect_of(art, world.content(), event) {
                    self.particles.play(art, effect, at);
                }
            }
        }
    }

    /// Forgets the particles and bursts, which belong to art that has been replaced.
    pub fn clear_particles(&mut self) {
        self.waiting_effects.clear();
        self.bursts = Bursts::default();
        self.streaks = Streaks::default();
        self.particles = Particles::default();
        self.ship_particles = Default::default();
    }

    /// Removes the banner, the popups and the radio line, which would be out of place after a jump in time.
    pub fn clear_announcements(&mut self) {
        self.banners.clear();
        self.popups = Popups::default();
        self.radio = Radio::default();
    }

    /// Draws only the field and its boxes.
    pub fn draw_with_boxes(canvas: &mut Canvas, world: &World) {
        canvas.options.boxes = true;
        Self::default().draw_without_hud(canvas, world, 0.0);
    }

    /// Draws the field with no text and no HUD.
    pub fn draw_without_hud(&self, canvas: &mut Canvas, world: &World, lag: f32) {
        self.draw_with(canvas, world, lag, None, &|_| {});
    }

    /// Draws the world `lag` ticks, from 0 to 1, before its newest state, and leaves the canvas clipped to the field.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, hud: Hud, lag: f32) {
        self.draw_over(canvas, world, hud, lag, &|_| {});
    }

    /// Like [`Self::draw`], with a screen's own hints. They lie on the ground, under the ship and all that can kill.
    pub fn draw_over(&self, canvas: &mut Canvas, world: &World, hud: Hud, lag: f32, hints: &dyn Fn(&mut Canvas)) {
        self.draw_with(canvas, world, lag, Some(hud), hints);
        hud.draw_around(canvas, world);
        self.radio.draw_on_console(canvas, world, hud);
    }

    fn draw_with(&self, canvas: &mut Canvas, world: &World, lag: f32, hud: Option<Hud>, hints: &dyn Fn(&mut Canvas)) {
        let remap = &SpriteRemap::new(canvas.art, world.content());
        let options = canvas.options;
        // Boxes exist only on whole ticks, and pictures must lie under them.
        let lag = if options.boxes || self.was_frozen { 0.0 } else { lag };
        let field = FieldView { world, content: world.content(), remap, lag };
        canvas.clip(FIELD);
        canvas.shake = if options.boxes { Vec2::ZERO } else { self.particles.shake_offset * options.shake };
        let backdrop = Backdrop {
            scenery: &field.content.stages[world.schedule().stage()].scenery,
            scrolled: world.schedule().scrolled() - world.schedule().scroll_speed() * lag,
            ticks: world.ticks() as f32 - lag,
        };
        let terrain = TerrainView::of(world, backdrop.scrolled);
        draw_ground(canvas, backdrop, terrain);
        let with_hud = |canvas: &mut Canvas, draw: &dyn Fn(&mut Canvas, Hud)| {
            if let Some(hud) = hud {
                without_shake(canvas, |canvas| draw(canvas, hud));
            }
        };
        let draw_ground_text = |canvas: &mut Canvas, hud: Hud| {
            self.draw_ground_text(canvas, world, hud);
            hints(canvas);
        };
        // Enemies on the ground are harmless, so text may cover them, unless hazards must be drawn between the two.
        if let Some(terrain) = terrain.filter(|terrain| hud.is_some() && terrain.shows_hazards()) {
            with_hud(canvas, &draw_ground_text);
            terrain.draw_hazards(canvas);
            field.draw_actors(canvas, Layer::Ground);
        } else {
            field.draw_actors(canvas, Layer::Ground);
            with_hud(canvas, &draw_ground_text);
        }
        draw_enemies_above_ground(canvas, field, backdrop);
        self.draw_attacks(canvas, field);
        with_hud(canvas, &|canvas, hud| self.draw_raised_text(canvas, world, hud));
        self.tells.draw_under_fire(canvas, world, lag);
        with_hud(canvas, &|canvas, _| self.popups.draw(canvas));
        self.draw_ships_and_fire(canvas, field);
        if StripLayer::of(canvas, world) == StripLayer::OverFire {
            with_hud(canvas, &|canvas, hud| self.draw_top_strip(canvas, world, hud));
        }
        canvas.shake = Vec2::ZERO;
        draw_fade_to_next_boss(canvas, world);
        if options.boxes {
            box_overlay::draw_boxes(canvas, world);
        }
    }

    /// Draws the text and the dark bands that lie on the ground, so that they hide nothing that can kill.
    fn draw_ground_text(&self, canvas: &mut Canvas, world: &World, hud: Hud) {
        if let Some(clock) = Clock::of(world) {
            clock.draw_countdown(canvas);
        }
        self.banners.draw_band(canvas);
        self.radio.draw_band(canvas, hud);
        hud::draw_stock(canvas, world);
        if StripLayer::of(canvas, world) == StripLayer::Ground {
            self.draw_top_strip(canvas, world, hud);
        }
    }

    /// Draws what a boss or the players' shots would bury. It still lies under tells, ships and enemy fire.
    fn draw_raised_text(&self, canvas: &mut Canvas, world: &World, hud: Hud) {
        self.banners.draw_words(canvas);
        self.radio.draw_words(canvas, hud);
        if StripLayer::of(canvas, world) == StripLayer::OverEnemies {
            self.draw_top_strip(canvas, world, hud);
        }
    }

    fn draw_top_strip(&self, canvas: &mut Canvas, world: &World, hud: Hud) {
        self.gauge.draw(canvas, world, hud::top_margin(canvas));
        hud::draw_compact_score(canvas, world, hud.records);
    }

    /// Draws the players' fire, and all that it sets off.
    fn draw_attacks(&self, canvas: &mut Canvas, field: FieldView) {
        self.bursts.draw_darkness(canvas);
        for player in field.world.players() {
            field.draw_lasers(canvas, player.lasers(), SHOT_OPACITY);
            draw_bullets(canvas, field, player.shots(), palette::WHITE.faded(SHOT_OPACITY));
        }
        self.streaks.draw(canvas);
        self.particles.draw(canvas, Vec2::ZERO, field.lag);
        self.bursts.draw(canvas, field);
    }

    /// What the player must see comes last, and enemy fire goes over everything.
    fn draw_ships_and_fire(&self, canvas: &mut Canvas, field: FieldView) {
        let FieldView { world, lag, .. } = field;
        field.draw_pickups(canvas);
        for player in world.players() {
            field.draw_bomb(canvas, player);
        }
        for player in world.players() {
            field.draw_ship(canvas, player);
        }
        for (particles, player) in self.ship_particles.iter().zip(world.players()) {
            particles.draw(canvas, -player.step() * lag, lag);
        }
        field.draw_actors(canvas, Layer::Fire);
        field.draw_lasers(canvas, world.lasers(), 1.0);
        draw_bullets(canvas, field, world.bullets(), palette::WHITE);
        self.tells.draw_over_fire(canvas, world, lag);
        for (kind, shape) in self.fatal_boxes.into_iter().flatten().flatten() {
            canvas.draw_box(kind, shape);
        }
    }
}

fn draw_ground(canvas: &mut Canvas, backdrop: Backdrop, terrain: Option<TerrainView>) {
    backdrop.draw_ground(canvas);
    if canvas.options.dimming > 0.0 {
        canvas.fill(FIELD.translated(-canvas.shake), palette::INK.faded(canvas.options.dimming * 0.85));
    }
    if let Some(terrain) = terrain
        && canvas.options.terrain
    {
        terrain.draw(canvas);
    }
}

fn draw_enemies_above_ground(canvas: &mut Canvas, field: FieldView, backdrop: Backdrop) {
    field.draw_actors(canvas, Layer::Obstacle);
    if !canvas.art.assets.presentation.sceneries.named(backdrop.scenery).is_some_and(|scenery| scenery.distant) {
        field.draw_shadows(canvas);
    }
    backdrop.draw_aloft(canvas);
    field.draw_actors(canvas, Layer::Air);
}

fn without_shake(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let shake = std::mem::take(&mut canvas.shake);
    draw(canvas);
    canvas.shake = shake;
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
        Event::Hitframe { at, .. } => (effects.hitframe?, at),
        Event::Parried { at, .. } => (effects.parry?, at),
        Event::StrikeLoosed { at } => (effects.strike?, at),
        Event::Grazed { at } => (effects.graze, at),
        Event::Cancelled { at } => (effects.cancel, at),
        Event::Collected { at, pickup } if !content.pickups[pickup].homing => (effects.pickup, at),
        Event::Joined { at } => (effects.power_up, at),
        Event::Bombed { at } => (effects.bomb, at),
        Event::ShipLost { at, .. } => (effects.ship_lost, at),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::sync::Arc;

    use glam::uvec2;

    use super::*;
    use crate::content::Clip;
    use crate::formats::Assets;
    use crate::input::Input;
    use crate::render::DrawList;
    use crate::sim::{Controls, Setup, StartAt};
    use crate::view::Records;

    #[test]
    fn the_gauge_and_the_radio_lie_over_a_boss_and_under_what_is_drawn_as_enemy_fire() {
        for layer in [Layer::Ground, Layer::Air, Layer::Fire] {
            let mut assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("blank")).unwrap();
            let content = Arc::make_mut(&mut assets.content);
            let boss = content.enemies.find("boss").unwrap();
            let boss = &mut content.enemies[boss];
            boss.layer = layer;
            for state in boss.states.iter().map(|(id, ..)| id).collect::<Vec<_>>() {
                boss.states[state].radio = Some("~".to_owned());
            }
            let setup = Setup { at: StartAt::Boss, ..Setup::default() };
            let mut world = World::new(Arc::clone(&assets.content), setup).unwrap();
            let art = Art::new(assets, "first").unwrap().0;
            let mut view = GameView::default();
            for _ in 0..60 {
                world.step(Controls::default());
                view.observe(&art, &world);
            }
            let mut list = DrawList::default();
            let hud = Hud { records: Records::default(), input: &Input::default(), auto_fire: false };
            view.draw(&mut Canvas::new(&art, &mut list, uvec2(1280, 720)), &world, hud, 0.0);

            let place_of = |clip: Clip, frame: usize| {
                let region = art.region(clip, frame).unwrap();
                list.instances.iter().position(|drawn| (drawn.source, drawn.page) == (region.source, region.page))
            };
            let pose = world.enemies().boss(world.content()).unwrap().0.pose(world.content());
            let region = art.region(pose.clip, pose.frame_index).unwrap();
            // Its shadow has the same picture, and comes first.
            let boss = list.instances.iter().rposition(|drawn| drawn.source == region.source).unwrap();
            let text = [place_of(art.interface.gauge, 0), place_of(art.interface.font, usize::from(b'~' - b' '))];
            assert_eq!(text.map(|place| place.unwrap() > boss), [layer != Layer::Fire; 2], "{layer:?}");
        }
    }
}
