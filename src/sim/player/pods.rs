//! The pods that fly with one player's ship.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use hitframe_core::geom::rotation_of;

use super::guns::{Firing, Guns, Mount};
use super::ship::ShipState;
use crate::content::{Clip, Content, FIELD, MAX_POD_FOLLOW, PodPlace};
use crate::sim::Pose;

#[derive(Clone, Debug)]
pub struct Pod {
    clip: Clip,
    is_mirrored: bool,
    at: Vec2,
    step: Vec2,
    /// How many of the ship's moves it is behind. This and `offset` approach those of its station.
    follow: u32,
    /// Its offset before its orbit turns that.
    offset: Vec2,
    guns: Guns,
}

impl Pod {
    /// Where its pivot is.
    pub fn at(&self) -> Vec2 {
        self.at
    }

    /// Its move in the last tick.
    pub fn step(&self) -> Vec2 {
        self.step
    }

    /// How it stands on the game's tick `now`.
    pub fn pose<'a>(&self, content: &'a Content, now: u32) -> Pose<'a> {
        let pose = Pose::new(content, self.clip, now, self.at, None);
        let scale = pose.placement.scale * vec2(if self.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        Pose { placement: pose.placement.with_scale(scale), ..pose }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pods {
    /// These share the indices of the weapon's pods.
    pods: Vec<Pod>,
    /// Where the ship's last moves ended, newest first.
    path: VecDeque<Vec2>,
    /// The ticks for which they have flown, by which all orbits keep in step.
    ticks: u32,
}

impl Pods {
    pub fn all(&self) -> &[Pod] {
        &self.pods
    }

    /// Takes them off the field. They come out of the ship again in the next tick.
    pub fn clear(&mut self) {
        self.pods.clear();
        self.path.clear();
    }

    /// Moves the pods of this `power` level, and fires their barrels.
    pub fn update(&mut self, firing: &mut Firing, ship: &ShipState, power: usize) {
        let content = firing.tick.content;
        let kinds = &content.ships[ship.kind].pods;
        if kinds.items().is_empty() || !ship.is_on_field() {
            self.clear();
            return;
        }
        self.ticks += 1;
        self.record_path(ship.at);
        let places = &content.ships[ship.kind].weapons[power].pods;
        self.pods.resize_with(places.len(), || Pod {
            clip: Clip::default(),
            is_mirrored: false,
            at: ship.at,
            step: Vec2::ZERO,
            follow: 0,
            offset: Vec2::ZERO,
            guns: Guns::default(),
        });
        for (pod, &PodPlace { kind, spread, focus, orbit, mirrored }) in self.pods.iter_mut().zip(places) {
            let kind = &kinds[kind];
            let (station, barrels) = if ship.is_focused { (focus, &kind.focus) } else { (spread, &kind.spread) };
            pod.clip = kind.clip;
            pod.is_mirrored = mirrored;
            pod.follow = station.follow.clamp(pod.follow.saturating_sub(1), pod.follow + 1);
            pod.offset = pod.offset.lerp(station.offset, kind.ease);
            let anchor = self.path[(pod.follow as usize).min(self.path.len() - 1)];
            let angle = f64::from(orbit) * f64::from(self.ticks) % 360.0;
            let at = FIELD.nearest_to(anchor + rotation_of(angle as f32).rotate(pod.offset));
            pod.step = at - pod.at;
            pod.at = at;
            let mount = Mount { barrels, pose: pod.pose(content, firing.tick.number), is_mirrored: mirrored };
            pod.guns.update(firing, Some(mount));
        }
    }

    fn record_path(&mut self, ship: Vec2) {
        if self.path.front() != Some(&ship) {
            self.path.truncate(MAX_POD_FOLLOW as usize);
            self.path.reserve(MAX_POD_FOLLOW as usize + 1 - self.path.len());
            self.path.push_front(ship);
        }
    }
}
