//! The barrels of a ship or a pod: when each fires, and where its shot, its beam or its pattern starts.

use glam::{Vec2, vec2};
use hitframe_core::collide::Mover;
use hitframe_core::geom::{RoundedRect, degrees_of, heading, rotation_of};
use hitframe_core::sprite::Id;

use super::Shots;
use super::aim::Aim;
use crate::content::{Ammunition, Barrel, BulletKind, Content, FIELD, Gun};
use crate::pattern::Script;
use crate::sim::barriers::Barriers;
use crate::sim::lasers::{BeamKey, BeamStart};
use crate::sim::pose::OwnBoxes;
use crate::sim::projectiles::{BarrelTick, Muzzle, PatternFrame, rotation_along};
use crate::sim::tick::Tick;
use crate::sim::{Event, Pose};

/// Which of a ship's lists of barrels is fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WeaponChoice {
    /// The power level, counted from 0.
    pub power: usize,
    pub is_focused: bool,
}

/// What all of one player's barrels share in one tick.
pub(super) struct Firing<'a, 'b> {
    pub tick: &'a mut Tick<'b>,
    pub shots: &'a mut Shots,
    pub aim: Aim<'a>,
    pub barriers: Barriers<'a>,
    /// The weapon with which the player fires, if the player does.
    pub weapon: Option<WeaponChoice>,
    /// The cosine and sine of the angle by which the ship's guns are turned.
    pub rotation: Vec2,
    /// The degrees by which they turned in the last tick.
    pub turn: f32,
}

/// The ship or the pod that a list of barrels is fixed to.
#[derive(Clone, Copy)]
pub(super) struct Mount<'a> {
    pub barrels: &'a [Barrel],
    pub pose: Pose<'a>,
    pub is_mirrored: bool,
}

#[derive(Clone, Debug, Default)]
struct BarrelState {
    /// The ticks until it can fire again.
    reload: u32,
    beam: Option<BeamKey>,
    /// The gun whose pattern `script` is running.
    gun: Option<Id<Gun>>,
    /// It is kept when it has ended, for its memory.
    script: Option<Script>,
}

/// The barrels of one mount. Those in the same place of different weapons share their reload.
#[derive(Clone, Debug, Default)]
pub(super) struct Guns {
    barrels: Vec<BarrelState>,
    /// The weapon with which they fired in the last tick, if they did.
    last_weapon: Option<WeaponChoice>,
}

impl Guns {
    /// Reloads, and fires each barrel that is ready if the player is firing. A lost ship has no `mount`.
    pub fn update(&mut self, firing: &mut Firing, mount: Option<Mount>) {
        for state in &mut self.barrels {
            state.reload = state.reload.saturating_sub(1);
            if firing.weapon != self.last_weapon {
                state.beam = None;
            }
        }
        self.last_weapon = firing.weapon;
        let Some(mount) = mount else { return };
        self.barrels.resize_with(mount.barrels.len().max(self.barrels.len()), BarrelState::default);
        for (index, state) in self.barrels.iter_mut().enumerate() {
            let barrel = mount.barrels.get(index);
            state.gun.take_if(|&mut gun| barrel.is_none_or(|barrel| barrel.fires != Ammunition::Pattern(gun)));
            if let Some(barrel) = barrel {
                state.fire(firing, mount, barrel);
            }
        }
    }

    /// Lets go of the beams and ends the patterns, and keeps the reloads.
    pub fn interrupt(&mut self) {
        self.last_weapon = None;
        for state in &mut self.barrels {
            state.beam = None;
            state.gun = None;
        }
    }

    /// Makes every barrel ready.
    pub fn reset(&mut self) {
        self.barrels.clear();
    }
}

impl BarrelState {
    fn fire(&mut self, firing: &mut Firing, mount: Mount, barrel: &Barrel) {
        let is_ready = firing.weapon.is_some() && self.reload == 0;
        if !is_ready && self.beam.is_none() && self.gun.is_none() {
            return;
        }
        let content = firing.tick.content;
        let pivot = mount.pose.placement.at;
        let offset = firing.rotation.rotate(mount.pose.offset_to(Some(&barrel.from)));
        let direction = if mount.is_mirrored { -barrel.direction } else { barrel.direction };
        match barrel.fires {
            Ammunition::Bullet { kind, speed } => {
                if firing.tick.admit_bullet(kind) {
                    let step = firing.rotation.rotate(heading(direction) * speed);
                    let at = muzzle(content, kind, step, pivot, offset, firing.barriers);
                    firing.shots.add(content, kind, at, step);
                    self.reload = barrel.every;
                    firing.tick.events.push(Event::ShipFired { at });
                }
            }
            Ammunition::Beam(kind) => {
                let origin = pivot + offset;
                self.beam.take_if(|&mut key| !firing.shots.beams_mut().hold(firing.tick, key, origin, firing.turn));
                if self.beam.is_none() && is_ready {
                    let direction = degrees_of(firing.rotation.rotate(heading(direction)));
                    let start = BeamStart { kind, owner: None, origin, direction, mirrored: mount.is_mirrored };
                    self.beam = firing.shots.beams_mut().start(firing.tick, start);
                    self.reload = barrel.every;
                }
            }
            Ammunition::Pattern(gun) => {
                if self.gun.is_none() {
                    self.start_pattern(content, gun);
                    self.reload = barrel.every;
                }
                let rotation = firing.rotation.rotate(rotation_of(direction));
                let frame = PatternFrame { is_mirrored: mount.is_mirrored != content.guns[gun].mirrored, rotation };
                let ahead = rotation.rotate(vec2(0.0, -FIELD.max.y));
                let at = match content.guns[gun].bullets.first() {
                    Some(&kind) => muzzle(content, kind, ahead, pivot, offset, firing.barriers),
                    None => pivot + offset,
                };
                self.run_pattern(firing, frame, FIELD.nearest_to(at), ahead);
            }
        }
    }

    fn start_pattern(&mut self, content: &Content, gun: Id<Gun>) {
        let pattern = &content.patterns[content.guns[gun].pattern];
        self.gun = Some(gun);
        match &mut self.script {
            Some(script) => script.restart(pattern, 0.0),
            None => self.script = Some(Script::emitter(pattern, 0.0)),
        }
    }

    /// A pattern runs on without its shots when the player lets go, so that tapping cannot skip its waits. With no
    /// enemy, it aims `ahead`.
    fn run_pattern(&mut self, firing: &mut Firing, frame: PatternFrame, at: Vec2, ahead: Vec2) {
        let (Some(gun), Some(script)) = (self.gun, &mut self.script) else { return };
        let target = firing.aim.nearest_to(at, &[]).unwrap_or(at + ahead);
        let muzzle = Muzzle { at, target, holds_fire: firing.weapon.is_none() };
        let BarrelTick { goes_on, has_fired } =
            firing.shots.scripts_mut().run_barrel(firing.tick, gun, frame, muzzle, script);
        if has_fired {
            firing.tick.events.push(Event::ShipFired { at });
        }
        if !goes_on {
            self.gun = None;
            self.reload = self.reload.max(script.wait());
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
