//! Particles, screen shake and flashes. They draw from a random stream of their own, never the game's.

use glam::Vec2;
use hitframe_core::geom::heading;
use hitframe_core::sprite::{Id, Play};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Art, Canvas, Paint, palette};
use crate::content::{Blend, Effect, FIELD, Span, Turn};

const MAX_PARTICLES: usize = 6000;
/// The share of the shake and of the flash that is left after a tick.
const DECAY: f32 = 0.87;

struct Particle {
    effect: Id<Effect>,
    emitter: usize,
    at: Vec2,
    velocity: Vec2,
    rotation: Vec2,
    size: f32,
    /// The age in ticks, which is negative until the particle appears.
    age: f32,
    life: f32,
}

pub struct Particles {
    live: Vec<Particle>,
    rng: Pcg32,
    shake: f32,
    flash: f32,
    /// Where the shake has put the field in this tick.
    pub shake_offset: Vec2,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), rng: Pcg32::seed_from_u64(0), shake: 0.0, flash: 0.0, shake_offset: Vec2::ZERO }
    }
}

impl Particles {
    pub fn play(&mut self, art: &Art, id: Id<Effect>, at: Vec2) {
        let effect = &art.assets.presentation.effects[id];
        self.shake = self.shake.max(effect.shake);
        self.flash = self.flash.max(effect.flash);
        for (index, emitter) in effect.emitters.iter().enumerate() {
            for _ in 0..(emitter.count as usize).min(MAX_PARTICLES - self.live.len()) {
                let mut random_in = |[low, high]: Span| low + (high - low) * self.rng.random::<f32>();
                let direction = heading(random_in(emitter.direction));
                self.live.push(Particle {
                    effect: id,
                    emitter: index,
                    at: at + heading(random_in([0.0, 360.0])) * random_in([0.0, 1.0]).sqrt() * emitter.scatter,
                    velocity: direction * random_in(emitter.speed),
                    rotation: match emitter.turn {
                        Turn::None => Vec2::X,
                        Turn::Heading => direction.perp(),
                        Turn::Random => heading(random_in([0.0, 360.0])),
                    },
                    size: random_in(emitter.size),
                    age: -random_in(emitter.delay).round(),
                    life: emitter
                        .life
                        .map_or_else(|| art.content().animation(emitter.clip).length() as f32, &mut random_in),
                });
            }
        }
    }

    pub fn tick(&mut self, art: &Art) {
        self.live.retain_mut(|particle| {
            let emitter = &art.assets.presentation.effects[particle.effect].emitters[particle.emitter];
            if particle.age >= 0.0 {
                particle.at += particle.velocity + Vec2::Y * emitter.fall;
                particle.velocity *= emitter.drag;
            }
            particle.age += 1.0;
            particle.age < particle.life
        });
        self.shake *= DECAY;
        self.flash *= DECAY;
        // The field shakes only up and down, since the scenery ends at its sides.
        self.shake_offset = Vec2::Y * self.shake * self.rng.random_range(0.5..1.0) * -self.shake_offset.y.signum();
    }

    /// Moves every particle by the step of the thing that they belong to.
    pub fn carry(&mut self, step: Vec2) {
        for particle in &mut self.live {
            particle.at += step;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shift: Vec2, lag: f32) {
        let art = canvas.art;
        for particle in self.live.iter().filter(|particle| particle.age >= 0.0) {
            let emitter = &art.assets.presentation.effects[particle.effect].emitters[particle.emitter];
            let animation = art.content().animation(emitter.clip);
            let life_left = 1.0 - particle.age / particle.life;
            let age =
                if animation.play == Play::Once { (1.0 - life_left) * animation.length() as f32 } else { particle.age };
            let size = particle.size * (emitter.grow + (1.0 - emitter.grow) * life_left * life_left);
            let at = particle.at + shift - (particle.velocity + Vec2::Y * emitter.fall) * lag.min(particle.age);
            let paint = Paint::new(emitter.color).faded(life_left / emitter.fade).blended(emitter.blend);
            canvas.transformed(emitter.clip, age as u32, at, Vec2::splat(size), particle.rotation, paint);
        }
        if self.flash > 0.01 {
            canvas.fill(
                FIELD.translated(-canvas.shake),
                palette::WHITE.faded(self.flash * canvas.options.flash).blended(Blend::Additive),
            );
        }
    }
}
