//! Enemy bullets, bodies and hazards against the ship: hits, shoves and grazes. All are swept relative to the ship's
//! own move.

use glam::Vec2;
use hitframe_core::collide::{Mover, time_of_contact};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::solids::Recoil;
use super::{Actor, Cause, Event, Pose, Status, World};
use crate::content::{Content, Layer};

/// Of the ship's `sensor` boxes, those with this name notice grazes.
const GRAZE: &str = "graze";

impl Actor {
    /// Whether its `attack` boxes can touch the ship at all. Ground enemies never ram it.
    fn can_ram(&self, content: &Content) -> bool {
        self.alive && content.enemies[self.kind].layer != Layer::Ground
    }

    /// The ship's box, its own as it lay when they met, and the index of its own.
    fn meets(&self, content: &Content, ship: Pose, ship_step: Vec2) -> Option<(Rect, Rect, usize)> {
        let step = self.step - ship_step;
        self.pose(content).boxes_of(BoxKind::Attack).find_map(|(index, body)| {
            let start = body.translated(-step);
            ship.boxes_of(BoxKind::Hurt).find_map(|(_, hurt)| {
                time_of_contact(start, step, hurt).map(|time| (hurt, start.translated(step * time as f32), index))
            })
        })
    }
}

impl World {
    /// The `attack` boxes that destroy or shove the ship, each with its last step.
    pub fn bodies(&self, content: &Content) -> impl Iterator<Item = (Rect, Vec2)> {
        let rammers = self.cast.iter().map(|(_, actor)| actor).filter(|actor| actor.can_ram(content));
        rammers.flat_map(|actor| actor.pose(content).boxes_of(BoxKind::Attack).map(|(_, rect)| (rect, actor.step)))
    }

    /// Makes some boxes that move with the ship the only target.
    pub(super) fn target_ship(&mut self, ship: Pose, wanted: impl Fn(&Hitbox) -> bool) {
        self.targets.clear();
        self.targets.push(ship.world_boxes(wanted));
        self.targets.set_moved(self.player.step);
    }

    pub(super) fn endanger_ship(&mut self, content: &Content) {
        let Some(ship) = self.ship_pose(content).filter(|_| self.player.status == Status::Flying) else { return };
        let body = self.body_on_ship(content, ship);
        if self.player.safety > 0 {
            return;
        }
        match self.bullet_on_ship(content, ship).or(body).or_else(|| self.hazard_on_ship(ship)) {
            Some((ship, threat, cause)) => self.strike_ship(content, ship, threat, cause),
            None => self.graze(content, ship),
        }
    }

    pub(super) fn strike_ship(&mut self, content: &Content, ship: Rect, threat: Rect, cause: Cause) {
        self.player.status = Status::Struck(content.rules.last_chance);
        self.events.push(Event::Struck { ship, threat, cause });
    }

    /// The ship's box and the bullet's, as they lay when they met.
    fn bullet_on_ship(&mut self, content: &Content, ship: Pose) -> Option<(Rect, Rect, Cause)> {
        self.target_ship(ship, |hitbox| hitbox.kind == BoxKind::Hurt);
        let hits = self.collider.find(&self.bullets.moves, &content.shapes, &self.targets);
        let hit = hits.iter().find(|hit| !self.bullets.items[hit.bullet].spent)?;
        self.bullets.items[hit.bullet].spent = true;
        let moves = &self.bullets.moves;
        let at = moves.start(hit.bullet) + moves.step(hit.bullet) * hit.time + self.player.step * (1.0 - hit.time);
        Some((
            ship.boxes[hit.box_index].placed(ship.placement),
            content.shapes.bounds(moves.shape(hit.bullet)).translated(at),
            Cause::Bullet(self.bullets.items[hit.bullet].kind),
        ))
    }

    /// The first that destroys it. Those that only shove it do so, once a state.
    fn body_on_ship(&mut self, content: &Content, ship: Pose) -> Option<(Rect, Rect, Cause)> {
        let mut deadly = None;
        for index in 0..self.cast.order().len() {
            let handle = self.cast.order()[index];
            let actor = &mut self.cast[handle];
            let met = actor.can_ram(content).then(|| actor.meets(content, ship, self.player.step));
            let Some((hurt, body, index)) = met.flatten() else { continue };
            match actor.current_state(content).shove {
                Some(_) if actor.has_shoved => {}
                Some(knock) => {
                    actor.has_shoved = true;
                    self.player.recoil = Recoil::new(knock, 1.0, self.player.at - actor.at);
                    self.events.push(Event::Shoved { at: hurt.center() });
                }
                None => {
                    let cause = Cause::Body { enemy: actor.kind, state: actor.state, frame: actor.frame, index };
                    deadly = deadly.or(Some((hurt, body, cause)));
                }
            }
        }
        deadly
    }

    fn hazard_on_ship(&self, ship: Pose) -> Option<(Rect, Rect, Cause)> {
        let (hazards, step) = (self.hazards()?, self.player.step - Vec2::Y * self.schedule.scroll_speed);
        ship.boxes_of(BoxKind::Hurt).find_map(|(_, hurt)| {
            let (time, cell) = Mover::new(&[hurt], -step).first_touch(step, &hazards)?;
            Some((hurt, cell.translated(step * (1.0 - time)), Cause::Hazard))
        })
    }

    /// Each bullet grazes once.
    fn graze(&mut self, content: &Content, ship: Pose) {
        self.target_ship(ship, |hitbox| hitbox.kind == BoxKind::Sensor && hitbox.name.as_deref() == Some(GRAZE));
        for hit in self.collider.find(&self.bullets.moves, &content.shapes, &self.targets) {
            let bullet = &mut self.bullets.items[hit.bullet];
            if !bullet.spent && !std::mem::replace(&mut bullet.grazed, true) {
                self.tally.grazes += 1;
                self.score.points += u64::from(content.rules.scoring.graze);
                self.events.push(Event::Grazed { at: self.bullets.moves.end(hit.bullet).midpoint(self.player.at) });
            }
        }
    }
}
