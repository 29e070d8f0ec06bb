//! `stages/NAME.toml`. `docs/data/stages.md` describes the keys.

use glam::Vec2;
use hitframe_core::files::document::Fields;
use hitframe_core::sprite::Table;
use serde::{Serialize, Serializer};

use super::located::{Name, read_difficulties, serialize_table};
use super::motion::Move;
use crate::content::{Difficulty, FIELD};
use crate::formats::rules::read_ranks;
use crate::formats::values::{SECONDS, SPEEDS, TICKS, at_most, ticks_in};

pub const MAX_WAVE_SIZE: u32 = 1000;
pub const MAX_WAVES: usize = 4096;
/// How far above the field an enemy with a `site` enters, in units.
const SITE_LEAD: f32 = 128.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct StageFile {
    pub name: String,
    pub scenery: Name,
    pub terrain: Option<Name>,
    pub music: Option<Name>,
    pub scroll: f32,
    pub power: Option<u32>,
    #[serde(serialize_with = "serialize_ranks")]
    pub ranks: Option<[f32; 4]>,
    pub waves: Vec<Wave>,
    #[serde(serialize_with = "serialize_table")]
    pub moves: Table<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Wave {
    #[serde(flatten)]
    pub place: Place,
    pub enemy: Name,
    #[serde(rename = "move")]
    pub motion: Option<Name>,
    pub count: Option<u32>,
    pub every: Option<u32>,
    pub step: Option<Vec2>,
    pub mirror: bool,
    pub drop: Option<Name>,
    pub on: Vec<Difficulty>,
    pub scroll: Option<f32>,
}

/// When and where a wave's first enemy enters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Place {
    /// A time in seconds, and a position on the field.
    Timed { at: f32, from: Vec2 },
    /// An x, and a distance along the ground.
    Ground { site: Vec2 },
}

impl StageFile {
    pub(in crate::formats) fn read(file: &Fields) -> Self {
        let moves = file.each_named("moves").map(|(name, value)| (name, Move::read(&value))).collect();
        let scroll = file.need("scroll").number(SPEEDS);
        let waves = file.need("waves").at_least_one();
        let waves = at_most(MAX_WAVES, "waves in a stage", waves, |wave| Wave::read(wave, scroll));
        Self {
            name: file.need("name").string(),
            scenery: Name::read(&file.need("scenery")),
            music: Name::at_key(file, "music"),
            terrain: Name::at_key(file, "terrain"),
            ranks: file.get("ranks").map(|ranks| read_ranks(&ranks.fields())),
            power: file.get("power").map(|power| power.whole(1..=99)),
            scroll,
            waves,
            moves,
        }
    }
}

impl Wave {
    /// One enemy, with no other key.
    pub fn new(enemy: &str, place: Place) -> Self {
        Self {
            place,
            enemy: Name::new(enemy),
            motion: None,
            count: None,
            every: None,
            step: None,
            mirror: false,
            drop: None,
            on: Vec::new(),
            scroll: None,
        }
    }

    fn read(fields: &Fields, stage_scroll: f32) -> Self {
        let place = match fields.get("site") {
            Some(site) => {
                if stage_scroll == 0.0 {
                    site.refuse("a `site` needs a stage that scrolls");
                }
                Place::Ground { site: site.point() }
            }
            None => Place::Timed { at: fields.need("at").number(SECONDS), from: fields.need("from").point() },
        };
        Self {
            place,
            on: read_difficulties(fields),
            enemy: Name::read(&fields.need("enemy")),
            mirror: fields.flag("mirror"),
            motion: Name::at_key(fields, "move"),
            scroll: fields.get("scroll").map(|scroll| scroll.number(SPEEDS)),
            count: fields.get("count").map(|count| count.whole(1..=MAX_WAVE_SIZE)),
            every: fields.get("every").map(|every| every.whole(TICKS)),
            step: fields.get("step").map(|step| step.point()),
            drop: Name::at_key(fields, "drop"),
        }
    }

    /// The number of its enemies.
    pub fn size(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    /// The position or the site at which the enemy with this index starts, mirrored if the wave is.
    pub fn start_of(&self, index: u32) -> Vec2 {
        let (Place::Timed { from: first, .. } | Place::Ground { site: first }) = self.place;
        let start = first + self.step.unwrap_or_default() * index as f32;
        if self.mirror { start.with_x(FIELD.max.x - start.x) } else { start }
    }

    /// The time on the stage's clock at which the enemy with this index enters.
    pub fn tick_of(&self, index: u32, stage_scroll: f32) -> u32 {
        let due = match self.place {
            Place::Timed { at, .. } => ticks_in(at),
            Place::Ground { .. } => {
                ((self.start_of(index).y - FIELD.max.y - SITE_LEAD) / stage_scroll).min(*TICKS.end() as f32) as u32
            }
        };
        due + self.every.unwrap_or(0) * index
    }
}

fn serialize_ranks<S: Serializer>(ranks: &Option<[f32; 4]>, serializer: S) -> Result<S::Ok, S::Error> {
    match ranks {
        Some(ranks) => serializer.collect_map(Difficulty::NAMES.iter().map(|(name, _)| name).zip(ranks)),
        None => serializer.serialize_none(),
    }
}
