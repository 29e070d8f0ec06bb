//! A ship's guns: when each barrel fires, and where its shot or its beam starts.

use glam::Vec2;
use hitframe_core::collide::Mover;
use hitframe_core::geom::{RoundedRect, degrees_of, heading};
use hitframe_core::sprite::Id;

use super::Shots;
use super::ship::ShipState;
use crate::content::{Ammunition, BulletKind, Content};
use crate::sim::Event;
use crate::sim::barriers::Barriers;
use crate::sim::lasers::{BeamKey, BeamStart};
use crate::sim::pose::OwnBoxes;
use crate::sim::projectiles::rotation_along;
use crate::sim::tick::Tick;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BarrelState {
    /// The ticks until it can fire again.
    reload: u32,
    beam: Option<BeamKey>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Guns {
    /// The power level, counted from 0.
    pub power: usize,
    pub barrels: Vec<BarrelState>,
    /// The power level and the focus with which it fired in the last tick, if it did.
    pub last_weapon: Option<(usize, bool)>,
}

impl Guns {
    /// Reloads, and fires each barrel that is ready if the ship `is_firing`.
    pub fn update(
        &mut self,
        tick: &mut Tick,
        ship: &ShipState,
        is_firing: bool,
        barriers: Barriers,
        shots: &mut Shots,
    ) {
        let weapon = is_firing.then_some((self.power, ship.is_focused));
        for barrel in &mut self.barrels {
            barrel.reload = barrel.reload.saturating_sub(1);
            if weapon != self.last_weapon {
                barrel.beam = None;
            }
        }
        self.last_weapon = weapon;
        if is_firing {
            self.fire(tick, ship, barriers, shots);
        }
        shots.beams_mut().let_go_of_the_rest(tick.content);
    }

    fn fire(&mut self, tick: &mut Tick, ship: &ShipState, barriers: Barriers, shots: &mut Shots) {
        let content = tick.content;
        let Some(pose) = ship.pose(content, tick.number) else { return };
        let weapon = &content.ships[ship.kind].weapons[self.power];
        let barrels = if ship.is_focused { &weapon.focus } else { &weapon.spread };
        self.barrels.resize(barrels.len().max(self.barrels.len()), BarrelState::default());
        for (barrel, state) in barrels.iter().zip(&mut self.barrels) {
            if state.reload > 0 && state.beam.is_none() {
                continue;
            }
            let offset = ship.rotation.rotate(pose.offset_to(Some(&barrel.from)));
            match barrel.fires {
                Ammunition::Bullet { kind, speed } => {
                    if tick.admit_bullet(kind) {
                        let step = ship.rotation.rotate(heading(barrel.direction) * speed);
                        let at = muzzle(content, kind, step, ship.at, offset, barriers);
                        shots.add(content, kind, at, step);
                        state.reload = barrel.every;
                        tick.events.push(Event::ShipFired { at });
                    }
                }
                Ammunition::Beam(kind) => {
                    let origin = ship.at + offset;
                    state.beam.take_if(|&mut key| !shots.beams_mut().hold(tick, key, origin, ship.turn));
                    if state.beam.is_none() && state.reload == 0 {
                        let direction = degrees_of(ship.rotation.rotate(heading(barrel.direction)));
                        let start = BeamStart { kind, owner: None, origin, direction, mirrored: false };
                        state.beam = shots.beams_mut().start(tick, start);
                        state.reload = barrel.every;
                    }
                }
            }
        }
    }
}

/// Where a shot that flies by `step` starts: `offset` from the ship's `pivot`, but never beyond a wall that lies between.
pub(super) fn muzzle(
    content: &Content,
    kind: Id<BulletKind>,
    step: Vec2,
    pivot: Vec2,
    offset: Vec2,
    barriers: Barriers,
) -> Vec2 {
    let shaped_clip = &content.bullets[kind].shaped_clip;
    let shape = shaped_clip.shape_at(0, || content.animation(shaped_clip.clip));
    let boxes: OwnBoxes =
        content.shapes.placed(shape, Vec2::ZERO, rotation_along(step)).map(RoundedRect::bounds).collect();
    let wall = Mover::new(&boxes, pivot).first_touch(offset, &barriers);
    pivot + offset * wall.map_or(1.0, |(time, _)| time)
}
