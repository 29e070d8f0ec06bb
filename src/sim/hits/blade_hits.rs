//! A player's blade: it damages each victim once a swing, knocks it back, and cuts or bats bullets (rule 10).

use glam::Vec2;
use hitframe_core::collide::Obstacles;
use hitframe_core::geom::{Rect, heading};
use hitframe_core::sprite::BoxKind;
use smallvec::SmallVec;

use super::damage::{Blow, PlayerTargets, softest_box};
use super::{Collision, PassKind};
use crate::content::{Blade, Layer};
use crate::sim::player::BladeSwing;
use crate::sim::projectiles::EnemyBullets;
use crate::sim::recoil::Recoil;
use crate::sim::tick::Tick;
use crate::sim::{Event, Player, Pose, Score};

/// The furthest from straight up that a batted shot goes, in degrees.
const MAX_BAT_ANGLE: f32 = 60.0;

/// A blade on a frame that has `attack` boxes.
#[derive(Clone, Copy)]
struct Edge<'a> {
    blade: &'a Blade,
    pose: Pose<'a>,
    /// The ship's move in this tick.
    step: Vec2,
}

pub(super) fn resolve(tick: &mut Tick, collision: &mut Collision, player: &mut Player, targets: &mut PlayerTargets) {
    let content = tick.content;
    let (Some(blade), Some(pose)) = (&content.ships[player.ship()].blade, player.blade_pose(content)) else { return };
    if pose.boxes_of(BoxKind::Attack).next().is_none() {
        return;
    }
    let edge = Edge { blade, pose, step: player.step() };
    if let Some(swing) = player.blade.swing_mut() {
        cut_enemies(tick, edge, swing, &mut player.score, targets);
        cut_bricks(tick, edge, swing, &mut player.score, targets);
    }
    cut_bullets(tick, collision, edge, player, targets.bullets);
}

fn cut_enemies(tick: &mut Tick, edge: Edge, swing: &mut BladeSwing, score: &mut Score, targets: &mut PlayerTargets) {
    let content = tick.content;
    let ship = edge.pose.placement.at;
    for index in 0..targets.enemies.count() {
        let enemies = &mut *targets.enemies;
        let handle = enemies.handle_at(index);
        let actor = &enemies[handle];
        let step = edge.step - actor.step();
        let reaches = |shape| {
            let mut own = edge.pose.boxes_of(BoxKind::Attack);
            own.any(|(_, own)| own.translated(-step).time_of_contact(step, shape).is_some())
        };
        let Some((box_index, shape)) = softest_box(content, actor, reaches) else { continue };
        let hp_owner = enemies.hp_owner(content, handle).unwrap_or(handle);
        // Armour on a part does not use up the swing's one blow at its owner.
        let is_hurt = actor.pose(content).boxes[box_index].kind == BoxKind::Hurt;
        if !swing.enemies.add(if is_hurt { hp_owner } else { handle }) {
            continue;
        }
        let enemy = &content.enemies[actor.kind()];
        if actor.owner().is_none() && enemy.layer != Layer::Obstacle {
            enemies.knock_back(handle, Recoil::new(edge.blade.knock, enemy.recoil, actor.at() - ship));
        }
        enemies.mark_bladed(handle);
        enemies.mark_bladed(hp_owner);
        let at = shape.nearest_to(ship);
        tick.events.push(Event::Slashed { at });
        targets.strike_enemy(
            tick,
            score,
            Blow { actor: handle, box_index, damage: edge.blade.damage, at, by_blade: true },
        );
    }
}

fn cut_bricks(tick: &mut Tick, edge: Edge, swing: &mut BladeSwing, score: &mut Score, targets: &mut PlayerTargets) {
    let content = tick.content;
    let mut cells = SmallVec::<[Rect; 16]>::new();
    for (_, own) in edge.pose.boxes_of(BoxKind::Attack) {
        targets.stage.walls(content).near(own.bounds(), &mut |cell| {
            if own.overlaps(cell.into())
                && let Some(brick) = targets.stage.brick_in(content, cell)
                && swing.bricks.add(brick)
            {
                cells.push(cell);
            }
        });
    }
    for cell in cells {
        targets.strike_wall(tick, score, cell, edge.blade.damage, cell.center());
    }
}

fn cut_bullets(
    tick: &mut Tick,
    collision: &mut Collision,
    edge: Edge,
    player: &mut Player,
    bullets: &mut EnemyBullets,
) {
    let content = tick.content;
    for hit in collision.against_ship(content, PassKind::Blade, bullets.pool().moves(), edge.pose, edge.step) {
        if !bullets.spend(hit.bullet) {
            continue;
        }
        player.score.add(content.rules.parry.map_or(0, |parry| parry.cut_score));
        let moves = bullets.pool().moves();
        let at = moves.start(hit.bullet) + moves.step(hit.bullet) * hit.time;
        match content.bullets[bullets.pool().items()[hit.bullet].kind()].bat {
            Some(bat) => {
                let direction =
                    ((at.x - player.at().x) * content.rules.bat_degrees_per_unit).clamp(-MAX_BAT_ANGLE, MAX_BAT_ANGLE);
                let step = heading(direction) * bat.speed;
                player.shots.add(content, bat.bullet, at - step, step);
                tick.events.push(Event::Batted { at });
            }
            None => tick.events.push(Event::Cancelled { at }),
        }
    }
}
