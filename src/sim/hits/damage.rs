//! What a player's blow does to an enemy or a wall: damage, death, points and drops.

use glam::Vec2;
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::Hitbox;

use crate::content::{Content, FIELD};
use crate::sim::projectiles::{EnemyBullets, Pickups};
use crate::sim::stage::StageState;
use crate::sim::tick::Tick;
use crate::sim::{Actor, Enemies, Event, Handle, Impact, Score};

/// All that a player's weapons can change.
pub(super) struct PlayerTargets<'a> {
    pub stage: &'a mut StageState,
    pub enemies: &'a mut Enemies,
    pub bullets: &'a mut EnemyBullets,
    pub pickups: &'a mut Pickups,
    /// Damage to a boss and its parts is divided by this.
    pub boss_toughness: f32,
}

/// One blow on one box of an actor.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub actor: Handle,
    /// The index of the box among those in force.
    pub box_index: usize,
    /// The weapon's damage, before the box's own factor.
    pub damage: f32,
    pub at: Vec2,
    pub by_blade: bool,
}

/// Of an actor's boxes that a weapon `reaches`, the one that takes most damage. So a blade or a laser passes armour if it
/// also reaches a `hurt` box.
pub(super) fn softest_box(
    content: &Content,
    actor: &Actor,
    reaches: impl Fn(RoundedRect) -> bool,
) -> Option<(usize, RoundedRect)> {
    let met = actor.exposed_boxes(content, Hitbox::stops_shots).filter(|&(_, shape)| reaches(shape));
    let boxes = actor.pose(content).boxes;
    let softness = |index: usize| boxes[index].damage_from(1.0);
    // `min_by` takes the first of equals, and `max_by` would take the last.
    met.min_by(|&(a, _), &(b, _)| softness(b).total_cmp(&softness(a)))
}

impl PlayerTargets<'_> {
    /// Returns the actor that lost HP. There is none if the blow met armour.
    pub fn strike_enemy(&mut self, tick: &mut Tick, score: &mut Score, blow: Blow) -> Option<Handle> {
        let content = tick.content;
        let Blow { actor, box_index, at, .. } = blow;
        let enemy = self.enemies[actor].kind();
        let hitbox = &self.enemies[actor].pose(content).boxes[box_index];
        let hp_owner = self.enemies.hp_behind(content, actor, hitbox);
        self.enemies.count_blow(actor);
        let Some(hp_owner) = hp_owner else {
            if !blow.by_blade {
                score.count_shot_on_steel(at);
            }
            tick.events.push(Event::Hit { at, enemy, box_index, impact: Impact::Armour, damage: 0.0 });
            return None;
        };
        let toughness = if self.enemies.is_of_boss(hp_owner) { self.boss_toughness } else { 1.0 };
        let damage = hitbox.damage_from(blow.damage) / toughness;
        let impact = if hitbox.is_weak_point() { Impact::WeakPoint } else { Impact::Damage };
        tick.events.push(Event::Hit { at, enemy, box_index, impact, damage: damage.min(self.enemies[hp_owner].hp()) });
        score.count_hit(&content.rules.scoring, hitbox.is_weak_point());
        if self.enemies.damage(tick, actor, hp_owner, damage) == 0.0 {
            self.kill(tick, score, hp_owner, hitbox.is_weak_point() || blow.by_blade);
        }
        Some(hp_owner)
    }

    fn kill(&mut self, tick: &mut Tick, score: &mut Score, actor: Handle, is_skilled: bool) {
        let content = tick.content;
        let at = self.enemies[actor].at();
        let enemy = &content.enemies[self.enemies[actor].kind()];
        let points = score.count_kill(&content.rules, enemy.score, is_skilled);
        tick.tally.kills += 1;
        tick.tally.bosses_killed += u32::from(enemy.boss.is_some());
        tick.events.push(Event::Killed { at, points });
        if let Some(effect) = enemy.explosion {
            tick.events.push(Event::Effect { at, effect });
        }
        for pickup in self.enemies.kill(content, actor) {
            self.pickups.toss(tick, pickup, at);
        }
    }

    /// A blow at a place on one cell of the walls. Returns whether it broke a brick.
    pub fn strike_wall(&mut self, tick: &mut Tick, score: &mut Score, cell: Rect, damage: f32, at: Vec2) -> bool {
        tick.events.push(Event::WallHit { at });
        if !cell.overlaps(FIELD) {
            return false;
        }
        let Some(brick) = self.stage.damage_wall(tick.content, cell, damage) else { return false };
        tick.events.push(Event::BrickBroken { at: brick.at });
        score.add(brick.score);
        score.count_hit(&tick.content.rules.scoring, false);
        true
    }
}
