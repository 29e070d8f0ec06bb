//! A fingerprint of the game's meaning, the same on every machine and in every build.

use std::hash::Hasher;

use fnv::FnvHasher;
use glam::Vec2;
use rand::RngExt;

use super::{Pool, World};

struct Digest(FnvHasher);

impl Digest {
    fn whole(&mut self, numbers: impl IntoIterator<Item = u64>) {
        numbers.into_iter().for_each(|number| self.0.write(&number.to_le_bytes()));
    }

    fn place(&mut self, place: Vec2) {
        self.whole(place.to_array().map(|coordinate| coordinate.to_bits().into()));
    }

    fn pool<K>(&mut self, pool: &Pool<K>) {
        self.whole([pool.items.len() as u64]);
        (0..pool.items.len()).for_each(|index| self.place(pool.moves.end(index)));
    }
}

impl World {
    pub fn checksum(&self) -> u64 {
        let (player, score) = (&self.player, &self.score);
        let mut digest = Digest(FnvHasher::default());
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
        digest.0.finish()
    }
}
