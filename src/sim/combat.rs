//! Damage and death, and the bomb.

use glam::Vec2;
use hitframe_core::collide::time_of_contact;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::actor::Mount;
use super::{Actor, Event, Handle, Impact, World};
use crate::content::{Content, FIELD};

impl Actor {
    /// The parts of its boxes that lie on the field: nothing off screen can be shot.
    pub fn exposed_boxes(
        &self,
        content: &Content,
        wanted: impl Fn(&Hitbox) -> bool,
    ) -> impl Iterator<Item = (usize, Rect)> {
        let boxes = self.pose(content).world_boxes(wanted).filter(|(_, rect)| self.alive && rect.overlaps(FIELD));
        boxes.map(|(index, rect)| (index, Rect { min: rect.min.max(FIELD.min), max: rect.max.min(FIELD.max) }))
    }
}

impl World {
    /// The bomb passes over armour, and damages each enemy once, through the first `hurt` box that it meets.
    pub(super) fn blast_enemies(&mut self, content: &Content) {
        let (Some(pose), Some(mut blast)) = (self.blast_pose(content), self.blast.take()) else { return };
        self.cancel_bullets(content, true);
        for index in 0..self.cast.order().len() {
            let handle = self.cast.order()[index];
            let actor = &self.cast[handle];
            let reaches = |hurt: Rect| {
                pose.boxes_of(BoxKind::Attack)
                    .any(|(_, own)| time_of_contact(hurt.translated(-actor.step), actor.step, own).is_some())
            };
            let met =
                actor.exposed_boxes(content, |hitbox| hitbox.kind == BoxKind::Hurt).find(|&(_, hurt)| reaches(hurt));
            if let Some((box_index, hurt)) = met.filter(|_| !blast.victims.contains(&handle)) {
                blast.victims.push(handle);
                let hitbox = &actor.pose(content).boxes[box_index];
                self.strike(content, handle, hitbox, content.ships[self.player.ship].bomb.damage, hurt.center(), false);
            }
        }
        self.blast = Some(blast);
    }

    /// Who loses HP when this actor is damaged: itself, or the nearest owner that has any.
    pub(super) fn bearer(&self, content: &Content, handle: Handle) -> Option<Handle> {
        self.cast.lineage(handle).find(|&bearer| content.enemies[self.cast[bearer].kind].hp.is_some())
    }

    /// Returns who was damaged, unless it was armour. HP stops at 0.
    pub(super) fn strike(
        &mut self,
        content: &Content,
        handle: Handle,
        hitbox: &Hitbox,
        damage: f32,
        at: Vec2,
        by_blade: bool,
    ) -> Option<Handle> {
        let enemy = self.cast[handle].kind;
        let Some(bearer) = self.bearer(content, handle).filter(|_| hitbox.kind == BoxKind::Hurt) else {
            self.events.push(Event::Hit { at, enemy, impact: Impact::Armour });
            return None;
        };
        let weak = hitbox.is_weak_point();
        self.events.push(Event::Hit { at, enemy, impact: if weak { Impact::WeakPoint } else { Impact::Damage } });
        self.score.count_hit(&content.rules.scoring, weak);
        self.cast[handle].last_damaged = Some(self.ticks);
        let hp = &mut self.cast[bearer].hp;
        *hp = (*hp - hitbox.damage_from(damage)).max(0.0);
        if *hp == 0.0 {
            self.kill(content, bearer, weak || by_blade);
        }
        Some(bearer)
    }

    fn kill(&mut self, content: &Content, handle: Handle, skilful: bool) {
        self.cast.for_each_attached(handle, |attached| {
            attached.alive = false;
            attached.gone |= matches!(attached.owner, Some((_, Mount::Spawn(..))));
        });
        let actor = &mut self.cast[handle];
        let (enemy, at, extra_drop) = (&content.enemies[actor.kind], actor.at, actor.drop);
        (actor.alive, actor.next_state) = (false, enemy.dying);
        actor.gone |= enemy.dying.is_none();

        let points = self.score.count_kill(&content.rules.scoring, enemy.score, skilful);
        self.tally.kills += 1;
        self.tally.bosses_killed += u32::from(enemy.boss.is_some());
        self.events.push(Event::Killed { at, points });
        self.events.extend(enemy.explosion.map(|effect| Event::Effect { at, effect }));
        for &pickup in enemy.drops.iter().chain(&extra_drop) {
            self.toss_pickup(content, pickup, at);
        }
    }
}
