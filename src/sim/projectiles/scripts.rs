//! The scripts of bullets that have actions of their own.

use std::ops::{Index, IndexMut};

use glam::Vec2;
use hitframe_core::sprite::Id;
use slotmap::{SlotMap, new_key_type};

use crate::content::Gun;
use crate::pattern::Script;
use crate::sim::Handle;
use crate::sim::content_change::ContentChange;

new_key_type! {
    pub(super) struct ScriptKey;
}

/// The gun that a script comes from, however many bullets back.
#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Source {
    pub gun: Id<Gun>,
    /// The factors that take the pattern's own directions to the field's, and back.
    pub mirror: Vec2,
    /// The enemy that has the gun, on itself or on a part. It may have gone since. A player's gun has none.
    pub shooter: Option<Handle>,
}

#[derive(Clone, Debug)]
pub(super) struct BulletScript {
    pub source: Source,
    pub script: Script,
}

/// A script takes hundreds of bytes and most bullets have none, so they are kept apart from the bullets.
#[derive(Clone, Debug, Default)]
pub(super) struct Scripts(SlotMap<ScriptKey, BulletScript>);

impl Scripts {
    pub fn insert(&mut self, script: BulletScript) -> ScriptKey {
        self.0.insert(script)
    }

    pub fn remove(&mut self, key: Option<ScriptKey>) -> Option<BulletScript> {
        self.0.remove(key?)
    }

    /// Exchanges two scripts, so that each key names the other one.
    pub fn swap(&mut self, a: ScriptKey, b: ScriptKey) {
        if let Some([a, b]) = self.0.get_disjoint_mut([a, b]) {
            std::mem::swap(a, b);
        }
    }

    pub fn contains(&self, key: ScriptKey) -> bool {
        self.0.contains_key(key)
    }

    /// Drops the scripts whose pattern has changed or gone, so that their bullets fly straight on.
    pub fn hot_reload(&mut self, change: ContentChange) {
        let guns: Vec<_> = change.old.guns.iter().map(|(gun, ..)| change.unchanged_gun(gun)).collect();
        self.0.retain(|_, BulletScript { source, .. }| {
            let Some(gun) = guns[source.gun.index()] else { return false };
            source.gun = gun;
            true
        });
    }
}

impl Index<ScriptKey> for Scripts {
    type Output = BulletScript;

    fn index(&self, key: ScriptKey) -> &BulletScript {
        &self.0[key]
    }
}

impl IndexMut<ScriptKey> for Scripts {
    fn index_mut(&mut self, key: ScriptKey) -> &mut BulletScript {
        &mut self.0[key]
    }
}
