//! Carries a running game over to content that has been edited. Everything is found again by its name.

use std::sync::Arc;

use hitframe_core::sprite::{Id, Table};

use super::actor::Mount;
use super::pool::Pooled;
use super::{Actor, Fight, Land, Pool, World};
use crate::content::{Content, Enemy};

/// The content before an edit, and after it.
#[derive(Clone, Copy)]
pub(super) struct Edit<'a> {
    pub old: &'a Content,
    pub new: &'a Content,
}

impl Edit<'_> {
    pub fn same<T>(self, table: fn(&Content) -> &Table<T>, id: Id<T>) -> Option<Id<T>> {
        table(self.new).find(table(self.old).name(id))
    }
}

impl World {
    /// What the new content no longer has leaves the game, or falls back on the first of its kind.
    pub fn adopt(&mut self, content: Arc<Content>) {
        let old = std::mem::replace(&mut self.content, Arc::clone(&content));
        let edit = Edit { old: &old, new: &content };
        self.events.clear();
        self.adopt_stage(edit);

        self.player.ship = edit.same(|content| &content.ships, self.player.ship).unwrap_or(content.rules.ships[0]);
        self.player.power = self.player.power.min(content.ships[self.player.ship].weapons.len() - 1);

        let before = self.cast.clone();
        for (handle, actor) in before.iter() {
            let owner = actor.owner.map(|(owner, _)| before[owner].kind);
            match actor.adopted(edit, owner) {
                Some(mut adopted) => {
                    adopted.set_age(&content, adopted.age);
                    self.cast[handle] = adopted;
                }
                None => self.cast[handle].gone = true,
            }
        }
        self.cast.remove_the_gone();

        self.adopt_gunfire(edit);
        self.shots.adopt(
            edit,
            |content| &content.bullets,
            |shot| drop(shot.pierced.map(|key| self.pierced.remove(key))),
        );
        self.bullets.adopt(edit, |content| &content.bullets, |bullet| self.gunfire.forget(bullet.script));
        self.pickups.adopt(edit, |content| &content.pickups, drop);
        self.find_solids(&content);
    }

    fn adopt_stage(&mut self, edit: Edit) {
        let (schedule, listed) = (&mut self.schedule, &edit.new.rules.stages);
        let latest = schedule.next.checked_sub(1).map(|index| edit.old.stages[schedule.stage].entrances[index].tick);
        schedule.number = schedule.number.min(listed.len() - 1);
        schedule.stage = edit.same(|content| &content.stages, schedule.stage).unwrap_or(listed[schedule.number]);
        let entrances = &edit.new.stages[schedule.stage].entrances;
        schedule.next =
            entrances.partition_point(|entrance| entrance.tick < schedule.clock || Some(entrance.tick) <= latest);

        let land = edit.new.stages[schedule.stage].terrain.map(|terrain| Land::new(edit.new, terrain));
        if let (Some(old), Some(new)) = (std::mem::replace(&mut self.land, land), &mut self.land) {
            new.inherit(edit.new, &old);
        }
    }
}

impl Actor {
    fn adopted(&self, edit: Edit, owner: Option<Id<Enemy>>) -> Option<Self> {
        let kind = edit.same(|content| &content.enemies, self.kind)?;
        let (old, new) = (&edit.old.enemies[self.kind], &edit.new.enemies[kind]);
        let same_state = |state| new.states.find(old.states.name(state));
        let state = same_state(self.state).or(self.alive.then_some(Id::new(0)))?;
        let owner = match self.owner.zip(owner) {
            Some(((handle, mount), owner)) => Some((handle, mount.adopted(edit, owner)?)),
            None => None,
        };
        let fight = new.boss.as_ref().map(|boss| {
            let fight = self.fight.unwrap_or_default();
            let over = fight.attacks_over.min(boss.attacks.len() - usize::from(fight.timer.is_some()));
            Fight { attacks_over: over, ..fight }
        });
        let guns = self.guns.iter().filter_map(|(gun, script)| Some((edit.same_gun(*gun)?, script.clone())));
        let part = |name: &String| self.parts.get(old.parts.find(name)?.index()).copied().flatten();
        Some(Self {
            kind,
            state,
            owner,
            fight,
            // It keeps its share of its full HP.
            hp: old.hp.zip(new.hp).map_or(new.hp.unwrap_or(0.0), |(old, new)| self.hp * (new / old)),
            next_state: self.next_state.map(|state| same_state(state).unwrap_or(Id::new(0))),
            movement: self.movement.and_then(|movement| movement.adopted(edit)),
            guns: guns.collect(),
            parts: if self.lifetime == 0 { Vec::new() } else { new.parts.names().iter().map(part).collect() },
            drop: self.drop.and_then(|drop| edit.same(|content| &content.pickups, drop)),
            ..*self
        })
    }
}

impl Mount {
    fn adopted(self, edit: Edit, owner: Id<Enemy>) -> Option<Self> {
        let (old, new) = (&edit.old.enemies[owner], &edit.new.enemies[edit.same(|content| &content.enemies, owner)?]);
        match self {
            Self::Part(part) => new.parts.find(old.parts.name(part)).map(Self::Part),
            Self::Spawn(state, index) => {
                let state = new.states.find(old.states.name(state))?;
                (index < new.states[state].spawns.len()).then_some(Self::Spawn(state, index))
            }
        }
    }
}

impl<K: Pooled> Pool<K> {
    fn adopt(&mut self, edit: Edit, kinds: fn(&Content) -> &Table<K>, mut removed: impl FnMut(super::Item<K>)) {
        for index in (0..self.items.len()).rev() {
            let item = &mut self.items[index];
            if let Some(kind) = edit.same(kinds, item.kind) {
                let flipbook = K::flipbook(edit.new, kind);
                item.kind = kind;
                self.moves.set_shape(index, flipbook.shape_at(item.age, || edit.new.animation(flipbook.clip)));
            } else {
                self.moves.swap_remove(index);
                removed(self.items.swap_remove(index));
            }
        }
    }
}
