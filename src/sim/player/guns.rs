//! A ship's guns: when each barrel fires, and where its shot starts.

use glam::Vec2;
use hitframe_core::collide::Mover;
use hitframe_core::geom::heading;

use super::Shots;
use super::ship::ShipState;
use crate::content::{Barrel, Content};
use crate::sim::Event;
use crate::sim::barriers::Barriers;
use crate::sim::tick::Tick;

#[derive(Clone, Debug, Default)]
pub(super) struct Guns {
    /// The power level, counted from 0.
    pub power: usize,
    /// The ticks until each barrel can fire again.
    pub reloads: Vec<u32>,
}

impl Guns {
    pub fn reload(&mut self) {
        for ticks in &mut self.reloads {
            *ticks = ticks.saturating_sub(1);
        }
    }

    /// Fires each barrel that is ready.
    pub fn fire(&mut self, tick: &mut Tick, ship: &ShipState, barriers: Barriers, shots: &mut Shots) {
        let content = tick.content;
        let Some(pose) = ship.pose(content, tick.number) else { return };
        let weapon = &content.ships[ship.kind].weapons[self.power];
        let barrels = if ship.is_focused { &weapon.focus } else { &weapon.spread };
        self.reloads.resize(barrels.len().max(self.reloads.len()), 0);
        for (barrel, reload) in barrels.iter().zip(&mut self.reloads) {
            if *reload > 0 || !tick.admit_bullet() {
                continue;
            }
            let offset = ship.rotation.rotate(pose.offset_to(Some(&barrel.from)));
            let at = muzzle(content, barrel, ship.at, offset, barriers);
            shots.add(content, barrel.bullet, at, ship.rotation.rotate(heading(barrel.direction) * barrel.speed));
            *reload = barrel.every;
            tick.events.push(Event::ShipFired { at });
        }
    }
}

/// Where a shot starts: `offset` from the ship's `pivot`, but never beyond a wall that lies between.
fn muzzle(content: &Content, barrel: &Barrel, pivot: Vec2, offset: Vec2, barriers: Barriers) -> Vec2 {
    let shaped_clip = &content.bullets[barrel.bullet].shaped_clip;
    let boxes = content.shapes.boxes(shaped_clip.shape_at(0, || content.animation(shaped_clip.clip)));
    let wall = Mover::new(boxes, pivot).first_touch(offset, &barriers);
    pivot + offset * wall.map_or(1.0, |(time, _)| time)
}
