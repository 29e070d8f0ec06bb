//! Live beams. A gun holds its beam on every tick, and a beam that is let go fades where it is.

use glam::Vec2;
use hitframe_core::collide::Swing;
use hitframe_core::geom::{RoundedRect, heading};
use hitframe_core::sprite::Id;
use slotmap::{SlotMap, new_key_type};

use crate::content::{BeamKind, Content};
use crate::sim::content_change::ContentChange;
use crate::sim::tick::Tick;
use crate::sim::{Event, Handle};

/// The most live beams of one side. Further ones are dropped, and counted.
const MAX_BEAMS: usize = 1024;

new_key_type! {
    pub(in crate::sim) struct BeamKey;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BeamPhase {
    /// The beam is a harmless line, and this share of its warning has passed.
    Warning(f32),
    /// The beam widens or burns, and does harm.
    Burning,
    /// The beam is harmless again, and has this share of its brightness left.
    Fading(f32),
}

/// What a gun says as it starts a beam.
pub(in crate::sim) struct BeamStart {
    pub kind: Id<BeamKind>,
    /// The enemy that fires it. A player's beam has none.
    pub owner: Option<Handle>,
    pub origin: Vec2,
    /// Its direction, in degrees.
    pub direction: f32,
    /// Whether its own turn goes the other way.
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Beam {
    kind: Id<BeamKind>,
    owner: Option<Handle>,
    origin: Vec2,
    direction: f32,
    mirrored: bool,
    /// The move of its origin in the last tick.
    step: Vec2,
    /// The degrees that it turned in the last tick.
    turn: f32,
    length: f32,
    previous_length: f32,
    age: u32,
    /// The age at which it began to fade.
    faded_at: Option<u32>,
    /// Whether its gun has held it in this tick.
    is_held: bool,
}

impl Beam {
    pub fn kind(&self) -> Id<BeamKind> {
        self.kind
    }

    /// The enemy that fired it, which may have gone since.
    pub fn owner(&self) -> Option<Handle> {
        self.owner
    }

    pub fn origin(&self) -> Vec2 {
        self.origin
    }

    /// The unit vector from its origin toward its tip.
    pub fn heading(&self) -> Vec2 {
        heading(self.direction)
    }

    /// The middle of its round tip.
    pub fn tip(&self) -> Vec2 {
        self.origin + self.heading() * self.length
    }

    /// Whether a wall or armour cuts it short.
    pub fn is_stopped(&self, content: &Content) -> bool {
        self.length < content.beams[self.kind].length
    }

    /// The degrees in each tick that it turns by itself, once its warning is over.
    pub fn own_turn(&self, content: &Content) -> Option<f32> {
        content.beams[self.kind].turn.map(|rate| if self.mirrored { -rate } else { rate })
    }

    pub fn phase(&self, content: &Content) -> BeamPhase {
        let kind = &content.beams[self.kind];
        match self.faded_at {
            Some(faded_at) => BeamPhase::Fading(1.0 - (self.age - faded_at + 1) as f32 / (kind.fade_ticks + 1) as f32),
            None if self.age < kind.warning_ticks => BeamPhase::Warning(self.age as f32 / kind.warning_ticks as f32),
            None => BeamPhase::Burning,
        }
    }

    /// Its capsule, as wide as it has grown. It does harm only while it is [`BeamPhase::Burning`].
    pub fn shape(&self, content: &Content) -> RoundedRect {
        self.capsule(content, self.length)
    }

    /// How it came to its place in the last tick.
    pub fn swing(&self) -> Swing {
        Swing::new(self.origin, self.step, self.turn)
    }

    /// Where it lay when it first met a `target` that has moved by `target_step` in this tick.
    pub(in crate::sim) fn contact(
        &self,
        content: &Content,
        target: RoundedRect,
        target_step: Vec2,
    ) -> Option<RoundedRect> {
        if self.phase(content) != BeamPhase::Burning {
            return None;
        }
        // Only the length that it had all through the tick is swept, so it cannot swing in behind what stopped it.
        let swept = self.capsule(content, self.length.min(self.previous_length));
        let swing = self.swing().relative_to(target_step);
        if let Some(time) = swing.time_of_contact(swept, target) {
            return Some(swing.shape_at(swept, time));
        }
        let whole = self.shape(content);
        whole.overlaps(target).then_some(whole)
    }

    /// Ends it at `length` from its origin for this tick.
    pub(in crate::sim) fn stop_at(&mut self, length: f32) {
        self.length = self.length.min(length);
    }

    fn capsule(&self, content: &Content, length: f32) -> RoundedRect {
        let kind = &content.beams[self.kind];
        let ticks_lit = (self.faded_at.unwrap_or(self.age) + 1).saturating_sub(kind.warning_ticks);
        let share = (ticks_lit as f32 / (kind.grow_ticks + 1) as f32).min(1.0);
        RoundedRect::capsule(self.origin, self.origin + self.heading() * length, kind.width * share / 2.0)
    }

    /// Ages it by a tick. Returns whether it is still there.
    fn advance(&mut self, kind: &BeamKind) -> bool {
        self.age += 1;
        self.step = Vec2::ZERO;
        self.turn = 0.0;
        self.is_held = false;
        self.previous_length = self.length;
        self.length = kind.length;
        if kind.burn_ticks.is_some_and(|burn| self.age >= kind.warning_ticks + kind.grow_ticks + burn) {
            self.faded_at.get_or_insert(self.age);
        }
        self.faded_at.is_none_or(|faded_at| self.age - faded_at < kind.fade_ticks)
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Beams(SlotMap<BeamKey, Beam>);

impl Beams {
    pub fn iter(&self) -> impl Iterator<Item = &Beam> {
        self.0.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Beam> {
        self.0.values_mut()
    }

    /// Starts a tick. The guns then hold or start their beams, and [`Self::let_go_of_the_rest`] follows.
    pub fn advance(&mut self, content: &Content) {
        self.0.retain(|_, beam| beam.advance(&content.beams[beam.kind]));
    }

    pub fn start(&mut self, tick: &mut Tick, start: BeamStart) -> Option<BeamKey> {
        if self.0.len() >= MAX_BEAMS {
            tick.tally.dropped_shots += 1;
            return None;
        }
        let BeamStart { kind, owner, origin, direction, mirrored } = start;
        let BeamKind { length, warning_ticks, .. } = tick.content.beams[kind];
        tick.events.push(if warning_ticks > 0 {
            Event::BeamWarned { at: origin }
        } else {
            Event::BeamLit { at: origin }
        });
        Some(self.0.insert(Beam {
            kind,
            owner,
            origin,
            direction,
            mirrored,
            step: Vec2::ZERO,
            turn: 0.0,
            length,
            previous_length: 0.0,
            age: 0,
            faded_at: None,
            is_held: true,
        }))
    }

    /// Keeps a beam on its gun, which has turned by `owner_turn` degrees. Returns false if the beam has ended.
    pub fn hold(&mut self, tick: &mut Tick, key: BeamKey, origin: Vec2, owner_turn: f32) -> bool {
        let Some(beam) = self.0.get_mut(key) else { return false };
        let warning_ticks = tick.content.beams[beam.kind].warning_ticks;
        beam.turn = match beam.own_turn(tick.content) {
            Some(rate) if beam.age > warning_ticks => rate,
            Some(_) => 0.0,
            None => owner_turn,
        };
        beam.direction = (beam.direction + beam.turn).rem_euclid(360.0);
        beam.step = origin - beam.origin;
        beam.origin = origin;
        beam.is_held = true;
        if beam.age == warning_ticks {
            tick.events.push(Event::BeamLit { at: origin });
        }
        true
    }

    /// Fades the beams that no gun has held in this tick. One that was still a warning just goes.
    pub fn let_go_of_the_rest(&mut self, content: &Content) {
        self.0.retain(|_, beam| {
            if !beam.is_held {
                beam.faded_at.get_or_insert(beam.age);
            }
            beam.is_held || beam.age > content.beams[beam.kind].warning_ticks
        });
    }

    pub(super) fn hot_reload(&mut self, change: ContentChange) {
        self.0.retain(|_, beam| {
            let Some(kind) = change.new_id(|content| &content.beams, beam.kind) else { return false };
            beam.kind = kind;
            true
        });
    }
}
