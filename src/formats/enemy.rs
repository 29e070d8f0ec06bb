//! Compiles an enemy: its names become ids, and are checked against its sprite, its patterns and its parts.

use hitframe_core::files::Problem;
use hitframe_core::files::document::Fields;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, Id, Sprite, Table};

use super::bullets::bullet_kinds;
use super::kind::AssetKind;
use super::motion::{compile_move, compile_turn};
use super::references::{Lookup, References};
use super::values::ticks_in;
use super::written::{self, EnemyFile, Located, Name};
use crate::content::{
    Attack, BeamGun, Boss, BulletKind, Content, Difficulties, Enemy, Gun, Knock, Next, Part, ShotReturn, Spawn, State,
    Tow, Transition, Trigger, reachable,
};

/// What one enemy's file assumes about another enemy. It is checked when all have been read.
pub struct Assumption {
    enemy: Id<Enemy>,
    claim: Claim,
    /// The problem to report if the claim is false.
    otherwise: Problem,
}

enum Claim {
    /// The enemy has a transition that waits for this signal.
    WaitsFor(String),
    /// The enemy does not have this one among its parts, or among their parts.
    IsNotMadeOf(Id<Enemy>),
}

impl Assumption {
    pub fn check(self, enemies: &Table<Enemy>) -> Option<Problem> {
        let states = enemies[self.enemy].states.items();
        let holds = match &self.claim {
            // An enemy with no states is a placeholder, whose own file has been reported.
            Claim::WaitsFor(signal) => {
                states.is_empty()
                    || states.iter().flat_map(|state| &state.next).any(|next| next.signal.as_ref() == Some(signal))
            }
            Claim::IsNotMadeOf(whole) => !reachable([self.enemy], |id| enemies[id].part_enemies()).contains(whole),
        };
        if holds { None } else { Some(self.otherwise) }
    }
}

pub fn read_enemy(
    file: &Fields,
    id: Id<Enemy>,
    content: &mut Content,
    refs: &References,
    assumptions: &mut Vec<Assumption>,
) -> Enemy {
    let written = EnemyFile::read(file);
    let sprite = refs.sprite(&written.sprite.within(file), &content.sprites).map(|(id, sprite)| (id, sprite.clone()));
    let mut compiler = Compiler {
        file,
        id,
        sprite: sprite.as_ref().map(|(_, sprite)| sprite),
        state_names: written.states.names().iter().map(|name| (name, State::default())).collect(),
        parts: Table::default(),
        is_boss: written.boss.is_some(),
        content,
        refs,
        assumptions,
    };
    for (_, name, part) in written.parts.iter() {
        let part = compiler.part(part);
        compiler.parts.add(name, part);
    }
    let boss = written.boss.as_ref().map(|boss| compiler.boss(boss));
    Enemy {
        sprite: sprite.as_ref().map(|&(id, _)| id).unwrap_or_default(),
        has_window: compiler.sprite.is_some_and(|sprite| sprite.box_lists().flatten().any(|hitbox| hitbox.window)),
        hp: boss.as_ref().map(|boss| boss.hp_after(0)).or(written.hp),
        score: written.score.unwrap_or(0),
        layer: written.layer.unwrap_or_default(),
        flips: written.flips,
        explosion: written
            .explosion
            .as_ref()
            .map(|name| refs.effect(&name.within(file), &mut compiler.content.effects)),
        under: written.under,
        shade: written.shade.unwrap_or(0.0),
        recoil: written.recoil.unwrap_or(if boss.is_some() { 0.0 } else { 1.0 }),
        drops: written.drops.iter().map(|name| name.within(file).id("pick-up", &compiler.content.pickups)).collect(),
        states: written.states.iter().map(|(_, name, state)| (name, compiler.state(name, state))).collect(),
        dying: written.dying.as_ref().map(|name| compiler.state_named(name)),
        parts: compiler.parts,
        boss,
    }
}

struct Compiler<'a> {
    /// The file that the enemy was read from, which takes the problems.
    file: &'a Fields<'a>,
    id: Id<Enemy>,
    /// The enemy's sprite, or `None` if it is unknown or has problems.
    sprite: Option<&'a Sprite>,
    state_names: Table<State>,
    parts: Table<Part>,
    is_boss: bool,
    content: &'a mut Content,
    refs: &'a References<'a>,
    assumptions: &'a mut Vec<Assumption>,
}

/// A state's animation and its name, unless it could not be found.
type Showing<'a> = Option<(&'a str, &'a Animation)>;

impl Compiler<'_> {
    fn state_named(&self, name: &Name) -> Id<State> {
        name.within(self.file).id("state", &self.state_names)
    }

    fn bullet_named(&self, name: &Name) -> Id<BulletKind> {
        self.refs.id(AssetKind::Bullet, &name.within(self.file), &self.content.bullets)
    }

    /// Checks a point that must be on every frame of the sprite, since something stays attached to it.
    fn attachment_point(&self, point: Option<&Name>) -> Option<String> {
        let animations = self.sprite.into_iter().flat_map(|sprite| sprite.animations.iter());
        Some(point?.within(self.file).point_name(animations.map(|(_, name, animation)| (name, animation))))
    }

    /// Notes a claim about another enemy, with the problem to report at `name` if it is false.
    fn assume(&mut self, enemy: Id<Enemy>, claim: Claim, name: &Name, cause: String) {
        let problem = name.offset.map(|offset| self.file.problem_at(offset, cause));
        self.assumptions.extend(problem.map(|otherwise| Assumption { enemy, claim, otherwise }));
    }

    fn part(&mut self, part: &written::Part) -> Part {
        let enemy = self.refs.find(AssetKind::Enemy, &part.enemy.within(self.file), &self.content.enemies);
        if let Some(enemy) = enemy {
            self.assume(
                enemy,
                Claim::IsNotMadeOf(self.id),
                &part.enemy,
                "an enemy cannot be a part of itself".to_owned(),
            );
        }
        let behind = part.behind.as_ref().map(|name| name.within(self.file).id("earlier part", &self.parts));
        Part {
            enemy: enemy.unwrap_or_default(),
            at: self.attachment_point(part.at.as_ref()),
            mirrored: part.mirror,
            phase: part.phase.unwrap_or(0.0),
            tow: part.gap.map(|gap| Tow { behind, gap }),
        }
    }

    fn boss(&self, boss: &written::Boss) -> Boss {
        let attack = |attack: &written::Attack| Attack {
            name: attack.name.clone(),
            state: self.state_named(&attack.state),
            hp: attack.hp,
            ticks: ticks_in(attack.seconds),
            bonus: attack.bonus.unwrap_or(0),
        };
        Boss {
            name: boss.name.clone(),
            music: boss.music.as_ref().map(|name| self.refs.name(AssetKind::Music, &name.within(self.file))),
            attacks: boss.attacks.iter().map(attack).collect(),
            regroup: self.state_named(&boss.regroup),
            escape: self.state_named(&boss.escape),
        }
    }

    fn state(&mut self, name: &str, state: &written::State) -> State {
        let file = self.file;
        let full_name = format!("enemies/{}/{name}", self.content.enemies.name(self.id));
        let animation =
            self.sprite.and_then(|sprite| state.animation.within(file).find("animation", &sprite.animations));
        let showing =
            self.sprite.zip(animation).map(|(sprite, id)| (sprite.animations.name(id), &sprite.animations[id]));
        let boxes = self.sprite.zip(state.boxes.as_ref());
        let mut guns = Vec::new();
        let mut beam_guns = Vec::new();
        for gun in &state.guns {
            match gun {
                written::Gun::Pattern(gun) => guns.push(self.gun(&format!("{full_name}/{}", guns.len()), gun, showing)),
                written::Gun::Beam(gun) => beam_guns.push(self.beam_gun(gun, showing)),
            }
        }
        State {
            animation: animation.unwrap_or_default(),
            boxes: boxes.map(|(sprite, name)| name.within(file).id("override", &sprite.overrides)),
            motion: state.motion.as_ref().map(|motion| self.content.motions.add(&full_name, compile_move(motion))),
            facing: state.facing.unwrap_or_default(),
            turn: state.turn.map(compile_turn),
            guns,
            beam_guns,
            spawns: state.spawns.iter().map(|spawn| self.spawn(spawn)).collect(),
            signals: self.signals(&state.signals),
            shove: state.shove.map(|shove| Knock { distance: shove.distance, ticks: shove.ticks }),
            returns: state.returns.as_ref().map(|returns| self.shot_return(returns)),
            effect: state.effect.as_ref().map(|name| self.refs.effect(&name.within(file), &mut self.content.effects)),
            effect_every: state.effect_every.map(|ticks| ticks.max(1)),
            radio: state.radio.clone(),
            holds_stage: state.holds_stage,
            next: state.next.iter().map(|transition| self.transition(transition)).collect(),
        }
    }

    fn gun(&mut self, name: &str, gun: &written::PatternGun, showing: Showing) -> Id<Gun> {
        let pattern = self.refs.find(AssetKind::Pattern, &gun.pattern.within(self.file), &self.content.patterns);
        let labelled = gun.labels.iter().map(|(_, label, name)| (label, name.within(self.file)));
        let gun = Gun {
            pattern: pattern.unwrap_or_default(),
            bullets: bullet_kinds(gun.bullet.within(self.file), labelled, pattern, self.content, self.refs),
            from: gun.from.as_ref().map(|point| point.within(self.file).point_name(showing)),
            frame: gun.frame.as_ref().map(|frame| self.firing_frame(frame, showing)),
            mirrored: gun.mirror,
            on: Difficulties::of(&gun.on),
        };
        self.content.guns.add(name, gun)
    }

    fn beam_gun(&self, gun: &written::BeamGun, showing: Showing) -> BeamGun {
        BeamGun {
            beam: self.refs.id(AssetKind::Beam, &gun.beam.within(self.file), &self.content.beams),
            from: gun.from.as_ref().map(|point| point.within(self.file).point_name(showing)),
            trigger: match &gun.frame {
                Some(frame) => Trigger::Frame(self.firing_frame(frame, showing)),
                None => Trigger::Timer { after: gun.after.unwrap_or(0), every: gun.every },
            },
            direction: gun.direction.unwrap_or(0.0),
            aims: gun.aim,
            mirrored: gun.mirror,
            on: Difficulties::of(&gun.on),
        }
    }

    fn firing_frame(&self, frame: &Located<u32>, showing: Showing) -> usize {
        let index = frame.value as usize;
        if let (Some((_, animation)), Some(offset)) = (showing, frame.offset)
            && index >= animation.frames.len()
        {
            let last = animation.frames.len() - 1;
            self.file.refuse_at(offset, || format!("`frame` needs a whole number from 0 to {last}, not `{index}`"));
        }
        index
    }

    fn spawn(&self, spawn: &written::Spawn) -> Spawn {
        Spawn {
            enemy: self.refs.id(AssetKind::Enemy, &spawn.enemy.within(self.file), &self.content.enemies),
            from: self.attachment_point(spawn.from.as_ref()),
            attached: spawn.attached,
            phase: spawn.phase.unwrap_or(0.0),
            on: Difficulties::of(&spawn.on),
            mirrored: spawn.mirror,
        }
    }

    fn shot_return(&self, returns: &written::ShotReturn) -> ShotReturn {
        ShotReturn {
            bullet: self.bullet_named(&returns.bullet),
            speed: returns.speed,
            every: returns.every.unwrap_or(0),
        }
    }

    fn signals(&mut self, written: &Table<Name>) -> Vec<String> {
        let mut signals = vec![State::NO_SIGNAL.to_owned(); self.parts.items().len()];
        for (_, name, signal) in written.iter() {
            let Some(part) = signal.within(self.file).find_named(name, "part", &self.parts) else { continue };
            signals[part.index()].clone_from(&signal.value);
            let cause = format!("no state of the part `{name}` waits for the signal `{}`", signal.value);
            self.assume(self.parts[part].enemy, Claim::WaitsFor(signal.value.clone()), signal, cause);
        }
        signals
    }

    fn transition(&self, transition: &written::Transition) -> Transition {
        let parts_dead = transition.parts_dead.iter().map(|name| name.within(self.file).id("part", &self.parts));
        Transition {
            after: transition.after.unwrap_or(0),
            animation_ends: transition.animation_ends,
            hp_below: transition.hp_below,
            parts_dead: parts_dead.collect(),
            signal: transition.signal.as_ref().map(|signal| signal.value.clone()),
            ship_in: transition.ship_in.map(Rect::from_xywh),
            bladed: transition.bladed,
            hitframed: transition.hitframed,
            parried: transition.parried,
            hits: transition.hits.unwrap_or(0),
            hitframes: transition.hitframes.unwrap_or(0),
            blocked: transition.blocked,
            on: Difficulties::of(&transition.on),
            to: match transition.to.value.as_str() {
                EnemyFile::GONE => Next::Gone,
                EnemyFile::ATTACK if self.is_boss => Next::Attack,
                _ => Next::State(self.state_named(&transition.to)),
            },
        }
    }
}
