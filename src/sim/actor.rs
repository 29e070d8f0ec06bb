//! A live enemy, or a part of one.

use glam::Vec2;
use hitframe_core::geom::heading;
use hitframe_core::sprite::Id;

use super::movement::Movement;
use super::solids::Recoil;
use super::{Fight, Handle, Pose};
use crate::content::{Clip, Content, Enemy, Entrance, FIELD, Gun, Part, PickupKind, State};
use crate::pattern::Script;

pub(super) const DOWN: f32 = 180.0;

#[derive(Clone, Debug)]
pub struct Actor {
    pub kind: Id<Enemy>,
    pub at: Vec2,
    /// Its move in the last tick.
    pub step: Vec2,
    /// Degrees.
    pub facing: f32,
    pub mirrored: bool,
    pub hp: f32,
    /// The dead touch nothing and never fire, though they may still be shown.
    pub alive: bool,
    /// The tick on which it was last damaged.
    pub last_damaged: Option<u32>,
    pub owner: Option<(Handle, Mount)>,
    pub fight: Option<Fight>,
    pub(super) state: Id<State>,
    /// Ticks in this state, and so in its animation.
    pub(super) age: u32,
    /// That of its animation at that age.
    pub(super) frame: usize,
    pub(super) lifetime: u32,
    /// Entered as its next turn starts, so that the frame that has collided is the one that is drawn.
    pub(super) next_state: Option<Id<State>>,
    pub(super) movement: Option<Movement>,
    /// Where its point on its owner was, and the degrees and radii of its orbit about that.
    pub(super) anchor: Vec2,
    pub(super) phase: f32,
    pub(super) radii: Vec2,
    pub(super) recoil: Recoil,
    /// A wall stopped its last move.
    pub(super) blocked: bool,
    /// In this state: the blade has struck it, and it has shoved the ship.
    pub(super) bladed: bool,
    pub(super) has_shoved: bool,
    /// The tick from which it can send another shot back.
    pub(super) returns_from: u32,
    pub(super) guns: Vec<(Id<Gun>, Script)>,
    /// In the order of [`Enemy::parts`].
    pub(super) parts: Vec<Option<Handle>>,
    pub(super) drop: Option<Id<PickupKind>>,
    /// The last tick on which it, or a part of it, was on the field.
    pub(super) last_seen: Option<u32>,
    /// It leaves at the end of the tick.
    pub(super) gone: bool,
}

/// What holds an actor to its owner.
#[derive(Clone, Copy, Debug)]
pub enum Mount {
    Part(Id<Part>),
    /// By its place in the spawns of one of the owner's states.
    Spawn(Id<State>, usize),
}

impl Mount {
    pub(super) fn part(self) -> Option<Id<Part>> {
        match self {
            Self::Part(part) => Some(part),
            Self::Spawn(..) => None,
        }
    }

    pub(super) fn point(self, owner: &Enemy) -> Option<&str> {
        match self {
            Self::Part(part) => owner.parts[part].at.as_deref(),
            Self::Spawn(state, index) => owner.states[state].spawns[index].from.as_deref(),
        }
    }
}

impl Actor {
    pub(super) fn new(content: &Content, kind: Id<Enemy>, at: Vec2, mirrored: bool) -> Self {
        let enemy = &content.enemies[kind];
        Self {
            kind,
            at,
            step: Vec2::ZERO,
            facing: DOWN,
            mirrored,
            hp: enemy.hp.unwrap_or(0.0),
            alive: true,
            last_damaged: None,
            owner: None,
            fight: enemy.boss.is_some().then(Fight::default),
            state: Id::new(0),
            age: 0,
            frame: 0,
            lifetime: 0,
            next_state: Some(Id::new(0)),
            movement: None,
            anchor: at,
            phase: 0.0,
            radii: Vec2::ZERO,
            recoil: Recoil::default(),
            blocked: false,
            bladed: false,
            has_shoved: false,
            returns_from: 0,
            guns: Vec::new(),
            parts: Vec::new(),
            drop: None,
            last_seen: None,
            gone: false,
        }
    }

    pub(super) fn entering(content: &Content, entrance: &Entrance, scrolled: f32) -> Self {
        let at = if entrance.site { entrance.at.with_y(FIELD.max.y + scrolled - entrance.at.y) } else { entrance.at };
        let actor = Self::new(content, entrance.enemy, at, entrance.mirrored);
        Self {
            movement: entrance.motion.map(|motion| Movement::new(motion, at)),
            fight: actor.fight.map(|fight| Fight { scroll: entrance.scroll, ..fight }),
            drop: entrance.drop,
            ..actor
        }
    }

    pub(super) fn current_state<'a>(&self, content: &'a Content) -> &'a State {
        &content.enemies[self.kind].states[self.state]
    }

    pub(super) fn clip(&self, content: &Content) -> Clip {
        Clip { sprite: content.enemies[self.kind].sprite, animation: self.current_state(content).animation }
    }

    pub(super) fn set_age(&mut self, content: &Content, age: u32) {
        (self.age, self.frame) = (age, content.animation(self.clip(content)).index_at(age));
    }

    #[inline]
    pub fn pose<'a>(&self, content: &'a Content) -> Pose<'a> {
        let (enemy, state) = (&content.enemies[self.kind], self.current_state(content));
        let pose = Pose::on_frame(content, self.clip(content), self.frame, self.at, state.boxes);
        Pose { placement: pose.placement.flipped(self.mirrored && enemy.flips, false), ..pose }
    }

    /// The cosine and sine of the angle by which its picture is turned.
    pub fn rotation(&self) -> Vec2 {
        if self.facing == DOWN { Vec2::X } else { -heading(self.facing).perp() }
    }

    /// Where a named point is in the world, or the pivot for no name. Points turn with the picture.
    pub(super) fn point(&self, content: &Content, name: Option<&str>) -> Vec2 {
        self.at + self.rotation().rotate(self.pose(content).offset_to(name))
    }
}
