//! `enemies/NAME.toml`. `docs/data/enemies.md`, `bosses.md` and `lasers.md` describe the keys.

use hitframe_core::files::document::{Fields, Value};
use hitframe_core::sprite::Table;
use serde::Serialize;

use super::located::{Located, Name, read_difficulties, serialize_table};
use super::motion::{Move, Turn, read_area};
use crate::content::{Difficulty, Facing, Layer};
use crate::formats::values::{ANGLES, FRACTION, POINTS, SECONDS, SPEEDS, TICKS, TICKS_FROM_ONE, knock};

pub const LAYERS: [(&str, Layer); 4] =
    [("ground", Layer::Ground), ("obstacle", Layer::Obstacle), ("air", Layer::Air), ("fire", Layer::Fire)];
pub const FACINGS: [(&str, Facing); 5] = [
    ("down", Facing::Down),
    ("forward", Facing::Forward),
    ("ship", Facing::Ship),
    ("outward", Facing::Outward),
    ("owner", Facing::Owner),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct EnemyFile {
    pub sprite: Name,
    pub hp: Option<f32>,
    pub score: Option<u32>,
    pub layer: Option<Layer>,
    pub under: bool,
    pub shade: Option<f32>,
    pub recoil: Option<f32>,
    pub flips: bool,
    pub explosion: Option<Name>,
    pub drops: Vec<Name>,
    pub dying: Option<Name>,
    #[serde(serialize_with = "serialize_table")]
    pub parts: Table<Part>,
    pub boss: Option<Boss>,
    #[serde(serialize_with = "serialize_table")]
    pub states: Table<State>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Part {
    pub enemy: Name,
    pub at: Option<Name>,
    pub mirror: bool,
    pub phase: Option<f32>,
    pub behind: Option<Name>,
    pub gap: Option<f32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Boss {
    pub name: String,
    pub music: Option<Name>,
    pub regroup: Name,
    pub escape: Name,
    pub attacks: Vec<Attack>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Attack {
    pub name: String,
    pub state: Name,
    pub hp: f32,
    pub seconds: f32,
    pub bonus: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct State {
    pub animation: Name,
    pub boxes: Option<Name>,
    #[serde(rename = "move")]
    pub motion: Option<Move>,
    pub facing: Option<Facing>,
    pub turn: Option<Turn>,
    #[serde(serialize_with = "serialize_table")]
    pub signals: Table<Name>,
    pub guns: Vec<Gun>,
    pub spawns: Vec<Spawn>,
    pub shove: Option<Shove>,
    pub returns: Option<ShotReturn>,
    pub effect: Option<Name>,
    pub effect_every: Option<u32>,
    pub radio: Option<String>,
    pub holds_stage: bool,
    pub next: Vec<Transition>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Gun {
    Pattern(PatternGun),
    Beam(BeamGun),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PatternGun {
    pub pattern: Name,
    pub bullet: Name,
    pub from: Option<Name>,
    pub frame: Option<Located<u32>>,
    #[serde(serialize_with = "serialize_table")]
    pub labels: Table<Name>,
    pub mirror: bool,
    pub on: Vec<Difficulty>,
}

/// A gun that has a `frame` has neither `after` nor `every`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BeamGun {
    pub beam: Name,
    pub from: Option<Name>,
    pub direction: Option<f32>,
    pub aim: bool,
    pub frame: Option<Located<u32>>,
    pub after: Option<u32>,
    pub every: Option<u32>,
    pub mirror: bool,
    pub on: Vec<Difficulty>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Spawn {
    pub enemy: Name,
    pub from: Option<Name>,
    pub attached: bool,
    pub mirror: bool,
    pub phase: Option<f32>,
    pub on: Vec<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shove {
    pub distance: f32,
    pub ticks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ShotReturn {
    pub bullet: Name,
    pub speed: f32,
    pub every: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Transition {
    pub after: Option<u32>,
    pub animation_ends: bool,
    pub hp_below: Option<f32>,
    pub parts_dead: Vec<Name>,
    pub signal: Option<Name>,
    pub ship_in: Option<[f32; 4]>,
    pub bladed: bool,
    pub hits: Option<u32>,
    pub hitframed: bool,
    pub hitframes: Option<u32>,
    pub parried: bool,
    pub blocked: bool,
    pub on: Vec<Difficulty>,
    pub to: Name,
}

impl EnemyFile {
    /// The words that have a meaning of their own after a transition's `to`.
    pub const GONE: &str = "gone";
    pub const ATTACK: &str = "attack";

    pub(in crate::formats) fn read(file: &Fields) -> Self {
        let sprite = Name::read(&file.need("sprite"));
        let states: Table<_> =
            file.need("states").entries().map(|(name, state)| (name, State::read(name, &state.fields()))).collect();
        if states.items().is_empty() {
            file.refuse("an enemy needs at least one state");
        }
        let boss = file.get("boss").map(|boss| Boss::read(&boss.fields()));
        Self {
            sprite,
            parts: file.each_named("parts").map(|(name, part)| (name, Part::read(&part.fields()))).collect(),
            hp: if boss.is_some() { None } else { file.get("hp").map(|hp| hp.positive()) },
            score: file.get("score").map(|score| score.whole(POINTS)),
            layer: file.get("layer").map(|layer| layer.choice(&LAYERS)),
            flips: file.flag("flips"),
            explosion: Name::at_key(file, "explosion"),
            under: file.flag("under"),
            shade: file.get("shade").map(|shade| shade.number(FRACTION)),
            recoil: file.get("recoil").map(|recoil| recoil.number(0.0..=100.0)),
            drops: file.each("drops").map(|drop| Name::read(&drop)).collect(),
            dying: Name::at_key(file, "dying"),
            boss,
            states,
        }
    }
}

impl Part {
    fn read(fields: &Fields) -> Self {
        let enemy = Name::read(&fields.need("enemy"));
        let behind = Name::at_key(fields, "behind");
        let gap = if behind.is_some() { Some(fields.need("gap")) } else { fields.get("gap") };
        Self {
            enemy,
            at: Name::at_key(fields, "at"),
            mirror: fields.flag("mirror"),
            phase: read_phase(fields),
            behind,
            gap: gap.map(|gap| gap.positive()),
        }
    }
}

impl Boss {
    fn read(fields: &Fields) -> Self {
        let attack = |value: Value| {
            let fields = value.fields();
            Attack {
                name: fields.need("name").string(),
                state: Name::read(&fields.need("state")),
                hp: fields.need("hp").positive(),
                seconds: fields.need("seconds").number(SECONDS),
                bonus: fields.get("bonus").map(|bonus| bonus.whole(POINTS)),
            }
        };
        Self {
            name: fields.need("name").string(),
            music: Name::at_key(fields, "music"),
            attacks: fields.need("attacks").at_least_one().map(attack).collect(),
            regroup: Name::read(&fields.need("regroup")),
            escape: Name::read(&fields.need("escape")),
        }
    }
}

impl State {
    fn read(name: &str, fields: &Fields) -> Self {
        if [EnemyFile::ATTACK, EnemyFile::GONE].contains(&name) {
            fields.refuse(format!("a state cannot be called `{name}`, which has a meaning of its own after `to`"));
        }
        Self {
            animation: Name::read(&fields.need("animation")),
            boxes: Name::at_key(fields, "boxes"),
            guns: fields.each("guns").map(|gun| Gun::read(&gun.fields())).collect(),
            motion: fields.get("move").map(|motion| Move::read(&motion)),
            facing: fields.get("facing").map(|facing| facing.choice(&FACINGS)),
            turn: fields.get("turn").map(|turn| Turn::read(&turn)),
            spawns: fields.each("spawns").map(|spawn| Spawn::read(&spawn.fields())).collect(),
            signals: read_names(fields, "signals"),
            shove: fields
                .get("shove")
                .map(|shove| knock(&shove))
                .map(|knock| Shove { distance: knock.distance, ticks: knock.ticks }),
            returns: fields.get("returns").map(|returns| ShotReturn::read(&returns.fields())),
            effect: Name::at_key(fields, "effect"),
            effect_every: fields.get("effect_every").map(|ticks| ticks.whole(TICKS)),
            radio: fields.get("radio").map(|line| line.string()),
            holds_stage: fields.flag("holds_stage"),
            next: fields.each("next").map(|next| Transition::read(&next.fields())).collect(),
        }
    }
}

impl Gun {
    fn read(fields: &Fields) -> Self {
        let frame =
            fields.get("frame").map(|frame| Located { value: frame.whole(TICKS), offset: Some(frame.offset()) });
        let from = Name::at_key(fields, "from");
        let mirror = fields.flag("mirror");
        let on = read_difficulties(fields);
        let Some(beam) = Name::at_key(fields, "beam") else {
            let pattern = Name::read(&fields.need("pattern"));
            let bullet = Name::read(&fields.need("bullet"));
            let labels = read_names(fields, "labels");
            return Self::Pattern(PatternGun { pattern, bullet, from, frame, labels, mirror, on });
        };
        let direction = fields.get("direction").map(|direction| direction.number(ANGLES));
        let mut gun =
            BeamGun { beam, from, direction, aim: fields.flag("aim"), frame, mirror, on, ..BeamGun::default() };
        if gun.frame.is_none() {
            gun.after = fields.get("after").map(|ticks| ticks.whole(TICKS));
            gun.every = fields.get("every").map(|ticks| ticks.whole(TICKS_FROM_ONE));
        }
        Self::Beam(gun)
    }
}

impl Spawn {
    fn read(fields: &Fields) -> Self {
        Self {
            enemy: Name::read(&fields.need("enemy")),
            from: Name::at_key(fields, "from"),
            attached: fields.flag("attached"),
            phase: read_phase(fields),
            on: read_difficulties(fields),
            mirror: fields.flag("mirror"),
        }
    }
}

impl ShotReturn {
    fn read(fields: &Fields) -> Self {
        Self {
            bullet: Name::read(&fields.need("bullet")),
            speed: fields.need("speed").number(SPEEDS),
            every: fields.get("every").map(|ticks| ticks.whole(TICKS)),
        }
    }
}

impl Transition {
    fn read(fields: &Fields) -> Self {
        Self {
            to: Name::read(&fields.need("to")),
            after: fields.get("after").map(|ticks| ticks.whole(TICKS)),
            animation_ends: fields.flag("animation_ends"),
            hp_below: fields.get("hp_below").map(|share| share.number(FRACTION)),
            parts_dead: fields.each("parts_dead").map(|part| Name::read(&part)).collect(),
            signal: Name::at_key(fields, "signal"),
            ship_in: fields.get("ship_in").map(|area| read_area(&area)),
            bladed: fields.flag("bladed"),
            hitframed: fields.flag("hitframed"),
            parried: fields.flag("parried"),
            hits: fields.get("hits").map(|hits| hits.whole(0..=1_000_000)),
            hitframes: fields.get("hitframes").map(|hitframes| hitframes.whole(0..=1_000_000)),
            blocked: fields.flag("blocked"),
            on: read_difficulties(fields),
        }
    }
}

fn read_names(fields: &Fields, key: &'static str) -> Table<Name> {
    fields.each_named(key).map(|(name, value)| (name, Name::read(&value))).collect()
}

fn read_phase(fields: &Fields) -> Option<f32> {
    fields.get("phase").map(|phase| phase.number(ANGLES))
}
