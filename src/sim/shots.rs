//! The player's shots in flight: they stop, pierce, bounce or are sent back (rules 7 to 11).

use std::ops::Range;

use glam::Vec2;
use hitframe_core::collide::{Hit, Mover, Obstacles, Pass, Ricochet, Sweep, TargetBox};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Hitbox};
use slotmap::new_key_type;
use smallvec::SmallVec;

use super::{Handle, World};
use crate::content::{Content, FIELD};

new_key_type! {
    pub(super) struct PiercedKey;
}

/// The enemies that one shot has gone through.
pub(super) type Pierced = SmallVec<[Handle; 4]>;

/// What lies left and right of the field, for things that bounce.
pub(super) const SIDES: [Rect; 2] =
    [Rect::from_xywh([-1e4, -1e4, 1e4, 2e4]), Rect::from_xywh([FIELD.max.x, -1e4, 1e4, 2e4])];

/// The `guard` boxes of the living.
struct Guards<'a>(&'a World, Pass<'a>);

impl Obstacles for Guards<'_> {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        let Self(world, collider) = self;
        collider.near(area, |TargetBox { target, box_index, rect, .. }| {
            let actor = &world.cast[world.cast.order()[target]];
            if actor.alive && actor.pose(&world.content).boxes[box_index].kind == BoxKind::Guard {
                visit(rect);
            }
        });
    }
}

/// What becomes of a shot that has met something.
#[derive(PartialEq)]
enum Fate {
    Stopped,
    GoesThrough,
    /// It bounces, if it can.
    Turned,
}

impl World {
    pub(super) fn shoot_enemies(&mut self, content: &Content) {
        self.targets.clear();
        for (_, actor) in self.cast.iter() {
            self.targets.push(actor.exposed_boxes(content, Hitbox::stops_shots));
        }
        // Lent out for the pass, so that a hit can change the rest of the world.
        let spare = self.collider.clone();
        let mut collider = std::mem::replace(&mut self.collider, spare);
        let targets = std::mem::take(&mut self.targets);
        let pass = collider.pass(&self.shots.moves, &content.shapes, &targets);
        let mut next = 0;
        for &hit in pass.hits() {
            self.fly_misses(content, pass, next..hit.bullet);
            self.fly_shot(content, pass, hit.bullet, Some(hit));
            next = hit.bullet + 1;
        }
        self.fly_misses(content, pass, next..self.shots.items.len());
        self.collider = collider;
        self.targets = targets;
    }

    /// Shots that hit no enemy on their straight move may still meet a wall or a side.
    fn fly_misses(&mut self, content: &Content, collider: Pass, shots: Range<usize>) {
        for index in shots {
            if self.land.is_some() || self.shots.items[index].bounces > 0 {
                self.fly_shot(content, collider, index, None);
            }
        }
    }

    /// `first` is what the pass found on its straight move.
    fn fly_shot(&mut self, content: &Content, collider: Pass, index: usize, first: Option<Hit>) {
        let (moves, kind) = (&self.shots.moves, &content.bullets[self.shots.items[index].kind]);
        let boxes = content.shapes.boxes(moves.shape(index));
        let mut flight = Ricochet::new(boxes, moves.start(index), moves.step(index));
        let mut next = first;
        let mut is_known = first.is_none_or(|hit| self.can_be_hit(content, index, hit.target, hit.box_index));
        loop {
            let (at, rest, bounces) = (flight.at(), flight.rest(), self.shots.items[index].bounces > 0);
            if !std::mem::take(&mut is_known) {
                let wanted = |it: TargetBox| self.can_be_hit(content, index, it.target, it.box_index);
                next = collider.first_hit(
                    Sweep::along(index, at, rest, &self.shots.moves, &content.shapes, collider.targets()),
                    wanted,
                );
            }
            let wall = Mover::new(boxes, at).first_touch(rest, &(self.walls(), bounces.then_some(SIDES)));
            if next.is_none() && wall.is_none() {
                return;
            }
            let mut turned = flight;
            let can_turn = bounces && turned.bounce(&((self.walls(), SIDES), Guards(self, collider)));
            let fate = match (next.filter(|hit| wall.is_none_or(|(time, _)| hit.time <= time)), wall) {
                (Some(hit), _) => self.meet_enemy(content, hit, at + rest * hit.time, flight.velocity()),
                (None, Some((time, cell))) => {
                    let broke = self.strike_wall(content, cell, kind.damage, cell.nearest_to(at + rest * time));
                    if broke && kind.pierces { Fate::GoesThrough } else { Fate::Turned }
                }
                (None, None) => Fate::Stopped,
            };
            if fate == Fate::Turned && can_turn {
                self.shots.items[index].bounces -= u8::from(turned.velocity() != flight.velocity());
                flight = turned;
                self.shots.moves.set_end(index, flight.at() + flight.rest(), flight.velocity());
            } else if fate != Fate::GoesThrough {
                self.shots.items[index].spent = true;
                return;
            }
        }
    }

    /// The dead absorb nothing, and a piercing shot passes the `hurt` boxes of an enemy that it has damaged.
    fn can_be_hit(&self, content: &Content, shot: usize, target: usize, box_index: usize) -> bool {
        let handle = self.cast.order()[target];
        let was_pierced = |key| {
            self.bearer(content, handle).is_some_and(|bearer| self.pierced[key].contains(&bearer))
                && self.cast[handle].pose(content).boxes[box_index].kind == BoxKind::Hurt
        };
        self.cast[handle].alive && !self.shots.items[shot].pierced.is_some_and(was_pierced)
    }

    fn meet_enemy(&mut self, content: &Content, hit: Hit, shot_at: Vec2, velocity: Vec2) -> Fate {
        let (handle, kind) = (self.cast.order()[hit.target], &content.bullets[self.shots.items[hit.bullet].kind]);
        let pose = self.cast[handle].pose(content);
        let hitbox = &pose.boxes[hit.box_index];
        let at = FIELD.nearest_to(hitbox.placed(pose.placement).nearest_to(shot_at));
        match self.strike(content, handle, hitbox, kind.damage, at, false) {
            Some(bearer) if kind.pierces => {
                let key =
                    *self.shots.items[hit.bullet].pierced.get_or_insert_with(|| self.pierced.insert(Pierced::new()));
                self.pierced[key].push(bearer);
                Fate::GoesThrough
            }
            None if hitbox.kind == BoxKind::Guard && !self.send_back(content, handle, at, velocity) => Fate::Turned,
            _ => Fate::Stopped,
        }
    }

    /// Whether the enemy is a paddle that is ready, and has returned the shot.
    fn send_back(&mut self, content: &Content, handle: Handle, at: Vec2, velocity: Vec2) -> bool {
        let actor = &mut self.cast[handle];
        let Some(paddle) = actor.current_state(content).returns.filter(|_| self.ticks >= actor.returns_from) else {
            return false;
        };
        actor.returns_from = self.ticks + paddle.every;
        let step = velocity.with_y(velocity.y.abs()).normalize_or(Vec2::Y) * paddle.speed;
        self.fire_plain(paddle.bullet, at, step);
        true
    }
}
