//! The ship's guns and its bomb.

use glam::Vec2;
use hitframe_core::collide::Mover;
use hitframe_core::geom::heading;

use super::{Controls, Event, Handle, Pose, Status, World};
use crate::content::{Barrel, Content};

/// A bomb that is going off.
#[derive(Clone, Debug)]
pub(super) struct Blast {
    pub at: Vec2,
    pub age: u32,
    pub victims: Vec<Handle>,
}

impl World {
    pub fn blast_pose<'a>(&self, content: &'a Content) -> Option<Pose<'a>> {
        let clip = content.ships[self.player.ship].bomb.clip;
        self.blast.as_ref().map(|blast| Pose::new(content, clip, blast.age, blast.at, None))
    }

    pub(super) fn use_weapons(&mut self, content: &Content, controls: Controls) {
        self.shots.advance(content);
        self.player.reloads.iter_mut().for_each(|ticks| *ticks = ticks.saturating_sub(1));
        if controls.shoot && self.player.status == Status::Flying {
            self.shoot(content);
        }

        self.swing_blade(content, controls);

        let length = content.animation(content.ships[self.player.ship].bomb.clip).length();
        self.blast =
            self.blast.take().map(|blast| Blast { age: blast.age + 1, ..blast }).filter(|blast| blast.age < length);
        let was_held = std::mem::replace(&mut self.player.bomb_was_held, controls.bomb);
        if controls.bomb && !was_held {
            self.bomb(content);
        }
    }

    fn shoot(&mut self, content: &Content) {
        let Some(pose) = self.ship_pose(content) else { return };
        let weapon = &content.ships[self.player.ship].weapons[self.player.power];
        let barrels = if self.player.focused { &weapon.focus } else { &weapon.spread };
        self.player.reloads.resize(barrels.len().max(self.player.reloads.len()), 0);
        for (index, barrel) in barrels.iter().enumerate() {
            if self.player.reloads[index] == 0 && self.admit_bullet() {
                let at = self.muzzle(content, barrel, pose.offset_to(Some(&barrel.from)));
                self.shots.add(content, barrel.bullet, at, heading(barrel.direction) * barrel.speed, None);
                self.player.reloads[index] = barrel.every;
                self.events.push(Event::ShipFired { at });
            }
        }
    }

    /// Where a shot starts: `offset` from the pivot, but never beyond a wall that lies between.
    fn muzzle(&self, content: &Content, barrel: &Barrel, offset: Vec2) -> Vec2 {
        let flipbook = &content.bullets[barrel.bullet].flipbook;
        let boxes = content.shapes.boxes(flipbook.shape_at(0, || content.animation(flipbook.clip)));
        let wall = Mover::new(boxes, self.player.at).first_touch(offset, &self.barriers());
        self.player.at + offset * wall.map_or(1.0, |(time, _)| time)
    }

    fn bomb(&mut self, content: &Content) {
        let player = &mut self.player;
        if player.bombs == 0 || self.blast.is_some() || matches!(player.status, Status::Lost(_)) {
            return;
        }
        player.bombs -= 1;
        player.status = Status::Flying;
        player.safety = player.safety.max(content.ships[player.ship].bomb.safety);
        self.blast = Some(Blast { at: player.at, age: 0, victims: Vec::new() });
        self.events.push(Event::Bombed { at: player.at });
        self.tally.bombs_used += 1;
        self.spoil_no_miss_bonus();
    }
}
