//! The ship's blade: it damages each victim once a swing, knocks it back, and cuts or bats bullets (rule 10).

use glam::Vec2;
use hitframe_core::collide::{Obstacles, time_of_contact};
use hitframe_core::geom::{Rect, heading};
use hitframe_core::sprite::{BoxKind, Hitbox};
use smallvec::SmallVec;

use super::solids::Recoil;
use super::{Controls, Event, Handle, Pose, Status, World};
use crate::content::{Brick, Content, Layer};

/// The furthest from straight up that a batted shot goes, in degrees.
const WIDEST_BAT: f32 = 60.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Swing {
    age: u32,
    victims: SmallVec<[Handle; 8]>,
    bricks: SmallVec<[Brick; 16]>,
}

impl World {
    pub fn blade_pose<'a>(&self, content: &'a Content) -> Option<Pose<'a>> {
        let (blade, swing) = (content.ships[self.player.ship].blade.as_ref()?, self.swing.as_ref()?);
        Some(Pose::new(content, blade.clip, swing.age, self.player.at, None))
    }

    pub(super) fn swing_blade(&mut self, content: &Content, controls: Controls) {
        let (Some(blade), player) = (&content.ships[self.player.ship].blade, &mut self.player) else { return };
        player.blade_cooldown = player.blade_cooldown.saturating_sub(1);
        self.swing.take_if(|swing| {
            swing.age += 1;
            swing.age >= content.animation(blade.clip).length() || matches!(player.status, Status::Lost(_))
        });
        if controls.blade && player.blade_cooldown == 0 && player.status == Status::Flying {
            (self.swing, player.blade_cooldown) = (Some(Swing::default()), blade.cooldown);
            self.events.push(Event::Swung);
        }
    }

    pub(super) fn cut_with_blade(&mut self, content: &Content) {
        let active = self.blade_pose(content).filter(|pose| pose.boxes_of(BoxKind::Attack).next().is_some());
        let (Some(pose), Some(mut swing)) = (active, self.swing.take_if(|_| active.is_some())) else { return };
        self.cut_enemies(content, pose, &mut swing);
        self.cut_bricks(content, pose, &mut swing);
        self.cut_bullets(content, pose);
        self.swing = Some(swing);
    }

    /// It passes armour if it also reaches a `hurt` box, and goes for the softest.
    fn cut_enemies(&mut self, content: &Content, pose: Pose, swing: &mut Swing) {
        let Some(blade) = &content.ships[self.player.ship].blade else { return };
        for index in 0..self.cast.order().len() {
            let handle = self.cast.order()[index];
            let actor = &self.cast[handle];
            let (boxes, step) = (actor.pose(content).boxes, self.player.step - actor.step);
            let reaches = |rect| {
                let mut own = pose.boxes_of(BoxKind::Attack);
                own.any(|(_, own)| time_of_contact(own.translated(-step), step, rect).is_some())
            };
            let met = actor.exposed_boxes(content, Hitbox::stops_shots).filter(|&(_, rect)| reaches(rect));
            let softness = |(index, _): &(usize, Rect)| boxes[*index].damage_from(1.0);
            let Some((index, rect)) = met.min_by(|a, b| softness(b).total_cmp(&softness(a))) else { continue };
            let bearer = self.bearer(content, handle).unwrap_or(handle);
            // Armour on a part does not use up the swing's one blow at its owner.
            let victim = if boxes[index].kind == BoxKind::Hurt { bearer } else { handle };
            if swing.victims.contains(&victim) {
                continue;
            }
            swing.victims.push(victim);
            let (enemy, at) = (&content.enemies[actor.kind], rect.nearest_to(self.player.at));
            if actor.owner.is_none() && enemy.layer != Layer::Obstacle {
                self.cast[handle].recoil = Recoil::new(blade.knock, enemy.recoil, actor.at - self.player.at);
            }
            (self.cast[handle].bladed, self.cast[bearer].bladed) = (true, true);
            self.events.push(Event::Slashed { at });
            self.strike(content, handle, &boxes[index], blade.damage, at, true);
        }
    }

    fn cut_bricks(&mut self, content: &Content, pose: Pose, swing: &mut Swing) {
        let mut cells = SmallVec::<[Rect; 16]>::new();
        for (_, own) in pose.boxes_of(BoxKind::Attack) {
            self.walls().near(own, &mut |cell| {
                if let Some(brick) =
                    self.brick_in(cell).filter(|brick| own.overlaps(cell) && !swing.bricks.contains(brick))
                {
                    swing.bricks.push(brick);
                    cells.push(cell);
                }
            });
        }
        let damage = content.ships[self.player.ship].blade.as_ref().map_or(0.0, |blade| blade.damage);
        for cell in cells {
            self.strike_wall(content, cell, damage, cell.center());
        }
    }

    fn cut_bullets(&mut self, content: &Content, pose: Pose) {
        self.target_ship(pose, |hitbox| hitbox.kind == BoxKind::Attack);
        for hit in self.collider.find(&self.bullets.moves, &content.shapes, &self.targets) {
            let (bullet, moves) = (&mut self.bullets.items[hit.bullet], &self.bullets.moves);
            if std::mem::replace(&mut bullet.spent, true) {
                continue;
            }
            let at: Vec2 = moves.start(hit.bullet) + moves.step(hit.bullet) * hit.time;
            let Some(bat) = content.bullets[bullet.kind].bat else {
                self.events.push(Event::Cancelled { at });
                continue;
            };
            let direction = ((at.x - self.player.at.x) * content.rules.bat_turn).clamp(-WIDEST_BAT, WIDEST_BAT);
            let step = heading(direction) * bat.speed;
            self.shots.add(content, bat.bullet, at - step, step, None);
            self.events.push(Event::Batted { at });
        }
    }
}
