//! A player's shots against enemies and walls: they stop, pierce, bounce or are sent back (rules 7 to 11).

use std::ops::Range;

use glam::Vec2;
use hitframe_core::collide::{Hit, Mover, Obstacles, Pass, Ricochet, Sweep, TargetBox};
use hitframe_core::geom::{Rect, Separation};
use hitframe_core::sprite::BoxKind;

use super::Collision;
use super::damage::{Blow, PlayerTargets};
use super::strike_hits::{BoxRole, Striker};
use crate::content::{Content, FIELD};
use crate::sim::barriers::SIDES;
use crate::sim::player::Shots;
use crate::sim::pose::OwnBoxes;
use crate::sim::tick::Tick;
use crate::sim::{Enemies, Player, Score};

pub(super) fn resolve(tick: &mut Tick, collision: &mut Collision, player: &mut Player, targets: &mut PlayerTargets) {
    let count = player.shots().len();
    let pass = collision.against_enemies(tick.content, player.shots().moves(), targets.enemies);
    pass.hits().iter().for_each(|hit| player.shots.preload(hit.bullet));
    let striker = Striker::new(tick, targets.enemies, player.number(), player.at(), &mut player.strike);
    let mut volley = Volley { pass, shots: &mut player.shots, score: &mut player.score, striker, targets };
    let mut next = 0;
    for &hit in pass.hits() {
        volley.fly_misses(tick, next..hit.bullet);
        volley.fly(tick, hit.bullet, Some(hit));
        next = hit.bullet + 1;
    }
    volley.fly_misses(tick, next..count);
}

/// One player's shots in one tick, with the pass that has found their first hits.
struct Volley<'a, 'b> {
    pass: Pass<'a>,
    shots: &'a mut Shots,
    score: &'a mut Score,
    striker: Striker<'a>,
    targets: &'a mut PlayerTargets<'b>,
}

/// What becomes of a shot that has met something.
enum Response {
    Stop,
    Pierce,
    /// The shot bounces if it can, and stops if it cannot.
    Bounce,
}

impl Volley<'_, '_> {
    /// Shots that hit no enemy on their straight move may still meet a wall or a side.
    fn fly_misses(&mut self, tick: &mut Tick, shots: Range<usize>) {
        let has_walls = self.targets.stage.terrain().is_some();
        if !has_walls && !self.shots.can_any_bounce() {
            return;
        }
        for index in shots {
            if has_walls || self.shots.can_bounce(index) {
                self.fly(tick, index, None);
            }
        }
    }

    /// Flies one shot, a leg at a time. `first` is what the pass found on its straight move.
    fn fly(&mut self, tick: &mut Tick, index: usize, first: Option<Hit>) {
        if self.shots.pool().is_spent(index) {
            return;
        }
        let content = tick.content;
        let kind = &content.bullets[self.shots.pool().items()[index].kind()];
        let moves = self.shots.pool().moves();
        let is_plain = content.shapes.is_plain(moves.shape(index));
        let meets_walls = self.targets.stage.terrain().is_some() || self.shots.can_bounce(index);
        let boxes = &if meets_walls { self.shots.pool().own_boxes(content, index) } else { OwnBoxes::new() };
        let mut flight = Ricochet::new(boxes, moves.start(index), moves.step(index));
        let mut hit = match first {
            Some(hit) if !self.can_hit(tick, index, hit.target, hit.box_index) => self.next_hit(tick, index, flight),
            _ => first,
        };
        loop {
            let at = flight.at();
            let rest = flight.rest();
            let can_bounce = self.shots.can_bounce(index);
            let walls = self.targets.stage.walls(content);
            let wall = if meets_walls {
                Mover::new(boxes, at).first_touch(rest, &(walls, can_bounce.then_some(SIDES)))
            } else {
                None
            };
            if hit.is_none() && wall.is_none() {
                return;
            }
            let enemy_hit = hit.filter(|hit| wall.is_none_or(|(time, _)| hit.time <= time));
            // The bounce is worked out before the blow, which may remove what the shot bounces off.
            let mut bounced = flight;
            let has_bounced = can_bounce
                && match enemy_hit.and_then(|hit| self.round_contact(content, hit, at + rest * hit.time)) {
                    Some((time, contact)) => bounced.glance(time, contact),
                    None => {
                        let guards = Guards { content, pass: self.pass, enemies: self.targets.enemies };
                        bounced.bounce(&((walls, SIDES), is_plain.then_some(guards)))
                    }
                };

            let response = match (enemy_hit, wall) {
                (Some(hit), _) => self.meet_enemy(tick, hit, at + rest * hit.time, flight.velocity()),
                (None, Some((time, cell))) => {
                    let place = cell.nearest_to(at + rest * time);
                    let has_broken = self.targets.strike_wall(tick, self.score, cell, kind.damage, place);
                    if has_broken && kind.pierces { Response::Pierce } else { Response::Bounce }
                }
                (None, None) => Response::Stop,
            };
            match response {
                Response::Pierce => {}
                Response::Bounce if has_bounced => {
                    let has_turned = bounced.velocity() != flight.velocity();
                    flight = bounced;
                    self.shots.bounce(content, index, flight.at() + flight.rest(), flight.velocity(), has_turned);
                }
                Response::Bounce | Response::Stop => {
                    self.shots.spend(index);
                    return;
                }
            }
            hit = self.next_hit(tick, index, flight);
        }
    }

    /// The time of a hit, and how the shot at `shot_at` touches the box, unless both are plain.
    fn round_contact(&self, content: &Content, hit: Hit, shot_at: Vec2) -> Option<(f32, Separation)> {
        let pool = self.shots.pool();
        let pose = self.targets.enemies[self.targets.enemies.handle_at(hit.target)].pose(content);
        let struck = pose.place(&pose.boxes[hit.box_index]);
        if struck.is_plain() && content.shapes.is_plain(pool.moves().shape(hit.bullet)) {
            return None;
        }
        let contacts = pool.boxes_at(content, hit.bullet, shot_at).map(|own| own.separation(struck));
        Some((hit.time, contacts.min_by(|a, b| a.distance.total_cmp(&b.distance))?))
    }

    /// The first enemy that a shot can hit on the present leg of its flight.
    fn next_hit(&self, tick: &Tick, index: usize, flight: Ricochet) -> Option<Hit> {
        let moves = self.shots.pool().moves();
        let sweep = Sweep::along(index, flight.at(), flight.rest(), moves, &tick.content.shapes, self.pass.targets());
        self.pass.first_hit(sweep, |candidate| self.can_hit(tick, index, candidate.target, candidate.box_index))
    }

    /// The dead absorb nothing, and a piercing shot passes the `hurt` boxes of an enemy that it has damaged.
    fn can_hit(&self, tick: &Tick, index: usize, target: usize, box_index: usize) -> bool {
        let content = tick.content;
        let enemies = &*self.targets.enemies;
        let handle = enemies.handle_at(target);
        if self.shots.is_strike(index) && enemies[handle].is_alive() {
            match self.striker.role_of(tick, enemies, handle, &enemies[handle].pose(content).boxes[box_index]) {
                BoxRole::Window => return true,
                BoxRole::BeforeWindow => return false,
                BoxRole::Ordinary => {}
            }
        }
        let pierced = self.shots.pierced(index);
        let has_pierced = !pierced.is_empty()
            && enemies.hp_owner(content, handle).is_some_and(|hp_owner| pierced.contains(&hp_owner))
            && enemies[handle].pose(content).boxes[box_index].kind == BoxKind::Hurt;
        enemies[handle].is_alive() && !has_pierced
    }

    fn meet_enemy(&mut self, tick: &mut Tick, hit: Hit, shot_at: Vec2, velocity: Vec2) -> Response {
        let content = tick.content;
        let kind = &content.bullets[self.shots.pool().items()[hit.bullet].kind()];
        let actor = self.targets.enemies.handle_at(hit.target);
        let pose = self.targets.enemies[actor].pose(content);
        let hitbox = &pose.boxes[hit.box_index];
        let at = FIELD.nearest_to(pose.place(hitbox).nearest_to(shot_at));
        let blow = Blow { actor, box_index: hit.box_index, damage: kind.damage, at, by_blade: false };
        let is_strike = self.shots.is_strike(hit.bullet);
        let hp_owner = if is_strike {
            self.striker.strike(tick, self.score, self.targets, blow)
        } else {
            self.targets.strike_enemy(tick, self.score, blow)
        };
        match hp_owner {
            // A strike flies on through what it destroys, so that a small enemy cannot keep it from a window.
            Some(hp_owner) if is_strike && !self.targets.enemies[hp_owner].is_alive() => Response::Pierce,
            Some(hp_owner) if kind.pierces => {
                self.shots.pierce(hit.bullet, hp_owner);
                Response::Pierce
            }
            None if hitbox.kind == BoxKind::Guard => {
                let Some(shot_return) = self.targets.enemies.use_shot_return(tick, actor) else {
                    return Response::Bounce;
                };
                let step = velocity.with_y(velocity.y.abs()).normalize_or(Vec2::Y) * shot_return.speed;
                self.targets.bullets.fire(tick, shot_return.bullet, at, step);
                Response::Stop
            }
            _ => Response::Stop,
        }
    }
}

/// The plain `guard` boxes of the living, which plain shots bounce off as they do off walls.
struct Guards<'a> {
    content: &'a Content,
    pass: Pass<'a>,
    enemies: &'a Enemies,
}

impl Obstacles for Guards<'_> {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self.pass.near(area, |TargetBox { target, box_index, shape, .. }| {
            let actor = &self.enemies[self.enemies.handle_at(target)];
            if shape.is_plain() && actor.is_alive() && actor.pose(self.content).boxes[box_index].kind == BoxKind::Guard
            {
                visit(shape.rect());
            }
        });
    }
}
