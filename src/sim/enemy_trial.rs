//! The editor's preview of an enemy: a real world with that enemy alone, and a ship that nothing can hit.

use std::sync::Arc;

use glam::{Vec2, vec2};
use hitframe_core::sprite::Id;

use super::firing_range::unseen_sprite;
use super::{Actor, Controls, Handle, Setup, World};
use crate::content::{
    BulletKind, Content, Difficulties, Difficulty, Enemy, FIELD, Gun, Next, Stage, State, TICKS_PER_SECOND,
};
use crate::pattern::Pattern;

/// The ticks between the end of a trial and its next start.
const REST_TICKS: u32 = TICKS_PER_SECOND;
const START: Vec2 = vec2(FIELD.max.x / 2.0, 170.0);

/// How much of its behaviour the enemy shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    /// It does all that it would in a stage.
    #[default]
    Whole,
    /// Each of its transitions leads back to the state that it starts in.
    State,
    /// It stays in that state in the middle of the field, and neither it nor its parts fire.
    Body,
    /// It stands still without its parts, and fires the gun of that state with this index over and over.
    Gun(usize),
    /// In its place, something unseen fires this pattern over and over, with bullets of this kind.
    Pattern(Id<Pattern>, Id<BulletKind>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrialSetup {
    pub enemy: Id<Enemy>,
    pub state: Id<State>,
    pub scope: Scope,
    pub difficulty: Difficulty,
    pub rank: f32,
    pub scenery: String,
}

pub struct EnemyTrial {
    world: World,
    /// The world before its first tick.
    start: World,
    actor: Option<Handle>,
    scope: Scope,
    /// The ticks for which nothing has been left to show.
    idle_ticks: u32,
}

impl EnemyTrial {
    pub fn new(game: &Content, setup: &TrialSetup) -> Self {
        let mut content = game.clone();
        restrict(&mut content, setup);
        let stage = Stage { scenery: setup.scenery.clone(), ranks: Some([setup.rank; 4]), ..Stage::default() };
        content.rules.stages = vec![content.stages.add("", stage)];
        content.rules.outro_ticks = u32::MAX;
        let attack = attack_of(&content.enemies[setup.enemy], setup.state);

        let game_setup = Setup { difficulty: setup.difficulty, ..Setup::default() };
        let mut start = World::new(Arc::new(content), game_setup).expect("the trial has a ship and a stage");
        start.make_invulnerable();
        let at = if setup.scope == Scope::Body { FIELD.center() } else { START };
        let actor = start.enemies.add(&start.content, setup.enemy, at, false);
        if let Some(actor) = actor {
            start.enemies.start_in(&start.content, actor, setup.state, attack);
        }
        let mut trial = Self { world: start.clone(), start, actor, scope: setup.scope, idle_ticks: 0 };
        trial.restart();
        trial
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The enemy, until it has gone.
    pub fn actor(&self) -> Option<&Actor> {
        self.world.enemies().get(self.actor?)
    }

    /// Starts again with the ship where it is, and plays the tick in which the parts are attached.
    pub fn restart(&mut self) {
        let ship = self.world.player().at();
        self.world = self.start.clone();
        self.world.players[0].hold_at(ship, Vec2::X);
        self.world.step(Controls::default());
        self.idle_ticks = 0;
    }

    /// Plays one tick. A second after the enemy has gone, or its gun and its bullets are done, it starts again.
    pub fn step(&mut self, controls: Controls) {
        self.world.step(controls);
        let is_done = match self.actor() {
            Some(actor) if matches!(self.scope, Scope::Gun(_) | Scope::Pattern(..)) => {
                !actor.is_firing() && self.world.bullets().is_empty()
            }
            actor => actor.is_none(),
        };
        self.idle_ticks = if is_done { self.idle_ticks + 1 } else { 0 };
        if self.idle_ticks > REST_TICKS {
            self.restart();
        }
    }
}

/// The attack of a boss that a state most likely belongs to: the last that starts at or before it in the file.
fn attack_of(enemy: &Enemy, state: Id<State>) -> Option<usize> {
    let boss = enemy.boss.as_ref()?;
    if [Some(boss.regroup), Some(boss.escape), enemy.dying].contains(&Some(state)) {
        return None;
    }
    let earlier = boss.attacks.iter().enumerate().filter(|(_, attack)| attack.state.index() <= state.index());
    earlier.rev().max_by_key(|(_, attack)| attack.state.index()).map(|(index, _)| index)
}

/// Takes out of the content what lies outside the trial's scope.
fn restrict(content: &mut Content, setup: &TrialSetup) {
    let enemy = &mut content.enemies[setup.enemy];
    let state = &mut enemy.states[setup.state];
    match setup.scope {
        Scope::Whole => {}
        Scope::State => {
            // A transition with no wait would start the state again in every tick.
            state.next.retain(|transition| transition.after > 0 || transition.animation_ends);
            for transition in &mut state.next {
                transition.to = Next::State(setup.state);
            }
        }
        Scope::Body => {
            *state = State { motion: None, next: Vec::new(), ..state.clone() };
            for state in content.enemies.items_mut().iter_mut().flat_map(|enemy| enemy.states.items_mut()) {
                state.guns.clear();
                state.beam_guns.clear();
                state.spawns.retain(|spawn| spawn.attached);
            }
        }
        Scope::Pattern(pattern, kind) => {
            let bullets = vec![kind; content.patterns[pattern].bullets.len()];
            let gun = Gun { pattern, bullets, from: None, frame: None, mirrored: false, on: Difficulties::of(&[]) };
            let state = State { guns: vec![content.guns.add("", gun)], ..State::default() };
            let sprite = content.sprites.add("", unseen_sprite());
            *enemy = Enemy { sprite, states: [("", state)].into_iter().collect(), ..Enemy::default() };
        }
        Scope::Gun(index) => {
            let guns = Vec::from_iter(state.guns.get(index).copied());
            for &gun in &guns {
                content.guns[gun].on.0.fill(true);
                content.guns[gun].frame = None;
            }
            *state = State { animation: state.animation, facing: state.facing, guns, ..State::default() };
            enemy.parts = Default::default();
        }
    }
    if setup.scope != Scope::Whole {
        for attack in content.enemies[setup.enemy].boss.iter_mut().flat_map(|boss| &mut boss.attacks) {
            attack.ticks = u32::MAX;
        }
    }
}
