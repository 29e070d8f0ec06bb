//! A fingerprint of the game's meaning, the same on every machine and in every build.

use glam::Vec2;

use super::{Lasers, Player, Pool, World};

/// Mixes in a word at a time. Its high bits depend on every bit of every word.
struct Digest(u64);

/// 2^64 over the golden ratio.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

impl Digest {
    fn add(&mut self, words: impl IntoIterator<Item = impl Into<u64>>) {
        for word in words {
            self.0 = (self.0.rotate_left(29) ^ word.into()).wrapping_mul(MIXER);
        }
    }

    fn add_place(&mut self, place: Vec2) {
        self.add([u64::from(place.x.to_bits()) << 32 | u64::from(place.y.to_bits())]);
    }

    fn add_lasers(&mut self, lasers: &Lasers) {
        for beam in lasers.beams() {
            self.add_place(beam.tip());
        }
        for trail in lasers.trails() {
            self.add([trail.places().len() as u64]);
        }
    }

    fn add_pool<K>(&mut self, pool: &Pool<K>) {
        self.add([pool.len() as u64]);
        for index in 0..pool.len() {
            self.add_place(pool.moves().end(index));
        }
    }
}

impl World {
    /// Old replays pin which words go in, and their order. New state may add words only where old data gives none.
    pub fn checksum(&self) -> u64 {
        let mut digest = Digest(MIXER);
        digest.add([self.random.peek()]);
        for player in self.players() {
            digest.add([player.score().points(), player.power() as u64]);
        }
        digest.add([self.ticks(), self.schedule().clock()]);
        for player in self.players() {
            digest.add([player.score().chain(), player.score().multiplier(), player.lives(), player.bombs()]);
            digest.add([player.invulnerable_ticks(), player.blade_cooldown()]);
            digest.add_place(player.at());
            for pod in player.pods() {
                digest.add_place(pod.at());
            }
            if self.content().rules.hitframe.is_some() {
                digest.add([player.charge(self.content()).to_bits(), self.hit_stop_ticks()]);
            }
        }
        for (_, actor) in self.enemies().iter() {
            digest.add_place(actor.at());
            digest.add([actor.hp().to_bits(), actor.age(), actor.is_alive().into()]);
        }
        if let Some(terrain) = self.terrain() {
            digest.add(terrain.brick_damage().map(f32::to_bits));
        }
        for player in self.players() {
            digest.add_pool(player.shots());
        }
        digest.add_pool(self.bullets());
        digest.add_pool(self.pickups());
        for lasers in self.players().iter().map(Player::lasers).chain([self.lasers()]) {
            digest.add_lasers(lasers);
        }
        digest.0
    }
}
