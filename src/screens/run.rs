//! One run: its world, its recording, and what it leaves in the saves.

use std::path::Path;
use std::sync::Arc;

use super::Shared;
use crate::formats::Assets;
use crate::replay::Replay;
use crate::saves::{Entry, now};
use crate::sim::{Controls, Event, Outcome, Setup, SetupError, StartAt, Tape, World};

/// How games start.
#[derive(Clone, Copy, Default)]
pub struct Launch {
    pub setup: Setup,
    /// Otherwise each game draws its own.
    pub keeps_seed: bool,
    pub autopilot: bool,
    pub no_simd: bool,
    /// The share of full speed, for a stage or an attack alone.
    pub practice: Option<f32>,
}

impl Launch {
    pub fn world(&self, assets: &Assets) -> Result<World, SetupError> {
        let world = World::new(Arc::clone(&assets.content), self.setup)?;
        Ok(if self.no_simd { world.without_simd() } else { world })
    }
}

pub struct Run {
    pub world: World,
    pub tape: Tape,
    /// Whether it can enter the high scores and the progress.
    pub counts: bool,
    /// Until it has been saved.
    replay: Option<Replay>,
    /// An edit or a rewind ends the recording.
    is_recording: bool,
    /// Before any continue.
    best_score: u64,
    /// The boss attack that is on.
    attack: Option<String>,
}

impl Run {
    pub fn new(assets: &Assets, launch: Launch) -> Result<Self, SetupError> {
        let (world, setup) = (launch.world(assets)?, launch.setup);
        let from_the_start = (setup.stage, setup.at, setup.power) == (0, StartAt::Beginning, None);
        Ok(Self {
            replay: Some(Replay::new(Arc::clone(&assets.rulebook), setup, &world)),
            counts: from_the_start && !launch.autopilot && launch.practice.is_none(),
            world,
            tape: Tape::default(),
            is_recording: true,
            best_score: 0,
            attack: None,
        })
    }

    /// It has been edited or rewound.
    pub fn spoil(&mut self) {
        (self.counts, self.is_recording) = (false, false);
    }

    pub fn is_spoilt(&self) -> bool {
        !self.is_recording
    }

    /// `is_earned` says that a person is playing, at full speed.
    pub fn step(&mut self, controls: Controls, shared: &mut Shared, is_earned: bool) {
        self.tape.record(&self.world, controls);
        shared.timings.step(&mut self.world, controls);
        self.replay.iter_mut().filter(|_| self.is_recording).for_each(|replay| replay.record(controls, &self.world));
        self.best_score = self.best_score.max(self.world.score.points);
        if is_earned && self.is_recording {
            self.note_progress(shared);
        }
    }

    fn note_progress(&mut self, shared: &mut Shared) {
        let (world, progress) = (&self.world, &mut shared.saves.progress);
        let ended = world.events.iter().find_map(|event| match *event {
            Event::AttackBeaten { no_miss, .. } => Some(no_miss > 0),
            Event::AttackTimedOut => Some(false),
            _ => None,
        });
        if let Some((no_miss, name)) = ended.and_then(|no_miss| Some((no_miss, self.attack.take()?))) {
            progress.change(|progress| progress.meet_attack(world.difficulty, &name, no_miss));
        }
        if let Some((_, boss, fight)) = world.boss(&world.content).filter(|(.., fight)| fight.timer.is_some()) {
            self.attack.get_or_insert_with(|| boss.attacks[fight.attacks_over].name.clone());
        }
        if self.counts && world.outcome == Some(Outcome::Cleared) && world.tally.continues == 0 {
            let ship = &world.content.ships[world.player.ship].name;
            progress.change(|progress| progress.clear_stages(world.difficulty, ship, world.schedule.number + 1));
        }
    }

    /// Takes the next stage, or a continue.
    pub fn go_on(&mut self) {
        let _ = self.world.next_stage() || self.world.continue_game();
        self.tape = Tape::default();
    }

    pub fn has_won(&self) -> bool {
        let world = &self.world;
        world.outcome == Some(Outcome::Cleared) && world.schedule.number + 1 == world.content.rules.stages.len()
    }

    /// Saves the replay, and a high score under the last name used. Returns that entry and its place.
    pub fn finish(&mut self, shared: &mut Shared) -> Option<(Entry, usize)> {
        let (replay, saves) = (self.replay.take().filter(|replay| !replay.ticks.is_empty())?, &mut shared.saves);
        let entry = Entry {
            name: saves.settings.get().name.clone(),
            score: self.best_score,
            difficulty: self.world.difficulty,
            stage: replay.label.stage,
            cleared: self.has_won(),
            continues: self.world.tally.continues,
            time: now(),
            replay: saves.replays.add(&replay, saves.scores.get()),
            ship: replay.label.ship,
        };
        self.counts.then_some(())?;
        saves.scores.change(|scores| {
            let place = scores.place_of(&entry)?;
            scores.add(entry.clone());
            Some((entry, place))
        })
    }
}

/// Warns of each pattern that ran away in the last tick.
pub fn report_stopped_patterns(assets: &Path, world: &World) {
    for event in &world.events {
        if let Event::PatternStopped { pattern, why } = *event {
            let file = assets.join(format!("patterns/{}.xml", world.content.patterns.name(pattern)));
            eprintln!("warning: {}: {why}", file.display());
        }
    }
}
