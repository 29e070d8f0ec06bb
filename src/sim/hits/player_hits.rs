//! Enemy bullets, lasers, bodies and hazards against a ship: hits, shoves and grazes, and what follows when the ship is lost.
//! All are swept relative to the ship's own move.

use glam::Vec2;
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::BoxKind;
use smallvec::SmallVec;

use super::{Collision, PassKind};
use crate::content::{Content, FIELD};
use crate::sim::barriers::first_touch;
use crate::sim::player::ShipLoss;
use crate::sim::projectiles::{EnemyBullets, Pickups};
use crate::sim::recoil::Recoil;
use crate::sim::stage::StageState;
use crate::sim::tick::Tick;
use crate::sim::{Actor, Cause, Enemies, Event, Lasers, Player, Pose, Status};

/// A laser that stays near the ship grazes once in this many ticks.
const LASER_GRAZE_TICKS: u32 = 6;

/// The ship's box and the box that struck it, as they lay when they met.
struct Contact {
    ship: RoundedRect,
    threat: RoundedRect,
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
    let laser = || {
        let mut hurt_boxes = ship.boxes_of(BoxKind::Hurt);
        hurt_boxes.find_map(|(_, hurt)| meet_lasers(content, bullets.lasers(), enemies, hurt, player.step()).next())
    };
    match bullet.or(body).or_else(laser).or_else(|| meet_hazards(content, stage, ship, player.step())) {
        Some(contact) => player.be_struck(tick, contact.ship, contact.threat, contact.cause),
        None => graze(tick, collision, player, ship, enemies, bullets),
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
    let hits = collision.against_ship(content, PassKind::Hurt, bullets.pool().moves(), ship, ship_step);
    let hit = hits.iter().find(|hit| !bullets.pool().is_spent(hit.bullet))?;
    bullets.spend(hit.bullet);
    let moves = bullets.pool().moves();
    let at = moves.start(hit.bullet) + moves.step(hit.bullet) * hit.time + ship_step * (1.0 - hit.time);
    let hurt = ship.place(&ship.boxes[hit.box_index]);
    let gap = |own: &RoundedRect| own.separation(hurt).distance;
    let threat = bullets.pool().boxes_at(content, hit.bullet, at).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    Some(Contact { ship: hurt, threat, cause: Cause::Bullet(bullets.pool().items()[hit.bullet].kind()) })
}

/// A contact for each laser that has met one of the ship's boxes. The beams of the dead touch nothing.
fn meet_lasers(
    content: &Content,
    lasers: &Lasers,
    enemies: &Enemies,
    ship: RoundedRect,
    ship_step: Vec2,
) -> impl Iterator<Item = Contact> {
    let live =
        lasers.beams().filter(|beam| beam.owner().and_then(|owner| enemies.get(owner)).is_some_and(Actor::is_alive));
    let beams = live.filter_map(move |beam| Some((beam.contact(content, ship, ship_step)?, Cause::Beam(beam.kind()))));
    let trails =
        lasers.trails().filter_map(move |trail| Some((trail.contact(ship, ship_step)?, Cause::Trail(trail.bullet()))));
    beams.chain(trails).map(move |(threat, cause)| Contact { ship, threat, cause })
}

/// Returns the first body that destroys the ship. Those that only shove it do so here, once in a state.
fn meet_bodies(tick: &mut Tick, player: &mut Player, ship: Pose, enemies: &mut Enemies) -> Option<Contact> {
    let content = tick.content;
    let mut deadly = None;
    for index in 0..enemies.count() {
        let handle = enemies.handle_at(index);
        let actor = &enemies[handle];
        let shove = actor.current_state(content).shove;
        if shove.is_none() && player.invulnerable_ticks() > 0 {
            continue;
        }
        let Some(contact) = meet_body(content, actor, ship, player.step()) else { continue };
        let away = player.at() - actor.at();
        match shove {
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
    let swing = actor.swing(content).relative_to(ship_step);
    for (index, body) in pose.boxes_of(BoxKind::Attack) {
        for (_, hurt) in ship.boxes_of(BoxKind::Hurt) {
            if let Some(time) = swing.time_of_contact(body, hurt) {
                let cause = Cause::Body { enemy: actor.kind(), state: actor.state(), frame: pose.frame_index, index };
                return Some(Contact { ship: hurt, threat: swing.shape_at(body, time), cause });
            }
        }
    }
    None
}

fn meet_hazards(content: &Content, stage: &StageState, ship: Pose, ship_step: Vec2) -> Option<Contact> {
    let hazards = stage.hazards(content)?;
    let step = ship_step - stage.schedule().scroll_step();
    ship.boxes_of(BoxKind::Hurt).find_map(|(_, hurt)| {
        let (time, cell) = first_touch(hurt.translated(-step), step, &hazards)?;
        Some(Contact { ship: hurt, threat: cell.translated(step * (1.0 - time)).into(), cause: Cause::Hazard })
    })
}

/// Each bullet grazes once, and each laser again and again.
fn graze(
    tick: &mut Tick,
    collision: &mut Collision,
    player: &mut Player,
    ship: Pose,
    enemies: &Enemies,
    bullets: &mut EnemyBullets,
) {
    for hit in collision.against_ship(tick.content, PassKind::Graze, bullets.pool().moves(), ship, player.step()) {
        if bullets.graze(hit.bullet) {
            count_graze(tick, player, bullets.pool().moves().end(hit.bullet));
        }
    }
    if tick.number.is_multiple_of(LASER_GRAZE_TICKS) {
        for (_, sensor) in ship.world_boxes(|hitbox| PassKind::Graze.tests(hitbox)) {
            for contact in meet_lasers(tick.content, bullets.lasers(), enemies, sensor, player.step()) {
                count_graze(tick, player, contact.threat.nearest_to(player.at()));
            }
        }
    }
}

fn count_graze(tick: &mut Tick, player: &mut Player, threat: Vec2) {
    tick.tally.grazes += 1;
    player.score.add(tick.content.rules.scoring.graze);
    tick.events.push(Event::Grazed { at: threat.midpoint(player.at()) });
}

/// The bounds of the `hurt` boxes of each ship that can be hit.
pub(in crate::sim) fn exposed_ships(tick: &Tick, players: &[Player]) -> SmallVec<[Rect; 2]> {
    let exposed = players.iter().filter(|player| player.invulnerable_ticks() == 0);
    let poses = exposed.filter_map(|player| player.ship_pose(tick.content, tick.number));
    poses
        .map(|pose| pose.boxes_of(BoxKind::Hurt).map(|(_, hurt)| hurt.bounds()).fold(Rect::NOTHING, Rect::union))
        .collect()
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
