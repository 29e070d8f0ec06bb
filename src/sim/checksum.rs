//! A fingerprint of the game's meaning, the same on every machine and in every build.

use glam::Vec2;
use rand::RngExt;

use super::{Pool, World};

/// Mixes in a word at a time. Its high bits depend on every bit of every word.
struct Digest(u64);

/// 2^64 over the golden ratio.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

impl Digest {
    fn whole(&mut self, numbers: impl IntoIterator<Item = u64>) {
        numbers.into_iter().for_each(|number| self.0 = (self.0.rotate_left(29) ^ number).wrapping_mul(MIXER));
    }

    fn place(&mut self, place: Vec2) {
        self.whole([u64::from(place.x.to_bits()) << 32 | u64::from(place.y.to_bits())]);
    }

    fn pool<K>(&mut self, pool: &Pool<K>) {
        self.whole([pool.items.len() as u64]);
        (0..pool.items.len()).for_each(|index| self.place(pool.moves.end(index)));
    }
}

impl World {
    pub fn checksum(&self) -> u64 {
        let (player, score) = (&self.player, &self.score);
        let mut digest = Digest(MIXER);
        digest.whole([self.rng.clone().random(), score.points, player.power as u64]);
        digest.whole([self.ticks, self.schedule.clock, score.chain, score.multiplier].map(u64::from));
        digest.whole([player.lives, player.bombs, player.safety, player.blade_cooldown].map(u64::from));
        digest.place(player.at);
        for (_, actor) in self.cast.iter() {
            digest.place(actor.at);
            digest.whole([actor.hp.to_bits(), actor.age, actor.alive.into()].map(u64::from));
        }
        digest.whole(self.land.iter().flat_map(|land| land.damage()).map(|damage| damage.to_bits().into()));
        digest.pool(&self.shots);
        digest.pool(&self.bullets);
        digest.pool(&self.pickups);
        digest.0
    }
}
