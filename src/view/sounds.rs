//! Events as sound cues. Many of one kind in a tick are one sound, a little louder.

use super::Art;
use crate::audio::Cue;
use crate::content::FIELD;
use crate::sim::{Event, Impact, World};

/// Ticks before a sound may start again.
const GAP: u32 = 4;
/// dB for each doubling of a tick's count, and at most.
const CROWD: [f32; 2] = [1.0, 3.0];
/// The pan at the field's sides.
const WIDTH: f32 = 0.5;

/// The music that goes with a moment of a game.
pub fn music_of(world: &World) -> Option<&str> {
    let content = world.content();
    let of_boss =
        world.enemies().boss(content).and_then(|(actor, boss, _)| Some((actor.is_alive(), boss.music.as_deref()?)));
    match of_boss {
        _ if world.outcome().is_some() || world.schedule().outro() > 0 => None,
        Some((is_alive, music)) => is_alive.then_some(music),
        None => content.stages[world.schedule().stage()].music.as_deref(),
    }
}

#[derive(Default)]
pub struct Sounds {
    /// Those that started within the gap, and on which tick.
    recent: Vec<(String, u32)>,
    boss_is_there: bool,
}

fn sound_of<'a>(art: &'a Art, world: &World, event: Event) -> Option<(&'a str, f32)> {
    let (presentation, ship) = (&art.assets.presentation, world.player().at());
    let (name, at) = match event {
        Event::Effect { at, effect } => (
            presentation.effects[presentation.effects.find(world.content().effects.name(effect))?].sound.as_deref()?,
            at,
        ),
        Event::ShipFired { at } => ("shot", at),
        Event::EnemyFired { at } => ("enemy-shot", at),
        Event::Hit { at, impact: Impact::Damage, .. } => ("hit", at),
        Event::Hit { at, impact: Impact::Armour, .. } => ("armour", at),
        Event::Hit { at, impact: Impact::WeakPoint, .. } => ("weak-hit", at),
        Event::Grazed { at } => ("graze", at),
        Event::Collected { at, pickup } if world.content().pickups[pickup].homing => ("spark", at),
        Event::Collected { at, .. } => ("pickup", at),
        Event::BrickBroken { at } => ("brick", at),
        Event::Swung => ("blade", ship),
        Event::Slashed { at } => ("slash", at),
        Event::Batted { at } => ("bat", at),
        Event::Shoved { at } => ("shove", at),
        Event::PoweredUp => ("power-up", ship),
        Event::Extended => ("extend", ship),
        Event::Bombed { at } => ("bomb", at),
        Event::Struck { .. } => ("struck", ship),
        Event::ShipLost { at } => ("ship-lost", at),
        Event::AttackBeaten { .. } => ("bonus", FIELD.center()),
        Event::AttackTimedOut => ("time-up", FIELD.center()),
        Event::Killed { .. } | Event::Cancelled { .. } | Event::WallHit { .. } | Event::PatternStopped { .. } => {
            return None;
        }
    };
    Some((name, (at.x / FIELD.center().x - 1.0).clamp(-1.0, 1.0) * WIDTH))
}

impl Sounds {
    /// Those of the last tick.
    pub fn cues(&mut self, art: &Art, world: &World, events: &[Event]) -> Vec<Cue> {
        self.recent.retain(|(_, tick)| world.ticks().wrapping_sub(*tick) < GAP);
        let boss_is_there = world.enemies().boss(world.content()).is_some();
        let warning =
            (!std::mem::replace(&mut self.boss_is_there, boss_is_there) && boss_is_there).then_some(("warning", 0.0));
        // Each name, its count, and the sum of its pans.
        let mut heard: Vec<(&str, f32, f32)> = Vec::new();
        for (name, pan) in events.iter().filter_map(|&event| sound_of(art, world, event)).chain(warning) {
            match heard.iter_mut().find(|other| other.0 == name) {
                Some(other) => *other = (name, other.1 + 1.0, other.2 + pan),
                None => heard.push((name, 1.0, pan)),
            }
        }
        heard.retain(|(name, ..)| self.recent.iter().all(|(recent, _)| recent != name));
        self.recent.extend(heard.iter().map(|&(name, ..)| (name.to_owned(), world.ticks())));
        let cue = |(name, count, pans): (&str, f32, f32)| Cue {
            gain: (count.log2() * CROWD[0]).min(CROWD[1]),
            pan: pans / count,
            ..Cue::new(name)
        };
        heard.into_iter().map(cue).collect()
    }
}
