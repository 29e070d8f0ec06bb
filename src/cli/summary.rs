//! The JSON that says how a run went.

use serde_json::{Value, json};

use crate::content::TICKS_PER_SECOND;
use crate::sim::{Event, Outcome, World};

#[derive(Default)]
pub struct Summary {
    attacks: Vec<Value>,
    struck: Vec<Value>,
    /// The name of the boss attack that is on, and its first tick.
    attack: Option<(String, u32)>,
}

/// To a tenth.
fn seconds(ticks: u32) -> f64 {
    (f64::from(ticks) * 10.0 / f64::from(TICKS_PER_SECOND)).round() / 10.0
}

impl Summary {
    /// Call it after each step.
    pub fn observe(&mut self, world: &World) {
        let stage = world.schedule().number() + 1;
        for &event in world.events() {
            match event {
                Event::Struck { cause, .. } => self.struck.push(json!({
                    "stage": stage,
                    "tick": world.ticks(),
                    "at": seconds(world.schedule().clock()),
                    "attack": self.attack.as_ref().map(|(name, _)| name),
                    "by": cause.describe(world.content()),
                })),
                Event::AttackBeaten { .. } | Event::AttackTimedOut => {
                    self.attacks.extend(self.attack.take().map(|(name, start)| {
                        json!({
                            "stage": stage,
                            "name": name,
                            "tick": start,
                            "seconds": seconds(world.ticks() - start),
                            "beaten": event != Event::AttackTimedOut,
                        })
                    }));
                }
                _ => {}
            }
        }
        if let Some((_, boss, fight)) =
            world.enemies().boss(world.content()).filter(|(.., fight)| fight.timer().is_some())
        {
            self.attack.get_or_insert_with(|| (boss.attacks[fight.attacks_over()].name.clone(), world.ticks()));
        }
    }

    pub fn json(&self, world: &World) -> Value {
        let tally = world.tally();
        json!({
            "outcome": match world.outcome() {
                Some(Outcome::Cleared) => "cleared",
                Some(Outcome::GameOver) => "game-over",
                None => "tick-limit",
            },
            "ticks": world.ticks(),
            "score": world.player().score().points(),
            "kills": tally.kills,
            "bosses_killed": tally.bosses_killed,
            "deaths": tally.deaths,
            "continues": tally.continues,
            "bombs_used": tally.bombs_used,
            "grazes": tally.grazes,
            "peak_bullets": tally.peak_bullets,
            "dropped_shots": tally.dropped_shots,
            "checksum": format!("{:016x}", world.checksum()),
            "attacks": self.attacks,
            "struck": self.struck,
        })
    }
}
