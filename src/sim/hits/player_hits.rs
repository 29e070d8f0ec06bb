//! Enemy bullets, bodies and hazards against a ship: hits, shoves and grazes, and what follows when the ship is lost.
//! All are swept relative to the ship's own move.

use glam::Vec2;
use hitframe_core::collide::{Mover, time_of_contact};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Hitbox};
use smallvec::SmallVec;

use super::Collision;
use crate::content::{Content, FIELD};
use crate::sim::player::ShipLoss;
use crate::sim::projectiles::{EnemyBullets, Pickups};
use crate::sim::recoil::Recoil;
use crate::sim::stage::StageState;
use crate::sim::tick::Tick;
use crate::sim::{Actor, Cause, Enemies, Event, Player, Pose, Status};

/// Of a ship's `sensor` boxes, those with this name notice grazes.
const GRAZE: &str = "graze";

/// The ship's box and the box that struck it, as they lay when they met.
struct Contact {
    ship: Rect,
    threat: Rect,
    cause: Cause,
}

pub(super) fn resolve(
    tick: &mut Tick,
    collision: &mut Collision,
    player: &mut Player,
    stage: &StageState,
    enemies: &mut Enemies,
    bullets: &mut EnemyBullets,
) {
    let content = tick.content;
    let Some(ship) = player.ship_pose(content, tick.number) else { return };
    if player.status() != Status::Flying {
        return;
    }
    // An invulnerable ship is still shoved.
    let body = meet_bodies(tick, player, ship, enemies);
    if player.invulnerable_ticks() > 0 {
        return;
    }
    let bullet = meet_bullets(content, collision, ship, player.step(), bullets);
    match bullet.or(body).or_else(|| meet_hazards(content, stage, ship, player.step())) {
        Some(contact) => player.be_struck(tick, contact.ship, contact.threat, contact.cause),
        None => graze(tick, collision, player, ship, bullets),
    }
}

/// Ends the first bullet that strikes the ship.
fn meet_bullets(
    content: &Content,
    collision: &mut Collision,
    ship: Pose,
    ship_step: Vec2,
    bullets: &mut EnemyBullets,
) -> Option<Contact> {
    let is_hurt = |hitbox: &Hitbox| hitbox.kind == BoxKind::Hurt;
    let hits = collision.against_ship(content, bullets.pool().moves(), ship, ship_step, is_hurt);
    let hit = hits.iter().find(|hit| !bullets.pool().is_spent(hit.bullet))?;
    bullets.spend(hit.bullet);
    let moves = bullets.pool().moves();
    let at = moves.start(hit.bullet) + moves.step(hit.bullet) * hit.time + ship_step * (1.0 - hit.time);
    Some(Contact {
        ship: ship.boxes[hit.box_index].placed(ship.placement),
        threat: content.shapes.bounds(moves.shape(hit.bullet)).translated(at),
        cause: Cause::Bullet(bullets.pool().items()[hit.bullet].kind()),
    })
}

/// Returns the first body that destroys the ship. Those that only shove it do so here, once in a state.
fn meet_bodies(tick: &mut Tick, player: &mut Player, ship: Pose, enemies: &mut Enemies) -> Option<Contact> {
    let content = tick.content;
    let mut deadly = None;
    for index in 0..enemies.count() {
        let handle = enemies.handle_at(index);
        let actor = &enemies[handle];
        let Some(contact) = meet_body(content, actor, ship, player.step()) else { continue };
        let away = player.at() - actor.at();
        match actor.current_state(content).shove {
            Some(knock) => {
                if enemies.use_shove(handle) {
                    player.knock_back(Recoil::new(knock, 1.0, away));
                    tick.events.push(Event::Shoved { at: contact.ship.center() });
                }
            }
            None => deadly = deadly.or(Some(contact)),
        }
    }
    deadly
}

fn meet_body(content: &Content, actor: &Actor, ship: Pose, ship_step: Vec2) -> Option<Contact> {
    if !actor.can_ram(content) {
        return None;
    }
    let pose = actor.pose(content);
    let step = actor.step() - ship_step;
    for (index, body) in pose.boxes_of(BoxKind::Attack) {
        let start = body.translated(-step);
        for (_, hurt) in ship.boxes_of(BoxKind::Hurt) {
            if let Some(time) = time_of_contact(start, step, hurt) {
                let cause = Cause::Body { enemy: actor.kind(), state: actor.state(), frame: pose.frame_index, index };
                return Some(Contact { ship: hurt, threat: start.translated(step * time as f32), cause });
            }
        }
    }
    None
}

fn meet_hazards(content: &Content, stage: &StageState, ship: Pose, ship_step: Vec2) -> Option<Contact> {
    let hazards = stage.hazards(content)?;
    let step = ship_step - stage.schedule().scroll_step();
    ship.boxes_of(BoxKind::Hurt).find_map(|(_, hurt)| {
        let (time, cell) = Mover::new(&[hurt], -step).first_touch(step, &hazards)?;
        Some(Contact { ship: hurt, threat: cell.translated(step * (1.0 - time)), cause: Cause::Hazard })
    })
}

/// Each bullet grazes once.
fn graze(tick: &mut Tick, collision: &mut Collision, player: &mut Player, ship: Pose, bullets: &mut EnemyBullets) {
    let is_graze = |hitbox: &Hitbox| hitbox.kind == BoxKind::Sensor && hitbox.name.as_deref() == Some(GRAZE);
    for hit in collision.against_ship(tick.content, bullets.pool().moves(), ship, player.step(), is_graze) {
        if bullets.graze(hit.bullet) {
            tick.tally.grazes += 1;
            player.score.add(tick.content.rules.scoring.graze);
            tick.events.push(Event::Grazed { at: bullets.pool().moves().end(hit.bullet).midpoint(player.at()) });
        }
    }
}

/// The bounds of the `hurt` boxes of each ship that can be hit.
pub(in crate::sim) fn exposed_ships(tick: &Tick, players: &[Player]) -> SmallVec<[Rect; 2]> {
    let exposed = players.iter().filter(|player| player.invulnerable_ticks() == 0);
    let poses = exposed.filter_map(|player| player.ship_pose(tick.content, tick.number));
    poses.map(|pose| pose.boxes_of(BoxKind::Hurt).map(|(_, rect)| rect).fold(Rect::NOTHING, Rect::union)).collect()
}

/// A lost ship clears the field of bullets, and drops the power that it has lost where the next ship can reach it.
pub(in crate::sim) fn lose_ship(
    tick: &mut Tick,
    loss: ShipLoss,
    enemies: &mut Enemies,
    bullets: &mut EnemyBullets,
    pickups: &mut Pickups,
) {
    if loss.lost_power {
        pickups.toss(tick, tick.content.rules.lost_power, loss.at.with_y(loss.at.y.min(FIELD.center().y)));
    }
    enemies.forfeit_no_miss_bonus();
    bullets.cancel(tick);
}
