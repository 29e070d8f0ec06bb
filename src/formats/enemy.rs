//! Reads `enemies/NAME.toml`.

use hitframe_core::files::document::{Fields, Value};
use hitframe_core::files::{Problem, unknown_name};
use hitframe_core::sprite::{Animation, Id, Sprite, Table};

use super::kind::AssetKind;
use super::motion::{motion, turning};
use super::references::{Lookup, References};
use super::values::{ANGLES, POINTS, SPEEDS, TICKS, TICKS_FROM_ONE, difficulties, knock, seconds_as_ticks};
use crate::content::{
    Attack, BeamGun, Boss, BulletKind, Content, Enemy, Facing, Gun, Layer, Next, Part, ShotReturn, Spawn, State, Tow,
    Transition, Trigger,
};
use crate::pattern::Pattern;

const LAYERS: [(&str, Layer); 4] =
    [("ground", Layer::Ground), ("obstacle", Layer::Obstacle), ("air", Layer::Air), ("fire", Layer::Fire)];
const FACINGS: [(&str, Facing); 5] = [
    ("down", Facing::Down),
    ("forward", Facing::Forward),
    ("ship", Facing::Ship),
    ("outward", Facing::Outward),
    ("owner", Facing::Owner),
];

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
            Claim::IsNotMadeOf(whole) => !is_made_of(self.enemy, *whole, enemies),
        };
        if holds { None } else { Some(self.otherwise) }
    }
}

/// Whether `part` is the enemy itself, one of its parts, or a part of those.
fn is_made_of(enemy: Id<Enemy>, part: Id<Enemy>, enemies: &Table<Enemy>) -> bool {
    let mut found = vec![enemy];
    let mut next = 0;
    while let Some(&enemy) = found.get(next) {
        for inner in enemies[enemy].parts.items() {
            if !found.contains(&inner.enemy) {
                found.push(inner.enemy);
            }
        }
        next += 1;
    }
    found.contains(&part)
}

pub fn read_enemy(
    file: &Fields,
    id: Id<Enemy>,
    content: &mut Content,
    refs: &References,
    assumptions: &mut Vec<Assumption>,
) -> Enemy {
    let sprite = refs.sprite(&file.need("sprite"), &content.sprites).map(|(id, sprite)| (id, sprite.clone()));
    let states: Vec<_> = file.need("states").entries().collect();
    if states.is_empty() {
        file.refuse("an enemy needs at least one state");
    }
    let boss = file.get("boss");
    let mut reader = Reader {
        id,
        sprite: sprite.as_ref().map(|(_, sprite)| sprite),
        state_names: states.iter().map(|&(name, _)| (name, State::default())).collect(),
        parts: Table::default(),
        is_boss: boss.is_some(),
        content,
        refs,
        assumptions,
    };
    for (name, value) in file.each_named("parts") {
        let part = reader.part(&value.fields());
        reader.parts.add(name, part);
    }
    let boss = boss.map(|boss| reader.boss(&boss.fields()));
    Enemy {
        sprite: sprite.as_ref().map(|&(id, _)| id).unwrap_or_default(),
        has_window: reader.sprite.is_some_and(has_window),
        hp: boss.as_ref().map(|boss| boss.hp_after(0)).or_else(|| file.get("hp").map(|hp| hp.positive())),
        score: file.whole_or("score", 0, POINTS),
        layer: file.choice_or_default("layer", &LAYERS),
        flips: file.flag("flips"),
        explosion: file.get("explosion").map(|effect| refs.effect(&effect, &mut reader.content.effects)),
        under: file.flag("under"),
        shade: file.number_or("shade", 0.0, 0.0..=1.0),
        recoil: file.number_or("recoil", if boss.is_some() { 0.0 } else { 1.0 }, 0.0..=100.0),
        drops: file.each("drops").map(|drop| drop.id("pick-up", &reader.content.pickups)).collect(),
        states: states.iter().map(|(name, state)| (*name, reader.state(name, &state.fields()))).collect(),
        dying: file.get("dying").map(|state| state.id("state", &reader.state_names)),
        parts: reader.parts,
        boss,
    }
}

fn has_window(sprite: &Sprite) -> bool {
    let frames = sprite.animations.items().iter().flat_map(|animation| &animation.frames);
    let lists = frames.map(|frame| &frame.boxes).chain(sprite.overrides.items()).chain([&sprite.boxes]);
    lists.flatten().any(|hitbox| hitbox.window)
}

struct Reader<'a> {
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

impl Reader<'_> {
    /// Reads a point that must be on every frame of the sprite, since something stays attached to it.
    fn attachment_point(&self, point: &Value) -> String {
        let animations = self.sprite.into_iter().flat_map(|sprite| sprite.animations.iter());
        point.point_name(animations.map(|(_, name, animation)| (name, animation)))
    }

    fn part(&mut self, fields: &Fields) -> Part {
        let name = fields.need("enemy");
        let enemy = self.refs.find(AssetKind::Enemy, &name, &self.content.enemies);
        self.assumptions.extend(enemy.map(|enemy| Assumption {
            enemy,
            claim: Claim::IsNotMadeOf(self.id),
            otherwise: name.problem("an enemy cannot be a part of itself".to_owned()),
        }));
        let behind = fields.get("behind").map(|part| part.id("earlier part", &self.parts));
        let gap = if behind.is_some() { Some(fields.need("gap")) } else { fields.get("gap") };
        Part {
            enemy: enemy.unwrap_or_default(),
            at: fields.get("at").map(|point| self.attachment_point(&point)),
            mirrored: fields.flag("mirror"),
            phase: phase(fields),
            tow: gap.map(|gap| Tow { behind, gap: gap.positive() }),
        }
    }

    fn boss(&self, fields: &Fields) -> Boss {
        let attack = |value: Value| {
            let fields = value.fields();
            Attack {
                name: fields.need("name").string(),
                state: fields.need("state").id("state", &self.state_names),
                hp: fields.need("hp").positive(),
                ticks: seconds_as_ticks(&fields.need("seconds")),
                bonus: fields.whole_or("bonus", 0, POINTS),
            }
        };
        Boss {
            name: fields.need("name").string(),
            music: fields.get("music").map(|music| self.refs.name(AssetKind::Music, &music)),
            attacks: fields.need("attacks").at_least_one().map(attack).collect(),
            regroup: fields.need("regroup").id("state", &self.state_names),
            escape: fields.need("escape").id("state", &self.state_names),
        }
    }

    fn state(&mut self, name: &str, fields: &Fields) -> State {
        if ["attack", "gone"].contains(&name) {
            fields.refuse(format!("a state cannot be called `{name}`, which has a meaning of its own after `to`"));
        }
        let full_name = format!("enemies/{}/{name}", self.content.enemies.name(self.id));
        let animation = fields.need("animation");
        let boxes = fields.get("boxes");
        let animation = self.sprite.and_then(|sprite| animation.find("animation", &sprite.animations));
        let showing =
            self.sprite.zip(animation).map(|(sprite, id)| (sprite.animations.name(id), &sprite.animations[id]));
        let (beam_guns, guns): (Vec<_>, Vec<_>) =
            fields.each("guns").map(|gun| gun.fields()).partition(|gun| gun.get("beam").is_some());
        State {
            animation: animation.unwrap_or_default(),
            boxes: self.sprite.zip(boxes).map(|(sprite, boxes)| boxes.id("override", &sprite.overrides)),
            motion: fields.get("move").map(|value| self.content.motions.add(&full_name, motion(&value))),
            facing: fields.choice_or_default("facing", &FACINGS),
            turn: fields.get("turn").map(|value| turning(&value)),
            guns: (0..)
                .zip(&guns)
                .map(|(index, gun)| self.gun(&format!("{full_name}/{index}"), gun, showing))
                .collect(),
            beam_guns: beam_guns.iter().map(|gun| self.beam_gun(gun, showing)).collect(),
            spawns: fields.each("spawns").map(|spawn| self.spawn(&spawn.fields())).collect(),
            signals: self.signals(fields),
            shove: fields.get("shove").map(|shove| knock(&shove)),
            returns: fields.get("returns").map(|value| self.shot_return(&value.fields())),
            effect: fields.get("effect").map(|effect| self.refs.effect(&effect, &mut self.content.effects)),
            effect_every: fields.get("effect_every").map(|ticks| ticks.whole(TICKS).max(1)),
            radio: fields.get("radio").map(|line| line.string()),
            holds_stage: fields.flag("holds_stage"),
            next: fields.each("next").map(|next| self.transition(&next.fields())).collect(),
        }
    }

    fn gun(&mut self, name: &str, fields: &Fields, showing: Showing) -> Id<Gun> {
        let pattern = self.refs.find(AssetKind::Pattern, &fields.need("pattern"), &self.content.patterns);
        let gun = Gun {
            pattern: pattern.unwrap_or_default(),
            bullets: self.bullet_kinds(fields, pattern),
            from: fields.get("from").map(|point| point.point_name(showing)),
            frame: firing_frame(fields, showing),
            mirrored: fields.flag("mirror"),
            on: difficulties(fields),
        };
        self.content.guns.add(name, gun)
    }

    fn beam_gun(&self, fields: &Fields, showing: Showing) -> BeamGun {
        let timer = || Trigger::Timer {
            after: fields.whole_or("after", 0, TICKS),
            every: fields.get("every").map(|ticks| ticks.whole(TICKS_FROM_ONE)),
        };
        BeamGun {
            beam: self.refs.id(AssetKind::Beam, &fields.need("beam"), &self.content.beams),
            from: fields.get("from").map(|point| point.point_name(showing)),
            trigger: firing_frame(fields, showing).map_or_else(timer, Trigger::Frame),
            direction: fields.number_or("direction", 0.0, ANGLES),
            aims: fields.flag("aim"),
            mirrored: fields.flag("mirror"),
            on: difficulties(fields),
        }
    }

    /// The kind of each of the pattern's bullets. It is the gun's `bullet`, unless `labels` names another for it.
    fn bullet_kinds(&self, gun: &Fields, pattern: Option<Id<Pattern>>) -> Vec<Id<BulletKind>> {
        let bullets = pattern.map_or(&[][..], |id| &self.content.patterns[id].bullets);
        let labels = || bullets.iter().map(|bullet| bullet.label.as_deref());
        let kind_named = |value: &Value| self.refs.id(AssetKind::Bullet, value, &self.content.bullets);
        let mut kinds = vec![kind_named(&gun.need("bullet")); bullets.len()];
        for (label, value) in gun.each_named("labels") {
            if !bullets.is_empty() && !labels().any(|known| known == Some(label)) {
                value.refuse(unknown_name("bullet label", label, labels().flatten()));
            }
            let kind = kind_named(&value);
            for (slot, known) in kinds.iter_mut().zip(labels()) {
                if known == Some(label) {
                    *slot = kind;
                }
            }
        }
        kinds
    }

    fn spawn(&self, fields: &Fields) -> Spawn {
        Spawn {
            enemy: self.refs.id(AssetKind::Enemy, &fields.need("enemy"), &self.content.enemies),
            from: fields.get("from").map(|point| self.attachment_point(&point)),
            attached: fields.flag("attached"),
            phase: phase(fields),
            on: difficulties(fields),
            mirrored: fields.flag("mirror"),
        }
    }

    fn shot_return(&self, fields: &Fields) -> ShotReturn {
        ShotReturn {
            bullet: self.refs.id(AssetKind::Bullet, &fields.need("bullet"), &self.content.bullets),
            speed: fields.need("speed").number(SPEEDS),
            every: fields.whole_or("every", 0, TICKS),
        }
    }

    fn signals(&mut self, fields: &Fields) -> Vec<String> {
        let mut signals = vec![State::NO_SIGNAL.to_owned(); self.parts.items().len()];
        for (name, value) in fields.each_named("signals") {
            let (Some(part), Some(signal)) = (value.find_named(name, "part", &self.parts), value.text()) else {
                continue;
            };
            signals[part.index()] = signal.to_owned();
            self.assumptions.push(Assumption {
                enemy: self.parts[part].enemy,
                claim: Claim::WaitsFor(signal.to_owned()),
                otherwise: value.problem(format!("no state of the part `{name}` waits for the signal `{signal}`")),
            });
        }
        signals
    }

    fn transition(&self, fields: &Fields) -> Transition {
        let to = fields.need("to");
        Transition {
            after: fields.whole_or("after", 0, TICKS),
            animation_ends: fields.flag("animation_ends"),
            hp_below: fields.get("hp_below").map(|share| share.number(0.0..=1.0)),
            parts_dead: fields.each("parts_dead").map(|part| part.id("part", &self.parts)).collect(),
            signal: fields.get("signal").map(|signal| signal.string()),
            ship_in: fields.get("ship_in").map(|area| area.area()),
            bladed: fields.flag("bladed"),
            hitframed: fields.flag("hitframed"),
            parried: fields.flag("parried"),
            hits: fields.whole_or("hits", 0, 0..=1_000_000),
            hitframes: fields.whole_or("hitframes", 0, 0..=1_000_000),
            blocked: fields.flag("blocked"),
            on: difficulties(fields),
            to: match to.text() {
                None | Some("gone") => Next::Gone,
                Some("attack") if self.is_boss => Next::Attack,
                Some(name) => Next::State(to.find_named(name, "state", &self.state_names).unwrap_or_default()),
            },
        }
    }
}

fn firing_frame(gun: &Fields, showing: Showing) -> Option<usize> {
    let last_frame = showing.map_or(u32::MAX, |(_, animation)| animation.frames.len() as u32 - 1);
    gun.get("frame").map(|frame| frame.whole(0..=last_frame) as usize)
}

fn phase(fields: &Fields) -> f32 {
    fields.number_or("phase", 0.0, ANGLES)
}
