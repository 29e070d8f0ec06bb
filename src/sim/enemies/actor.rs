//! One live enemy, or one part of one.

use glam::{Vec2, vec2};
use hitframe_core::collide::Swing;
use hitframe_core::geom::{RoundedRect, heading};
use hitframe_core::sprite::{Hitbox, Id};

use super::course::Course;
use super::mount::Mount;
use super::progress::{Progress, StateHistory};
use super::{Fight, Opening};
use crate::content::{Attack, Clip, Content, Enemy, FIELD, Gun, Layer, PickupKind, State};
use crate::pattern::Script;
use crate::sim::lasers::BeamKey;
use crate::sim::recoil::Recoil;
use crate::sim::{Handle, Pose};

/// The direction in which an enemy's picture points, in degrees.
pub(super) const DOWN: f32 = 180.0;

#[derive(Clone, Debug)]
pub struct Actor {
    pub(super) kind: Id<Enemy>,
    pub(super) at: Vec2,
    pub(super) step: Vec2,
    /// The direction that it faces, in degrees.
    pub(super) facing: f32,
    /// The degrees by which its states' `turn` has turned it away from `facing`.
    pub(super) angle: f32,
    /// Its `angle` as its state began.
    pub(super) start_angle: f32,
    /// The cosine and sine of the turn of its picture, which follow from `facing` and `angle`.
    pub(super) rotation: Vec2,
    /// The degrees by which it turned in the last tick.
    pub(super) turn: f32,
    pub(super) mirrored: bool,
    pub(super) hp: f32,
    pub(super) is_alive: bool,
    pub(super) last_damaged: Option<u32>,
    pub(super) owner: Option<(Handle, Mount)>,
    pub(super) fight: Option<Fight>,
    pub(super) state: Id<State>,
    pub(super) age: u32,
    /// The index of the frame that its animation shows at that age.
    pub(super) frame: usize,
    /// The ticks since it appeared.
    pub(super) lifetime: u32,
    /// How many actors with no owner appeared before it in this stage.
    pub(super) number: u32,
    /// It enters this state as its next turn starts, so that the frame that has collided is the one that is drawn.
    pub(super) next_state: Option<Id<State>>,
    pub(super) course: Option<Course>,
    /// Where its point on its owner was in the last tick.
    pub(super) anchor: Vec2,
    /// Its place in its orbit or its sway, in degrees.
    pub(super) phase: f32,
    /// The radii of its orbit about its anchor.
    pub(super) radii: Vec2,
    pub(super) recoil: Recoil,
    /// Whether a wall stopped its last move.
    pub(super) is_blocked: bool,
    pub(super) history: StateHistory,
    /// Its latest window for a strike, if it has had one.
    pub(super) opening: Option<Opening>,
    /// Whether a parry of it, or of a part, has paid since its last HITFRAME.
    pub(super) has_paid_for_parry: bool,
    /// The tick from which it can send another shot back.
    pub(super) returns_from: u32,
    /// The guns that are firing, each with its running script.
    pub(super) guns: Vec<(Id<Gun>, Script)>,
    /// The beams that it holds, each with the index of its gun in [`State::beam_guns`].
    pub(super) beams: Vec<(usize, BeamKey)>,
    /// The actors of its parts, in the order of [`Enemy::parts`].
    pub(super) parts: Vec<Option<Handle>>,
    /// A pick-up that its wave adds to those that it drops.
    pub(super) extra_drop: Option<Id<PickupKind>>,
    /// The last tick on which it, or a part of it, was on the field.
    pub(super) last_seen: Option<u32>,
    /// Whether it leaves at the end of the tick.
    pub(super) is_finished: bool,
}

impl Actor {
    pub(super) fn new(content: &Content, kind: Id<Enemy>, at: Vec2, mirrored: bool) -> Self {
        let enemy = &content.enemies[kind];
        Self {
            kind,
            at,
            step: Vec2::ZERO,
            facing: DOWN,
            angle: 0.0,
            start_angle: 0.0,
            rotation: Vec2::X,
            turn: 0.0,
            mirrored,
            hp: enemy.hp.unwrap_or(0.0),
            is_alive: true,
            last_damaged: None,
            owner: None,
            fight: enemy.boss.is_some().then(Fight::default),
            state: Id::new(0),
            age: 0,
            frame: 0,
            lifetime: 0,
            number: 0,
            next_state: Some(Id::new(0)),
            course: None,
            anchor: at,
            phase: 0.0,
            radii: Vec2::ZERO,
            recoil: Recoil::default(),
            is_blocked: false,
            history: StateHistory::default(),
            opening: None,
            has_paid_for_parry: false,
            returns_from: 0,
            guns: Vec::new(),
            beams: Vec::new(),
            parts: Vec::new(),
            extra_drop: None,
            last_seen: None,
            is_finished: false,
        }
    }

    pub fn kind(&self) -> Id<Enemy> {
        self.kind
    }

    /// Where its pivot is.
    pub fn at(&self) -> Vec2 {
        self.at
    }

    /// Its move in the last tick.
    pub fn step(&self) -> Vec2 {
        self.step
    }

    /// The degrees by which its picture turned clockwise in the last tick.
    pub fn turn(&self) -> f32 {
        self.turn
    }

    pub fn hp(&self) -> f32 {
        self.hp
    }

    /// The dead touch nothing and never fire, though they may still be shown.
    pub fn is_alive(&self) -> bool {
        self.is_alive
    }

    /// The tick on which it was last damaged.
    pub fn last_damaged(&self) -> Option<u32> {
        self.last_damaged
    }

    /// The actor that it is attached to.
    pub fn owner(&self) -> Option<Handle> {
        self.owner.map(|(owner, _)| owner)
    }

    /// The actors of its parts, in the order of [`Enemy::parts`].
    pub fn parts(&self) -> &[Option<Handle>] {
        &self.parts
    }

    /// Whether the pattern of one of its guns is running.
    pub fn is_firing(&self) -> bool {
        !self.guns.is_empty()
    }

    /// How far it has got through its attacks, if it is a boss.
    pub fn fight(&self) -> Option<Fight> {
        self.fight
    }

    pub fn state(&self) -> Id<State> {
        self.state
    }

    /// The ticks that it has been in its state, and so in its animation.
    pub fn age(&self) -> u32 {
        self.age
    }

    pub fn current_state<'a>(&self, content: &'a Content) -> &'a State {
        &content.enemies[self.kind].states[self.state]
    }

    /// Its latest window for a strike, if it has had one.
    pub fn opening(&self) -> Option<Opening> {
        self.opening
    }

    // Most callers use a part of it, and only inlining leaves the rest out.
    #[inline(always)]
    pub fn pose<'a>(&self, content: &'a Content) -> Pose<'a> {
        let pose = Pose::on_frame(content, self.clip(content), self.frame, self.at, self.current_state(content).boxes);
        self.flipped_and_turned(content, pose)
    }

    /// The pose that it would have at an `age` in a `state`, where it now is.
    pub(super) fn pose_in<'a>(&self, content: &'a Content, state: Id<State>, age: u32) -> Pose<'a> {
        let enemy = &content.enemies[self.kind];
        let State { animation, boxes, .. } = enemy.states[state];
        self.flipped_and_turned(
            content,
            Pose::new(content, Clip { sprite: enemy.sprite, animation }, age, self.at, boxes),
        )
    }

    #[inline(always)]
    fn flipped_and_turned<'a>(&self, content: &Content, pose: Pose<'a>) -> Pose<'a> {
        let is_flipped = self.mirrored && content.enemies[self.kind].flips;
        Pose { placement: pose.placement.flipped(is_flipped, false).with_rotation(self.rotation), ..pose }
    }

    /// How its boxes came to their places in the last tick.
    pub fn swing(&self, content: &Content) -> Swing {
        let boxes_turn = content.sprites[content.enemies[self.kind].sprite].boxes_turn;
        Swing::new(self.at, self.step, if boxes_turn { self.turn } else { 0.0 })
    }

    /// Its `wanted` boxes that reach the field, since nothing off the field can be shot. Plain ones are cut to the field.
    pub fn exposed_boxes(
        &self,
        content: &Content,
        wanted: impl Fn(&Hitbox) -> bool,
    ) -> impl Iterator<Item = (usize, RoundedRect)> {
        let boxes = self.pose(content).world_boxes(wanted);
        // The exact test is needed only near the edges.
        let is_on_field = |shape: RoundedRect| {
            let is_well_inside = !shape.is_plain() && FIELD.inflated(Vec2::NEG_ONE).contains(shape.center());
            is_well_inside || shape.overlaps(FIELD.into())
        };
        let exposed = boxes.filter(move |&(_, shape)| self.is_alive && is_on_field(shape));
        exposed.map(|(index, shape)| {
            (index, if shape.is_plain() { shape.rect().intersection(FIELD).into() } else { shape })
        })
    }

    /// Whether its `attack` boxes can touch a ship at all. Those of ground enemies never do, nor those that are parried.
    pub fn can_ram(&self, content: &Content) -> bool {
        self.is_alive && content.enemies[self.kind].layer != Layer::Ground && !self.history.is_disarmed
    }

    pub(super) fn progress(&self) -> Progress {
        Progress { state: self.state, age: self.age, history: self.history }
    }

    /// The attack that is on or comes next, if it is a boss.
    pub(super) fn coming_attack<'a>(&self, content: &'a Content) -> Option<&'a Attack> {
        content.enemies[self.kind].boss.as_ref()?.attacks.get(self.fight?.attacks_over)
    }

    /// The factors that take a direction in its data to the field, and back.
    pub(super) fn mirror(&self) -> Vec2 {
        vec2(if self.mirrored { -1.0 } else { 1.0 }, 1.0)
    }

    /// The direction in which its picture points, in degrees.
    pub(super) fn direction(&self) -> f32 {
        self.facing + self.angle
    }

    pub(super) fn update_rotation(&mut self) {
        self.rotation = if self.direction() == DOWN { Vec2::X } else { -heading(self.direction()).perp() };
    }

    pub(super) fn cease_fire(&mut self) {
        self.guns.clear();
        self.beams.clear();
    }

    pub(super) fn clip(&self, content: &Content) -> Clip {
        Clip { sprite: content.enemies[self.kind].sprite, animation: self.current_state(content).animation }
    }

    /// Where a named point is in the world, or the pivot for no name. Points turn with the picture.
    pub(super) fn point(&self, content: &Content, name: Option<&str>) -> Vec2 {
        self.at + self.rotation.rotate(self.pose(content).offset_to(name))
    }

    /// Whether one of its owner's states let it out, as opposed to its being a part.
    pub(super) fn is_attached_spawn(&self) -> bool {
        matches!(self.owner, Some((_, Mount::Spawn(..))))
    }

    pub(super) fn set_age(&mut self, content: &Content, age: u32) {
        self.age = age;
        self.frame = content.animation(self.clip(content)).index_at(age);
    }

    pub(super) fn enter_state(&mut self, content: &Content, state: Id<State>) {
        self.state = state;
        self.age = 0;
        self.frame = 0;
        self.history = StateHistory::default();
        self.start_angle = self.angle;
        self.cease_fire();
        let is_moved_by_its_wave = self.lifetime == 0 && self.course.is_some();
        if let Some(motion) = self.current_state(content).motion
            && !is_moved_by_its_wave
        {
            self.course = Some(Course::new(motion, self.at));
        }
    }
}
