//! Turns events into sound cues. Many events of one kind in a tick make one sound, which is a little louder.

use glam::Vec2;
use hitframe_core::sprite::BoxKind;

use super::Art;
use super::race::Clock;
use crate::audio::Cue;
use crate::content::FIELD;
use crate::sim::{Event, Impact, World};

/// A sound cannot start again within this many ticks.
const MIN_GAP_TICKS: u32 = 4;
/// A sound gains this many decibels each time that its count in a tick doubles, up to a limit.
const GAIN_PER_DOUBLING: f32 = 1.0;
const MAX_GAIN: f32 = 3.0;
/// The pan of a sound at the field's side.
const MAX_PAN: f32 = 0.5;

/// The music that goes with a moment of a game. There is none once the stage or its boss is over.
pub fn music_of(world: &World) -> Option<&str> {
    if world.outcome().is_some() || world.schedule().outro() > 0 {
        return None;
    }
    let content = world.content();
    if let Some((actor, boss, _)) = world.enemies().boss(content)
        && let Some(music) = &boss.music
    {
        return if actor.is_alive() { Some(music) } else { None };
    }
    content.stages[world.schedule().stage()].music.as_deref()
}

/// The music of the ending that follows the world's stage.
pub fn ending_music(world: &World) -> &str {
    world.secret_in_play().and_then(|secret| secret.ending_music.as_deref()).unwrap_or("ending")
}

#[derive(Default)]
pub struct Sounds {
    /// The sounds that are too recent to start again, each with the tick on which it started.
    recent: Vec<(String, u32)>,
    had_boss: bool,
}

/// The name and the pan of the sound that an event makes.
fn sound_of<'a>(art: &'a Art, world: &World, event: Event) -> Option<(&'a str, f32)> {
    let presentation = &art.assets.presentation;
    let (name, at) = match event {
        Event::Effect { at, effect } => (
            presentation.effects[presentation.effects.find(world.content().effects.name(effect))?].sound.as_deref()?,
            at,
        ),
        Event::ShipFired { at } => ("shot", at),
        Event::EnemyFired { at } => ("enemy-shot", at),
        Event::BeamWarned { at } => ("wind-up", at),
        Event::BeamLit { at } => ("beam", at),
        Event::Hit { at, impact: Impact::Damage, .. } => ("hit", at),
        Event::Hit { at, impact: Impact::Armour, .. } => ("armour", at),
        Event::Hit { at, impact: Impact::WeakPoint, .. } => ("weak-hit", at),
        Event::Charged { at } => ("charged", at),
        Event::StrikeLoosed { at } => ("ship-strike", at),
        Event::WindowOpened { at } => ("window", at),
        Event::Hitframe { at, .. } => ("hitframe", at),
        Event::Double { at } => ("double", at),
        Event::Missed { at, .. } => ("miss", at),
        Event::Parried { at, .. } => ("parry", at),
        Event::Drained { at } => ("drain", at),
        Event::Radio { .. } => ("radio", FIELD.center()),
        Event::Grazed { at } => ("graze", at),
        Event::Collected { at, pickup } if world.content().pickups[pickup].homing => ("spark", at),
        Event::Collected { at, .. } => ("pickup", at),
        Event::BrickBroken { at } => ("brick", at),
        Event::Swung { at } => ("blade", at),
        Event::Slashed { at } => ("slash", at),
        Event::Batted { at } => ("bat", at),
        Event::Shoved { at } => ("shove", at),
        Event::PoweredUp { at } | Event::Joined { at } => ("power-up", at),
        Event::Extended { at } => ("extend", at),
        Event::Bombed { at } => ("bomb", at),
        Event::Struck { ship, .. } => ("struck", ship.center()),
        Event::ShipLost { at, .. } => ("ship-lost", at),
        Event::AttackBeaten { .. } => ("bonus", FIELD.center()),
        Event::AttackTimedOut | Event::TimeUp => ("time-up", FIELD.center()),
        Event::Killed { .. }
        | Event::Cancelled { .. }
        | Event::WallHit { .. }
        | Event::PatternStopped { .. }
        | Event::PatternNotFinite { .. } => {
            return None;
        }
    };
    Some((name, pan_at(at)))
}

fn pan_at(at: Vec2) -> f32 {
    (at.x / FIELD.center().x - 1.0).clamp(-1.0, 1.0) * MAX_PAN
}

impl Sounds {
    /// Returns the cues for the events of the last tick, and for the tells that began in it.
    pub fn cues(&mut self, art: &Art, world: &World, events: &[Event], tells: &[(BoxKind, Vec2)]) -> Vec<Cue> {
        let mut sounds: Vec<_> = events.iter().filter_map(|&event| sound_of(art, world, event)).collect();
        for &(kind, at) in tells {
            sounds.push((if kind == BoxKind::Hurt { "tell" } else { "parry-tell" }, pan_at(at)));
        }
        let has_boss = world.enemies().boss(world.content()).is_some();
        if has_boss && !self.had_boss {
            sounds.push(("warning", 0.0));
        }
        self.had_boss = has_boss;
        if Clock::of(world).is_some_and(Clock::strikes) {
            sounds.push(("menu-move", 0.0));
        }

        let mut groups: Vec<SoundGroup> = Vec::new();
        for (name, pan) in sounds {
            match groups.iter_mut().find(|group| group.name == name) {
                Some(group) => {
                    group.count += 1.0;
                    group.pan_sum += pan;
                }
                None => groups.push(SoundGroup { name, count: 1.0, pan_sum: pan }),
            }
        }
        self.recent.retain(|(_, tick)| world.ticks().wrapping_sub(*tick) < MIN_GAP_TICKS);
        groups.retain(|group| self.recent.iter().all(|(recent, _)| recent != group.name));
        self.recent.extend(groups.iter().map(|group| (group.name.to_owned(), world.ticks())));
        groups.iter().map(SoundGroup::cue).collect()
    }
}

/// All the sounds of one name in a tick.
struct SoundGroup<'a> {
    name: &'a str,
    count: f32,
    pan_sum: f32,
}

impl SoundGroup<'_> {
    fn cue(&self) -> Cue {
        let gain = (self.count.log2() * GAIN_PER_DOUBLING).min(MAX_GAIN);
        Cue { gain, pan: self.pan_sum / self.count, ..Cue::new(self.name) }
    }
}
