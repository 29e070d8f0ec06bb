//! Live trails. Each is a chain of capsules through the last places of a bullet, its head.

use glam::Vec2;
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::Id;
use slotmap::{SlotMap, new_key_type};

use crate::content::{BulletKind, Content, MAX_TRAIL_TICKS, TrailKind};
use crate::sim::content_change::ContentChange;

/// A trail narrows over this share of its full length, at its tail.
const TAPER: f32 = 0.4;

new_key_type! {
    pub(in crate::sim) struct TrailKey;
}

#[derive(Clone, Debug)]
pub struct Trail {
    bullet: Id<BulletKind>,
    kind: TrailKind,
    /// The first `count` of these are the head's places, from the newest.
    places: [Vec2; MAX_TRAIL_TICKS as usize + 1],
    count: usize,
    /// Whether its head has moved it on in this tick.
    has_followed: bool,
}

impl Trail {
    /// The kind of its head.
    pub fn bullet(&self) -> Id<BulletKind> {
        self.bullet
    }

    pub fn kind(&self) -> TrailKind {
        self.kind
    }

    /// The head's last places, from the newest.
    pub fn places(&self) -> &[Vec2] {
        &self.places[..self.count]
    }

    /// An upright rectangle that holds all its capsules.
    pub fn bounds(&self) -> Rect {
        let places = self.places().iter().map(|&place| Rect::around(place, Vec2::splat(self.kind.width)));
        places.fold(Rect::NOTHING, Rect::union)
    }

    /// The capsules by which it hits, from the head to the tail.
    pub fn capsules(&self) -> impl Iterator<Item = RoundedRect> + Clone {
        self.places().windows(2).enumerate().map(|(index, ends)| {
            let from_tail = (self.count - 1 - index) as f32;
            let share = (from_tail / (self.kind.ticks as f32 * TAPER)).min(1.0);
            RoundedRect::capsule(ends[0], ends[1], self.kind.width * share / 2.0)
        })
    }

    /// The first of its capsules that a `target` has met, as that came to its place by `target_step`.
    pub(in crate::sim) fn contact(&self, target: RoundedRect, target_step: Vec2) -> Option<RoundedRect> {
        if !target.bounds().swept(-target_step).overlaps(self.bounds()) {
            return None;
        }
        let start = target.translated(-target_step);
        self.capsules().find(|&capsule| start.time_of_contact(target_step, capsule).is_some())
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Trails(SlotMap<TrailKey, Trail>);

impl Trails {
    pub fn iter(&self) -> impl Iterator<Item = &Trail> {
        self.0.values()
    }

    /// How many bullets they count as, toward the limit on live bullets.
    pub fn weight(&self) -> usize {
        self.iter().map(|trail| trail.kind.ticks as usize).sum()
    }

    /// Starts the trail of a new bullet, if its kind has one.
    pub fn start(&mut self, content: &Content, bullet: Id<BulletKind>, at: Vec2) -> Option<TrailKey> {
        let kind = content.bullets[bullet].trail?;
        Some(self.0.insert(Trail { bullet, kind, places: [at; _], count: 1, has_followed: false }))
    }

    /// Moves each trail on to where its head now is. One whose head has gone runs out, from its tail.
    pub fn follow(&mut self, heads: impl Iterator<Item = (TrailKey, Vec2)>) {
        if self.0.is_empty() {
            return;
        }
        for (key, head) in heads {
            let Some(trail) = self.0.get_mut(key) else { continue };
            trail.count = (trail.count + 1).min(trail.kind.ticks as usize + 1);
            trail.places.copy_within(..trail.count - 1, 1);
            trail.places[0] = head;
            trail.has_followed = true;
        }
        self.0.retain(|_, trail| {
            if !std::mem::take(&mut trail.has_followed) {
                trail.count -= 1;
            }
            trail.count > 1
        });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn hot_reload(&mut self, change: ContentChange) {
        self.0.retain(|_, trail| {
            let Some(bullet) = change.new_id(|content| &content.bullets, trail.bullet) else { return false };
            let Some(kind) = change.new.bullets[bullet].trail else { return false };
            trail.bullet = bullet;
            trail.kind = kind;
            true
        });
    }
}
