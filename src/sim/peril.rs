//! Enemy bullets and bodies against the ship: hits and grazes. All are swept relative to the ship's own move.

use super::{Event, Pose, Status, World};
use crate::collide::time_of_contact;
use crate::content::{BoxKind, Content, Hitbox};
use crate::geom::Rect;

/// Of the ship's `sensor` boxes, those with this name notice grazes.
const GRAZE: &str = "graze";

impl World {
    /// The `attack` boxes of living enemies, each with its last step.
    pub fn bodies(&self, content: &Content) -> impl Iterator<Item = (Rect, glam::Vec2)> {
        let living = self.cast.iter().map(|(_, actor)| actor).filter(|actor| actor.alive);
        living.flat_map(|actor| actor.pose(content).boxes_of(BoxKind::Attack).map(|(_, rect)| (rect, actor.step)))
    }

    /// Makes some of the ship's boxes the only target.
    pub(super) fn target_ship(&mut self, ship: Pose, wanted: impl Fn(&Hitbox) -> bool) {
        self.targets.clear();
        self.targets.push(ship.world_boxes(wanted));
        self.targets.set_moved(self.player.step);
    }

    pub(super) fn endanger_ship(&mut self, content: &Content) {
        let exposed = self.player.status == Status::Flying && self.player.safety == 0;
        let Some(ship) = self.ship_pose(content).filter(|_| exposed) else { return };
        match self.bullet_on_ship(content, ship).or_else(|| self.body_on_ship(content, ship)) {
            Some([ship, threat]) => {
                self.player.status = Status::Struck(content.rules.last_chance);
                self.events.push(Event::Struck { ship, threat });
            }
            None => self.graze(content, ship),
        }
    }

    /// The ship's box and the bullet's, as they lay when they met.
    fn bullet_on_ship(&mut self, content: &Content, ship: Pose) -> Option<[Rect; 2]> {
        self.target_ship(ship, |hitbox| hitbox.kind == BoxKind::Hurt);
        let hits = self.collider.find(&self.bullets.moves, &content.shapes, &self.targets);
        let hit = hits.iter().find(|hit| !self.bullets.items[hit.bullet].spent)?;
        self.bullets.items[hit.bullet].spent = true;
        let moves = &self.bullets.moves;
        let at = moves.start(hit.bullet) + moves.step(hit.bullet) * hit.time + self.player.step * (1.0 - hit.time);
        Some([
            ship.boxes[hit.box_index].placed(ship.placement),
            content.shapes.bounds(moves.shape(hit.bullet)).translated(at),
        ])
    }

    fn body_on_ship(&self, content: &Content, ship: Pose) -> Option<[Rect; 2]> {
        self.bodies(content).find_map(|(body, step)| {
            let step = step - self.player.step;
            let start = body.translated(-step);
            ship.boxes_of(BoxKind::Hurt).find_map(|(_, hurt)| {
                time_of_contact(start, step, hurt).map(|time| [hurt, start.translated(step * time as f32)])
            })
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
