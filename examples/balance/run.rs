//! Plays one stage with a bot, and measures it.

use std::sync::Arc;

use hitframe::autopilot::{Autopilot, Style};
use hitframe::content::{Content, TICKS_PER_SECOND};
use hitframe::sim::{Event, Setup, SetupError, Tally, World};

use super::pace::Pace;

/// A stage that is not over by then never will be.
const MAX_TICKS: u32 = 15 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct Bot {
    pub style: Style,
    pub is_human: bool,
}

pub struct AttackRun {
    pub name: String,
    pub ticks: u32,
    pub hitframes: u32,
    pub is_beaten: bool,
}

#[derive(Default)]
pub struct Run {
    /// The points of all its credits together.
    pub score: u64,
    pub ticks: u32,
    pub boss_ticks: u32,
    pub tally: Tally,
    pub attacks: Vec<AttackRun>,
    /// When the ship was hit, and by what.
    pub hits: Vec<String>,
    pub pace: Pace,
}

impl Bot {
    pub fn pilot(self, seed: u64) -> Autopilot {
        if self.is_human { Autopilot::human(self.style, seed) } else { Autopilot::new(self.style, seed) }
    }

    /// Starts a stage at its usual power, and takes continues until it is cleared.
    pub fn play(self, content: &Arc<Content>, setup: Setup, watches_pace: bool) -> Result<Run, SetupError> {
        let mut world = World::new(Arc::clone(content), setup)?;
        let mut pilot = self.pilot(setup.seed);
        let mut run = Run::default();
        let mut attack = None;
        while world.ticks() < MAX_TICKS {
            if world.outcome().is_some() {
                run.score += world.player().score().points();
                if !world.continue_game() {
                    break;
                }
            }
            world.step(pilot.controls(&world));
            run.observe(&world, &mut attack);
            if watches_pace {
                run.pace.observe(&world);
            }
        }
        Ok(Run { ticks: world.ticks(), tally: *world.tally(), ..run })
    }
}

impl Run {
    /// `attack` is the boss's attack that is under way.
    fn observe(&mut self, world: &World, attack: &mut Option<AttackRun>) {
        let content = world.content();
        if let Some((_, boss, fight)) = world.enemies().boss(content) {
            self.boss_ticks += 1;
            if fight.timer().is_some() {
                let name = || boss.attacks[fight.attacks_over()].name.clone();
                attack
                    .get_or_insert_with(|| AttackRun { name: name(), ticks: 0, hitframes: 0, is_beaten: false })
                    .ticks += 1;
            }
        }
        for &event in world.events() {
            match (event, &mut *attack) {
                (Event::Hitframe { .. }, Some(attack)) => attack.hitframes += 1,
                (Event::AttackBeaten { .. } | Event::AttackTimedOut, _) => {
                    let is_beaten = event != Event::AttackTimedOut;
                    self.attacks.extend(attack.take().map(|attack| AttackRun { is_beaten, ..attack }));
                }
                (Event::Struck { cause, .. }, attack) => {
                    let clock = || format!("{} s", world.schedule().clock() / TICKS_PER_SECOND);
                    let when = attack.as_ref().map_or_else(clock, |attack| attack.name.clone());
                    self.hits.push(format!("{when}: {}", cause.describe(content)));
                }
                _ => {}
            }
        }
    }
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
