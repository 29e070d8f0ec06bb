//! A live enemy, or a part of one.

use glam::Vec2;

use super::movement::Movement;
use super::{Fight, Handle, Pose};
use crate::content::{Clip, Content, Enemy, Entrance, Gun, Id, Part, PickupKind, State};
use crate::geom::heading;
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
    pub(super) lifetime: u32,
    /// Entered as its next turn starts, so that the frame that has collided is the one that is drawn.
    pub(super) next_state: Option<Id<State>>,
    pub(super) movement: Option<Movement>,
    pub(super) guns: Vec<(Id<Gun>, Script)>,
    /// In the order of [`Enemy::parts`].
    pub(super) parts: Vec<Option<Handle>>,
    pub(super) drop: Option<Id<PickupKind>>,
    pub(super) has_been_seen: bool,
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
    pub(super) fn point(self, owner: &Enemy) -> Option<&str> {
        match self {
            Self::Part(part) => Some(&owner.parts[part].at),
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
            lifetime: 0,
            next_state: Some(Id::new(0)),
            movement: None,
            guns: Vec::new(),
            parts: Vec::new(),
            drop: None,
            has_been_seen: false,
            gone: false,
        }
    }

    pub(super) fn entering(content: &Content, entrance: &Entrance) -> Self {
        let actor = Self::new(content, entrance.enemy, entrance.at, entrance.mirrored);
        Self {
            movement: entrance.motion.map(|motion| Movement::new(motion, entrance.at)),
            fight: actor.fight.map(|fight| Fight { scroll: entrance.scroll, ..fight }),
            drop: entrance.drop,
            ..actor
        }
    }

    pub(super) fn current_state<'a>(&self, content: &'a Content) -> &'a State {
        &content.enemies[self.kind].states[self.state]
    }

    pub fn pose<'a>(&self, content: &'a Content) -> Pose<'a> {
        let (enemy, state) = (&content.enemies[self.kind], self.current_state(content));
        let clip = Clip { sprite: enemy.sprite, animation: state.animation };
        let pose = Pose::new(content, clip, self.age, self.at, state.boxes);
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
