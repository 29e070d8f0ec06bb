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
    /// The ticks for which a boss has been present.
    boss_ticks: u32,
    current_attack: Option<CurrentAttack>,
}

/// The boss attack that is under way.
struct CurrentAttack {
    name: String,
    first_tick: u32,
    /// The game's count of HITFRAMEs when it began.
    hitframes_before: u32,
}

/// Converts ticks to seconds, rounded to a tenth.
fn seconds(ticks: u32) -> f64 {
    (f64::from(ticks) * 10.0 / f64::from(TICKS_PER_SECOND)).round() / 10.0
}

impl Summary {
    /// Notes what happened in the last tick. It must be called after every step.
    pub fn observe(&mut self, world: &World) {
        let stage = world.schedule().number() + 1;
        self.boss_ticks += u32::from(world.enemies().boss(world.content()).is_some());
        for &event in world.events() {
            match event {
                Event::Struck { player, cause, .. } => self.struck.push(json!({
                    "player": player + 1,
                    "stage": stage,
                    "tick": world.ticks(),
                    "at": seconds(world.schedule().clock()),
                    "attack": self.current_attack.as_ref().map(|attack| &attack.name),
                    "by": cause.describe(world.content()),
                })),
                Event::AttackBeaten { .. } | Event::AttackTimedOut => {
                    if let Some(CurrentAttack { name, first_tick, hitframes_before }) = self.current_attack.take() {
                        self.attacks.push(json!({
                            "stage": stage,
                            "name": name,
                            "tick": first_tick,
                            "seconds": seconds(world.ticks() - first_tick),
                            "hitframes": world.tally().hitframes - hitframes_before,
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
            let name = boss.attacks[fight.attacks_over()].name.clone();
            self.current_attack =
                Some(CurrentAttack { name, first_tick: world.ticks(), hitframes_before: world.tally().hitframes });
        }
    }

    pub fn json(&self, world: &World) -> Value {
        let tally = world.tally();
        let players = world.players().iter().map(|player| {
            let ship = &world.content().ships[player.ship()].name;
            json!({ "ship": ship, "score": player.score().points(), "lives": player.lives() })
        });
        json!({
            "outcome": match world.outcome() {
                Some(Outcome::Cleared) => "cleared",
                Some(Outcome::GameOver) => "game-over",
                None => "tick-limit",
            },
            "mode": world.mode_key(),
            "stage": world.schedule().number() + 1,
            "ticks": world.ticks(),
            "timed_ticks": world.timed_ticks(),
            "score": world.points(),
            "players": Vec::from_iter(players),
            "kills": tally.kills,
            "bosses_killed": tally.bosses_killed,
            "deaths": tally.deaths,
            "continues": tally.continues,
            "bombs_used": tally.bombs_used,
            "grazes": tally.grazes,
            "openings": tally.openings,
            "hitframes": tally.hitframes,
            "doubles": tally.doubles,
            "strikes": tally.strikes,
            "strikes_landed": tally.strikes_landed,
            "parries": tally.parries,
            "boss_ticks": self.boss_ticks,
            "peak_bullets": tally.peak_bullets,
            "dropped_shots": tally.dropped_shots,
            "checksum": format!("{:016x}", world.checksum()),
            "attacks": self.attacks,
            "struck": self.struck,
        })
    }
}
