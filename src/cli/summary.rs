//! The JSON that `simulate` and `replay --verify` print about a run. Scripts read its keys, so they must not change.

use serde_json::{Value, json};

use crate::content::TICKS_PER_SECOND;
use crate::sim::{Event, Outcome, World};

#[derive(Default)]
pub struct Summary {
    /// Each boss attack that has ended.
    attacks: Vec<Value>,
    /// Each time that the ship was hit.
    struck: Vec<Value>,
    /// The name of the boss attack that is under way, and its first tick.
    current_attack: Option<(String, u32)>,
}

/// Converts ticks to seconds, rounded to a tenth.
fn seconds(ticks: u32) -> f64 {
    (f64::from(ticks) * 10.0 / f64::from(TICKS_PER_SECOND)).round() / 10.0
}

impl Summary {
    /// Notes what happened in the last tick. It must be called after every step.
    pub fn observe(&mut self, world: &World) {
        let stage = world.schedule().number() + 1;
        for &event in world.events() {
            match event {
                Event::Struck { cause, .. } => self.struck.push(json!({
                    "stage": stage,
                    "tick": world.ticks(),
                    "at": seconds(world.schedule().clock()),
                    "attack": self.current_attack.as_ref().map(|(name, _)| name),
                    "by": cause.describe(world.content()),
                })),
                Event::AttackBeaten { .. } | Event::AttackTimedOut => {
                    if let Some((name, start)) = self.current_attack.take() {
                        self.attacks.push(json!({
                            "stage": stage,
                            "name": name,
                            "tick": start,
                            "seconds": seconds(world.ticks() - start),
                            "beaten": event != Event::AttackTimedOut,
                        }));
                    }
                }
                _ => {}
            }
        }
        if self.current_attack.is_none()
            && let Some((_, boss, fight)) = world.enemies().boss(world.content())
            && fight.timer().is_some()
        {
            self.current_attack = Some((boss.attacks[fight.attacks_over()].name.clone(), world.ticks()));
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
